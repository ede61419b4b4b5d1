import { cpSync, readdirSync } from 'node:fs';
import { registry } from '../../src/systems/registry';
import { BIN, Folder, ROOT } from '../support/cli';
import { ATTACK, hamlet, orders, played } from '../support/hamlet';

const base = played(hamlet(), '{march: {units: [1A], to: town}}', '');

test('a turn is named by number, folder or path, from anywhere in the campaign or outside', () => {
  const folder = hamlet().write(orders(1, ATTACK));
  const before = folder.contents();
  const expected = folder.must(0, 'resolve', '--dry-run', '--json');
  expect(folder.in('turn-01').must(0, 'resolve', '1', '--dry-run', '--json')).toBe(expected);
  expect(new Folder().must(0, 'resolve', folder.path('turn-01/'), '--dry-run', '--json')).toBe(expected);
  expect(folder.contents()).toEqual(before);
  expect(folder.must(0, 'resolve', 'turn-01', '--json')).toBe(expected);
  expect(folder.must(0, 'resolve', 'turn-01', '--json')).toBe(expected);
  expect(JSON.parse(expected).state).toEqual(folder.yaml('turn-02/state.yaml'));
  expect(folder.read('latest.yaml')).toBe(folder.read('turn-02/state.yaml'));
});

test('resolving a resolved turn brings back deleted outputs, and leaves the others alone', () => {
  const folder = base.copy().remove('turn-02/report.md').remove('turn-02/map.svg');
  folder.write({ 'latest.yaml': base.read('turn-02/state.yaml'), 'turn-01/report.md': 'With my own remarks.' });
  for (const turn of ['1', '2']) folder.must(0, 'resolve', turn);
  expect(folder.contents()).toEqual({ ...base.contents(), 'turn-01/report.md': 'With my own remarks.' });
});

test('the same inputs give the same bytes in any locale and time zone', () => {
  const [here, there] = [0, 1].map(() => hamlet().write(orders(1, ATTACK)));
  here.must(0, 'resolve');
  there.run(process.execPath, [BIN, 'resolve'], { LC_ALL: 'tr_TR.UTF-8', TZ: 'Pacific/Chatham' });
  expect(there.contents()).toEqual(here.contents());
});

test.each([
  [['frobnicate']],
  [['resolve', '--fast']],
  [['resolve', '9']],
  [['check', '--side', 'blue']],
  [['new', '.']],
  [['new', 'x', '--scenario', 'nowhere']],
  [[]],
])('coin %j is bad usage', (args) => {
  const folder = base.copy();
  expect(folder.must(2, ...args)).not.toMatch(/^\s+at /m);
  expect(folder.contents()).toEqual(base.contents());
});

test('colour is off when piped or with NO_COLOR', () => {
  const coloured = (env) => base.run(process.execPath, [BIN, 'show'], env).stdout.includes('\x1b[');
  expect([{}, { FORCE_COLOR: '1' }, { FORCE_COLOR: '1', NO_COLOR: '1' }].map(coloured)).toEqual([false, true, false]);
});

test('replay names the first turn that differs, and goes on past it and past a bad campaign', () => {
  const all = new Folder();
  for (const name of ['a', 'b', 'c']) all.in(name).write(base.contents());
  all.edit('a/turn-02/state.yaml', '1A: {at: town', '1A: {at: hill');
  expect(all.must(1, 'replay')).toMatch(/Turn 1 does not replay[\s\S]*1A.*: Бáзар → Côte/);
  const { status, stdout } = all.remove('b/campaign.yaml').coin('replay', '.', '--json');
  expect([status, JSON.parse(stdout).campaigns.map((campaign) => campaign.status)]).toEqual([
    2,
    ['differs', 'bad-input', 'same'],
  ]);
  new Folder().must(2, 'replay');
});

