import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { BIN, Folder, ROOT } from '../support/cli';

// Each of these folders holds campaigns that an earlier release stored.
const names = ['format-1', 'format-1/fixes', 'format-2']
  .flatMap((folder) => readdirSync(join(ROOT, 'test', folder)).map((name) => `${folder}/${name}`))
  .filter((name) => name !== 'format-1/fixes');

function stored(name) {
  const folder = new Folder();
  cpSync(join(ROOT, 'test', name), folder.dir, { recursive: true });
  return folder;
}

const published = (folder) =>
  Object.entries(folder.contents()).filter(([name]) => /(state|latest|dice)\.yaml$|report\.md$/.test(name));

test.each(names)('%s keeps every stored state and report, and replays', (name) => {
  const folder = stored(name);
  const before = published(folder);
  const replay = folder.coin('replay');
  if (replay.status !== 0) expect(replay.all).toMatch(/coin upgrade/);
  folder.must(0, 'upgrade');
  expect(published(folder)).toEqual(before);
  expect(folder.yaml('campaign.yaml').format).toBe(3);
  folder.must(0, 'replay');
  if (name.endsWith('-waiting')) expect([0, 3]).toContain(folder.coin('resolve').status);
});

test('a turn that today’s rules cannot finish is still told, drawn and published', () => {
  const folder = stored('format-1/coin2');
  folder.must(0, 'upgrade');
  expect(folder.must(0, 'report', '4')).toMatch(/Adjustment in place of the turn.*ruling D3/s);
  expect(folder.must(0, 'log')).toMatch(/ruling D3/);
  folder.must(0, 'publish', '--out', 'index.html');
  const after = folder.contents();
  expect(folder.must(0, 'upgrade')).toMatch(/newest/);
  expect(folder.contents()).toEqual(after);
});

test('a changed default is pinned at its old value', () => {
  const folder = stored('format-1/konrad');
  folder.must(0, 'upgrade');
  expect(folder.yaml('campaign.yaml').rules).toMatchObject({ 'stand-in': false });
});

test('an upgrade is suggested only where a rule has been fixed since the campaign began', () => {
  const edited = (name) =>
    stored(name)
      .edit('turn-02/state.yaml', /meter: \d+/, 'meter: 3')
      .remove('turn-01/frozen.yaml');
  expect(edited('format-1/coin2').must(1, 'replay')).toContain('coin upgrade');
  expect(edited('format-2/coin2').must(1, 'replay')).not.toContain('coin upgrade');
});

const ADJUSTMENT = '\nadjustments:\n  - {reason: A gift, add: {orange.rp: -1}}\n';

test.each([
  ['a state, in a turn that meets a fix', 'coin2', 'turn-05/state.yaml', /meter: \d+/, 'meter: 3'],
  ['a state, in a turn that meets none', 'coin2', 'turn-03/state.yaml', /meter: \d+/, 'meter: 3'],
  ['the orders of a turn that meets a fix', 'coin2', 'turn-04/red.yaml', /activate:.*/, 'activate: none'],
  ['a revealed seed', 'coin2', 'turn-04/dice.yaml', /seed: "?../, (text) => `${text.slice(0, -2)}ff`],
  ['the order of battle', 'coin2', 'campaign.yaml', /1A: { strength: 10/, '1A: { strength: 20'],
  ['latest.yaml', 'coin2', 'latest.yaml', /meter: \d+/, 'meter: 3'],
  ['an adjustment that its report does not tell of', 'fixes/coin2-extra-if', 'turn-01/umpire.yaml', /\n$/, ADJUSTMENT],
  ['the open dice', 'fixes/coin2-extra-if', 'campaign.yaml', /seed: .*/, 'seed: another'],
  [
    'the orders of a waiting turn',
    'fixes/coin2-hidden-target-waiting',
    'turn-01/red.yaml',
    /activate:.*/,
    'activate: none',
  ],
])('a campaign in which someone changed %s is refused, and stays as it is', (_, name, file, from, to) => {
  const folder = stored(`format-1/${name}`).edit(file, from, to);
  const before = folder.contents();
  expect([1, 2]).toContain(folder.coin('upgrade').status);
  expect(folder.contents()).toEqual(before);
});

test('an upgrade that is killed at any write is done wholly or not at all', () => {
  const trip = join(ROOT, 'test/support/trip.cjs');
  for (let write = 1, status = null; status !== 0; write += 4) {
    const folder = stored('format-1/coin2');
    ({ status } = folder.run(process.execPath, ['-r', trip, BIN, 'upgrade'], { TRIP: 'kill', TRIP_AT: String(write) }));
    const replays = folder.coin('replay').status === 0;
    expect([write, replays]).toEqual([write, folder.yaml('campaign.yaml').format === 3]);
  }
});
