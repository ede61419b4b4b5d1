// npm run bench [-- PATTERN]: times every command as a whole process, and exits with 1 if a target is missed.
import { cpSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { enlarge } from './enlarge.mjs';
import { baselines, coin, measure, median } from './measure.mjs';

const SHORT = 4.5;
const only = new RegExp(process.argv[2] ?? '');
const scratch = mkdtempSync(join(tmpdir(), 'coin-bench-'));
const missed = [];

/** For each system: a shipped campaign, a side, and whether it has a map. */
const SYSTEMS = [
  ['altar-valley', 'red', true],
  ['karsu-highlands', 'red', true],
  ['yunnah-sindh', 'rebels', false],
  ['firefly-sarband', 'coalition', true],
  ['konrad-relief', 'german', true],
  ['sangin-village', 'blue', false],
];

function copy(from, name) {
  const to = join(scratch, name);
  rmSync(to, { recursive: true, force: true });
  cpSync(from, to, { recursive: true });
  return to;
}

/** The campaign with its last resolved turn open again. */
function reopened(from) {
  const dir = copy(from, 'reopened');
  const turns = readdirSync(dir).filter((name) => name.startsWith('turn-'));
  coin(dir, 'undo', turns.at(-2));
  return dir;
}

/** Gives the table's cell. A target is a greatest ratio, a greatest peak in MB, or least turns for each `node -e 0`. */
function time(label, prepare, args, { most, mb, turns } = {}, runs = 9) {
  if (!only.test(label)) return '';
  const got = measure(prepare, args, runs, scratch);
  const done = turns === undefined ? 0 : JSON.parse(got.stdout).turns;
  const rate =
    done > 0 ? `, ${Math.round((done * 1000) / got.ms)} turns/s, ${Math.round(done / got.ratio)} for each start` : '';
  const cell = `${got.ratio.toFixed(1)} ×, ${Math.round(got.mb)} MB${rate}`;
  const misses = got.ratio > most || got.mb > mb || done / got.ratio < turns;
  if (misses) missed.push(`${label}: ${cell}`);
  return misses ? `**${cell}**` : cell;
}

function firstOddsExample(dir) {
  const example = /^ {2}coin (odds .*)$/m.exec(coin(dir, 'odds', '--help').stdout)[1];
  return example.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ''));
}

function column(name, played, side, hasMap, isShipped) {
  const open = reopened(played);
  const short = isShipped ? { most: SHORT } : {};
  const at = (dir) => () => dir;
  const fresh = (dir) => () => copy(dir, 'fresh');
  const start = copy(played, 'start');
  for (const turn of readdirSync(start).filter((each) => /^(turn-(?!01)|latest)/.test(each)))
    rmSync(join(start, turn), { recursive: true });
  const rows = {
    status: [at(open), ['status'], short],
    orders: [at(open), ['orders', '--side', side]],
    check: [at(open), ['check'], short],
    'check --side': [at(open), ['check', '--side', side], short],
    resolve: [fresh(open), ['resolve'], isShipped ? { most: SHORT, mb: 80 } : {}],
    show: [at(played), ['show'], short],
    odds: [at(start), firstOddsExample(start), short],
    report: [at(played), ['report', '1']],
    diff: [at(played), ['diff']],
    log: [at(played), ['log'], {}, 5],
    replay: [at(played), ['replay'], isShipped ? { most: 8 } : {}, 5],
    'amend --write': [fresh(played), ['amend', '--write'], {}, 3],
    adopt: [at(played), ['adopt', '--reason', 'none'], {}, 3],
    undo: [fresh(played), ['undo'], {}, 3],
    'map, SVG': hasMap && [at(played), ['map', '--out', join(scratch, 'map.svg')], {}, 3],
    'map, PNG': hasMap && [at(played), ['map', '--out', join(scratch, 'map.png')], {}, 1],
    publish: [at(played), ['publish', '--out', join(scratch, 'page.html')], isShipped ? { most: 25 } : {}, 3],
  };
  return Object.fromEntries(Object.entries(rows).map(([row, job]) => [row, job ? time(`${row} ${name}`, ...job) : '']));
}

