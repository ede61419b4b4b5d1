// npm run bench [-- [--all] [PATTERN]]: times commands as whole processes, and exits with 1 if a limit is missed.
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { Guided, type Key } from './keys.mts';
import { type Measurement, measure, median, NODE, scratch } from './measure.mts';
import { LIMITED, type Limit, OTHERS, type Row } from './rows.mts';
import { SITTINGS, type Sitting } from './sittings.mts';

const MOST_KEY_MS = 100;

function judge(
  { args, runs }: Row,
  limit: Limit,
  { ms, startMs, stdout }: Measurement,
): { text: string; isMet: boolean } {
  if ('halfSize' in limit) {
    const growth = ms / measure(limit.halfSize, args(), runs).ms;
    return { text: `${growth.toFixed(1)} × the time at half the size; at most 2 ×`, isMet: growth <= 2 };
  }
  if ('ratio' in limit) return { text: `at most ${limit.ratio} ×`, isMet: ms / startMs <= limit.ratio };
  const [least, periodMs, period] =
    'turnsPerStart' in limit
      ? [limit.turnsPerStart, startMs, 'for each start']
      : [limit.turnsPerSecond, 1000, 'a second'];
  const turns = (JSON.parse(stdout).turns * periodMs) / ms;
  return { text: `${Math.floor(turns)} turns ${period}; at least ${least}`, isMet: turns >= least };
}

function verdict(text: string, isMet: boolean): string {
  if (!isMet) process.exitCode = 1;
  return isMet ? text : `**missed:** ${text}`;
}

function cellsOf(row: Row): string[] {
  const { folder, args, limit, runs } = row;
  const got = measure(folder, args(), runs);
  const { text, isMet } = limit ? judge(row, limit, got) : { text: '', isMet: true };
  const ratio = `${(got.ms / got.startMs).toFixed(1)} × ${got.startMs.toFixed(1)} ms`;
  return [`${Math.round(got.ms)} ms`, ratio, `${Math.round(got.megabytes)} MB`, verdict(text, isMet)];
}

/** The slowest key, by its median over three sittings. An untimed one before them fills the code cache. */
async function cellsOfSitting({ folder, drive }: Sitting): Promise<string[]> {
  const runs: Key[][] = [];
  for (let run = 0; run < 4; run++) {
    const dir = folder();
    runs.push(await Guided.run(dir, (guided) => drive(guided, dir)));
  }
  const keys = runs[0].map(({ label }, index) => ({ label, ms: median(runs.slice(1).map((run) => run[index].ms)) }));
  const [{ label, ms }] = keys.toSorted((a, b) => b.ms - a.ms);
  const text = `the slowest of ${keys.length} keys, "${label}"; at most ${MOST_KEY_MS} ms`;
  return [`${Math.round(ms)} ms`, '', '', verdict(text, ms <= MOST_KEY_MS)];
}

process.on('exit', () => rmSync(scratch, { recursive: true }));
const { values, positionals } = parseArgs({ options: { all: { type: 'boolean' } }, allowPositionals: true });
const pattern = new RegExp(positionals.join('|'), 'i');
const rows = [...LIMITED, ...SITTINGS, ...(values.all ? OTHERS : [])].filter(({ name }) => pattern.test(name));
if (rows.length === 0) {
  console.error(`No row matches ${pattern}. Rows that have no limit need --all.`);
  process.exit(2);
}

console.log(`Node ${execFileSync(NODE, ['--version']).toString().trim()} on ${cpus().length} × ${cpus()[0].model}\n`);
console.log('| Work | Time | Against `node -e 0` | Memory | Limit |\n|---|---|---|---|---|');
for (const row of rows) {
  try {
    const cells = 'drive' in row ? await cellsOfSitting(row) : cellsOf(row);
    console.log(`| ${row.name} | ${cells.join(' | ')} |`);
  } catch (error) {
    console.log(`| ${row.name} | **failed** | | | |`);
    console.error(String(error));
    process.exitCode = 1;
  }
}
