import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { BIN, Folder } from '../support/cli';
import { ATTACK, CAMPAIGN, hamlet, orders, played, sealedHamlet } from '../support/hamlet';
import { worded } from './repository';

const base = played(sealedHamlet().remove('.schemas').remove('.git'), '', '');

/** Runs coin after a script that stands in for something in the operating system. */
const withPreload = (folder, script, ...args) =>
  folder.run(process.execPath, ['-r', Folder.with({ 'preload.cjs': script }).path('preload.cjs'), BIN, ...args]);

describe('nothing that a person wrote is lost', () => {
  test('orders that a template was saved over are offered, and the turn waits', () => {
    const folder = base.copy().write({ ...orders(3), ...worded(3, 'damson') });
    folder.must(0, 'status');
    folder.write({ 'turn-03/red.yaml': folder.must(0, 'orders', '--side', 'red') });
    for (const output of [folder.must(3, 'resolve'), folder.must(0, 'status')]) {
      expect(folder.read(/red.yaml was overwritten.* copy (\S+) to/.exec(output)[1])).toContain('damson');
    }
  });

  test("amend leaves people's papers, and keeps a report that was added to", () => {
    const folder = base.copy().write({ ...orders(3, ATTACK), 'turn-03/umpire.yaml': 'battles: {red-2: manual}' });
    folder.must(3, 'resolve');
    const own = { 'turn-03/private-notes.md': 'mine', 'turn-03/briefing-weather.md': 'rain' };
    folder.write({ ...own, 'turn-01/umpire.yaml': 'adjustments: {reason: x, add: {meter: -1}}' });
    folder.edit('turn-02/report.md', /$/, 'Well played.');
    const unaffected = folder.copy().remove('turn-01/umpire.yaml');
    unaffected.must(0, 'amend', '--write');
    expect(unaffected.read('turn-02/report.md')).toBe(folder.read('turn-02/report.md'));
    const output = folder.must(0, 'amend', '--write');
    expect(folder.contents()).toMatchObject(own);
    expect(folder.has('turn-03/briefing-red-2.md')).toBe(false);
    const copies = [...output.matchAll(/is kept as (\S+)\./g)].map(([, copy]) => folder.read(copy));
    expect(copies).toEqual([expect.stringMatching(/Well played.$/)]);
  });

  test.each([
    '.secret/dice',
    '.gitignore',
    'campaign.yaml',
    'turn-01/report.md',
    'turn-01/map.svg',
    'TURN-03/red.yaml',
    'notes.md',
  ])('--out does not write %s', (name) => {
    const folder = base.copy().write({ 'notes.md': 'mine' });
    const before = folder.contents();
    folder.must(2, name.endsWith('svg') ? 'map' : 'publish', '--out', name);
    new Folder(base.dir).must(2, name.endsWith('svg') ? 'map' : 'publish', '--out', folder.path(name));
    expect(folder.contents()).toEqual(before);
  });

  test.each([
    'turn-02/report.md',
    'turn-02/map.svg',
    'turn-02/frozen.yaml',
    'turn-02/.gitignore',
    'turn-03/dice.yaml',
    'latest.yaml',
  ])('resolve brings back %s', (name) => {
    const folder = base.copy().remove(name);
    folder.must(0, 'resolve', '2');
    expect(folder.contents()).toEqual(base.contents());
  });

  test('orders --out writes over a template, but not over orders', () => {
    const folder = base.copy();
    const args = ['orders', '--side', 'red', '--out', 'turn-03/red.yaml'];
    for (const _ of ['first', 'again']) folder.must(0, ...args);
    folder.must(2, ...args.with(-1, 'turn-03/orange.yaml'));
    folder.write(worded(3, 'damson')).must(2, ...args);
    expect(folder.read('turn-03/red.yaml')).toContain('damson');
  });

  test('states, seals and rewritten inputs are flushed before they are put in place', () => {
    const script = `const fs = require('node:fs'), { writeFileSync, renameSync } = fs, flushed = new Set();
      fs.writeFileSync = (path, text, options) => { flushed[options?.flush ? 'add' : 'delete'](path); writeFileSync(path, text, options); };
      fs.renameSync = (from, to) => { if (flushed.has(from)) console.error(require('node:path').relative('.', to)); renameSync(from, to); };`;
    const folder = base.copy().write(orders(3));
    expect(withPreload(folder, script, 'resolve').stderr.split('\n')).toEqual(
      expect.arrayContaining(['turn-04/state.yaml', 'turn-04/dice.yaml', 'turn-03/dice.yaml']),
    );
    folder.edit('latest.yaml', /meter: \d+/, 'meter: 20');
    expect(withPreload(folder, script, 'adopt', '--reason', 'x').stderr).toContain('turn-03/umpire.yaml');
  });

  test('a file that another program holds is tried again, and then named', () => {
    const holding = (times) => `const fs = require('node:fs'), { renameSync } = fs; let left = ${times};
      fs.renameSync = (from, to) => {
        if (to.endsWith('latest.yaml') && left-- > 0) throw Object.assign(new Error('held'), { code: 'EPERM', syscall: 'rename', path: from });
        renameSync(from, to);
      };`;
    const [brief, long] = [0, 1].map(() => base.copy().write(orders(3)));
    expect(withPreload(brief, holding(3), 'resolve').status).toBe(0);
    expect(withPreload(long, holding(99), 'resolve').stderr).toMatch(/^latest.yaml: Another program holds this file/);
    long.must(0, 'resolve');
    expect(long.contents()).toEqual(brief.contents());
  });

  test('two undos at once undo one turn, and two in a row two', async () => {
    const folder = base.copy();
    // The second is slow to start, so that the first has ended before it looks.
    const slow = Folder.with({ 'slow.cjs': `while (!require('node:fs').existsSync('superseded'));` }).path('slow.cjs');
    const start = (...options) =>
      spawn(process.execPath, [...options, BIN, 'undo'], { cwd: folder.dir, stdio: 'ignore' });
    await Promise.all([start('-r', slow), start()].map((child) => once(child, 'exit')));
    expect(readdirSync(folder.path('superseded'))).toEqual(['01-undo']);
    folder.must(0, 'undo');
    expect(folder.yaml('latest.yaml').turn).toBe(1);
  });

  test('a stray lock holds nobody up', () => {
    base
      .copy()
      .write({ ...orders(3), '.lock-1': '' })
      .must(0, 'resolve');
  });

  test('195 figures that all see each other resolve to a state that can be read', () => {
    const ids = Array.from({ length: 195 }, (_, index) => `F${index}`);
    const figure = (id, index) =>
      `  ${id}: {side: ${index % 2 ? 'red' : 'blue'}, initiative: 10, skills: {spot: 50, rifle: 50}, weapons: assault-rifle}\n`;
    const sight = (id, index) => `  ${id}: {${ids.slice(index + 1).map((other) => `${other}: touching`)}}\n`;
    const folder = Folder.with({
      'campaign.yaml': `format: 3\nsystem: sangin\nseed: crowd\nfigures:\n${ids.map(figure).join('')}`,
      'turn-01/state.yaml': `turn: 1\nsight:\n${ids.slice(0, -1).map(sight).join('')}`,
      'turn-01/umpire.yaml': 'defaulted: {red: {reason: x}, blue: {reason: x}}',
    });
    folder.must(0, 'resolve');
    // A state may be larger than any file that people write.
    folder.edit('turn-02/state.yaml', /$/, '# a remark\n'.repeat(30_000));
    expect(folder.must(0, 'replay')).toContain('1 turn');
  });
});