function printTable(title, columns) {
  const names = Object.keys(columns);
  const rows = Object.keys(columns[names[0]]).filter((row) => names.some((name) => columns[name][row]));
  if (rows.length === 0) return;
  console.log(`\n| ${title} | ${names.join(' | ')} |\n|${'---|'.repeat(names.length + 1)}`);
  for (const row of rows) console.log(`| ${row} | ${names.map((name) => columns[name][row]).join(' | ')} |`);
}

function larger(name, times) {
  const dir = join(scratch, `${name}-${times}`);
  enlarge(`campaigns/${name}`, dir, times);
  return dir;
}

/** 200 campaigns: `make` writes each of `distinct`, and the rest are copies of those. */
function folderOf(name, distinct, make) {
  const folder = join(scratch, name);
  for (let index = 0; only.test('replay of 200') && index < 200; index++) {
    const dir = join(folder, `${index}`);
    if (index < distinct) make(dir, index);
    else
      cpSync(join(folder, `${index % distinct}`), dir, {
        recursive: true,
        filter: (path) => !/\.(md|svg)$/.test(path),
      });
  }
  return folder;
}

function bulk() {
  const game = ['simulate', 'campaigns/altar-valley/turn-01', '--games', '1', '--red', 'random', '--orange', 'random'];
  const altars = folderOf('altars', 40, (dir, index) => coin('.', ...game, '--seed', `${index}`, '--save', dir));
  const karsus = folderOf('karsus', 1, (dir) => cpSync('campaigns/karsu-highlands', dir, { recursive: true }));
  const fresh = () => {
    rmSync(join(scratch, 'new'), { recursive: true, force: true });
    return scratch;
  };
  const example = join(scratch, 'example');
  coin(scratch, 'new', example);
  const simulate = (jobs) => [
    'simulate',
    '--games',
    '80000',
    '--red',
    'random',
    '--orange',
    'random',
    '--seed',
    '1',
    '--jobs',
    jobs,
    '--json',
  ];
  const jobs = {
    new: [fresh, ['new', 'new']],
    seal: [() => example, ['seal']],
    'replay of 200 on Altar Valley': [() => altars, ['replay', '--json'], { turns: 20, mb: 300 }, 3],
    'replay of 200 on Karsu Highlands': [() => karsus, ['replay', '--json'], { turns: 0, mb: 300 }, 3],
    'simulate, 1 job': [() => example, simulate('1'), { turns: 500 }, 3],
    'simulate, 2 jobs': [() => example, simulate('2'), { turns: 850 }, 3],
    'orders --bot search': [() => example, ['orders', '--side', 'orange', '--bot', 'search'], {}, 3],
  };
  return Object.fromEntries(Object.entries(jobs).map(([row, job]) => [row, time(row, ...job)]));
}

try {
  const shipped = SYSTEMS.map(([name, side, hasMap]) => [
    name,
    column(name, copy(`campaigns/${name}`, name), side, hasMap, true),
  ]);
  printTable('Shipped', Object.fromEntries(shipped));
  const sizes = [[SYSTEMS[0], 10], [SYSTEMS[0], 30], ...SYSTEMS.slice(2).map((system) => [system, 10])];
  const large = sizes.map(([[name, side, hasMap], times]) => {
    const label = `${name} × ${times}`;
    return [label, column(label, larger(name, times), side, hasMap, false)];
  });
  printTable('Generated', Object.fromEntries(large));
  printTable('Other', { 'Coin 2': bulk() });
} finally {
  rmSync(scratch, { recursive: true });
}
console.log(
  `\nNode ${process.version}, ${cpus().length} × ${cpus()[0].model}; \`node -e 0\` took ${median(baselines).toFixed(1)} ms.`,
);
if (missed.length > 0) console.log(`Targets missed:\n${missed.join('\n')}`);
process.exitCode = missed.length > 0 ? 1 : 0;