test('a folder of many campaigns gives each its own verdict, in order', () => {
  const all = new Folder();
  const names = Array.from({ length: 90 }, (_, index) => `c${100 + index}`);
  const files = base.contents();
  for (const name of names) all.in(name).write(files);
  const edited = names.filter((_, index) => index % 3 === 0);
  for (const name of edited) all.edit(`${name}/turn-02/state.yaml`, 'meter: 25', 'meter: 24');
  const { campaigns } = JSON.parse(all.coin('replay', '--json').stdout);
  expect(campaigns).toMatchObject(names.map((dir) => ({ dir, status: edited.includes(dir) ? 'differs' : 'same' })));
});

test('diff compares turns and files, and works as a git diff driver', () => {
  expect(base.must(0, 'diff', '1', '2')).toMatch(/1A.*: Sud Camp → Бáзар/);
  expect(base.must(0, 'diff', 'turn-01/state.yaml', 'turn-02/state.yaml')).toBe(base.must(0, 'diff', '1'));
  const folder = played(hamlet(), '').write({ '.gitattributes': 'latest.yaml diff=coin\n' });
  folder.git('init', '-q');
  folder.git('add', '-A');
  folder.write(orders(2, '{march: {units: [1B], to: hill}}')).must(0, 'resolve');
  expect(folder.git('-c', `diff.coin.command="${process.execPath}" "${BIN}" diff`, 'diff')).toMatch(
    /1B.*: Sud Camp → Côte/,
  );
});

test('log follows a unit or a space', () => {
  expect(base.must(0, 'log', '1a')).toMatch(/Turn 1[\s\S]*1A.*Бáзар/);
  expect(base.must(0, 'log', 'beyond')).toContain('Nothing has happened');
  expect(base.must(2, 'log', 'twon')).toContain('Did you mean "town"');
});

test.each(readdirSync(`${ROOT}/campaigns`))('amending %s, which nobody changed, fixes what resolve did', (name) => {
  const folder = new Folder();
  cpSync(`${ROOT}/campaigns/${name}`, folder.dir, { recursive: true });
  const fixed = () => Object.entries(folder.contents()).filter(([file]) => /^turn.*(state|frozen)\.yaml$/.test(file));
  const before = fixed();
  folder.must(0, 'amend', '--write');
  expect(fixed()).toEqual(before);
});

test('the shipped campaigns replay', () => {
  const { campaigns } = JSON.parse(new Folder(ROOT).must(0, 'replay', 'campaigns', '--json'));
  expect(campaigns).toHaveLength(readdirSync(`${ROOT}/campaigns`).length);
  for (const { turns } of campaigns) expect(turns).toBeGreaterThanOrEqual(3);
});

describe.each([...registry].flatMap(([id, { scenarios }]) => scenarios.map((scenario) => [scenario, id])))(
  '%s',
  (scenario, id) => {
    test('starts sealed and without orders, and its templates are valid', async () => {
      const folder = new Folder();
      folder.must(0, 'new', '.', '--scenario', scenario);
      expect(folder.yaml('campaign.yaml')).not.toHaveProperty('seed');
      expect(readdirSync(folder.path('turn-01')).sort()).toEqual(['dice.yaml', 'state.yaml']);
      expect(folder.must(3, 'resolve')).toContain('coin take');
      const system = await registry.get(id)?.load();
      for (const side of system.sides)
        folder.write({
          [`turn-01/${side}.yaml`]: folder.must(0, 'orders', '--side', side).replace(/^# Template.*/m, ''),
        });
      folder.must(0, 'check');
      expect([0, 3]).toContain(folder.coin('resolve').status);
    });

    test('answers the example of each odds question', async () => {
      const questions = await (await registry.get(id).load()).odds();
      expect(questions).not.toEqual([]);
      if (scenario !== registry.get(id)?.scenarios[0]) return;
      for (const { name, example } of questions) {
        const { status, stderr } = new Folder().run('sh', [
          '-c',
          `"$0" "$1" odds ${name} ${example} --system ${id}`,
          process.execPath,
          BIN,
        ]);
        expect([status, stderr]).toEqual([0, '']);
      }
    });
  },
);