describe('no turn is played on the wrong input', () => {
  test.each([
    ['an adjustment in an old turn', { 'turn-01/umpire.yaml': 'adjustments: {reason: x, add: {meter: -1}}' }],
    ['a house rule', { 'campaign.yaml': `${CAMPAIGN}rules: {costs: {red-march: 9}}\n` }],
    ['old orders', orders(1)],
  ])('%s stops status, check and resolve', (_, files) => {
    const folder = played(hamlet(), '{march: {units: [1A], to: town}}', '').write({ ...orders(3), ...files });
    const before = folder.contents();
    for (const command of ['status', 'check', 'resolve'])
      expect(folder.must(1, command)).toContain('coin amend turn-01');
    expect(folder.contents()).toEqual(before);
  });

  test('a change that alters no result stops nothing', () => {
    const folder = base.copy().edit('turn-01/red.yaml', /$/, '# sent on Monday\n');
    folder.edit('campaign.yaml', 'name: Hamlet', 'name: Village').write(orders(3)).must(0, 'resolve');
  });

  test.each(['red (1).yaml', '.orange.yaml.icloud', 'umpire.txt'])('%s stops the turn', (name) => {
    const folder = base.copy().write({ ...orders(3), [`turn-03/${name}`]: 'x' });
    expect(folder.must(2, 'resolve')).toContain(name);
    expect(folder.coin('status').all).toContain(name);
  });

  test('a side is not defaulted while a file looks like its orders', () => {
    const files = {
      ...orders(3),
      'turn-03/umpire.yaml': 'defaulted: {orange: {reason: x}}',
      'turn-03/orange.docx': 'x',
    };
    expect(base.copy().write(files).remove('turn-03/orange.yaml').must(2, 'resolve')).toContain('orange.docx');
  });
});

test('each corrected report says so and why, also when it is printed again', () => {
  const folder = played(hamlet(), '', '', ATTACK);
  const untouched = folder.read('turn-01/report.md');
  folder.write({ 'turn-02/umpire.yaml': 'adjustments: {reason: x, add: {meter: -1}}' });
  folder.must(0, 'amend', '--write', '--reason', 'a penalty was forgotten');
  folder.must(0, 'amend', '--write');
  expect(folder.read('turn-01/report.md')).toBe(untouched);
  for (const turn of ['2', '3']) {
    const report = folder.read(`turn-0${turn}/report.md`);
    expect(report.match(/corrected.*/g)).toEqual([expect.stringContaining('a penalty was forgotten')]);
    expect(folder.must(0, 'report', turn, '--format', 'markdown')).toBe(report);
  }
});

test("latest.yaml follows a start of the coordinator's own, and the first turn changes none of its layout", () => {
  const own = sealedHamlet();
  own.must(0, 'status');
  expect(own.yaml('latest.yaml').red.units).toEqual(own.yaml('turn-01/state.yaml').red.units);
  const folder = new Folder();
  folder.must(0, 'new', '.', '--scenario', 'altar-valley');
  const convoy = () => /.*C1:.*/.exec(folder.read('latest.yaml'))[0];
  const before = convoy();
  played(folder, '');
  expect(convoy()).toBe(before);
});

test('a dry run shows the full report', () => {
  const folder = hamlet().write(orders(1, ATTACK));
  const dry = folder.must(0, 'resolve', '--dry-run');
  folder.must(0, 'resolve');
  expect(dry).toContain(folder.must(0, 'report').split('\n').slice(-12).join('\n'));
});
