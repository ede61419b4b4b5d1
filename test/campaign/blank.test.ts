import { readdirSync } from 'node:fs';
import { Folder, ROOT } from '../support/cli';

function blank(system) {
  const folder = new Folder();
  folder.must(0, 'new', '.', '--scenario', 'blank', '--system', system);
  return folder;
}

function edited(folder, name, from, to) {
  expect(folder.read(name)).toContain(from);
  return folder.write({ [name]: folder.read(name).replace(from, to) });
}

/** The state after a turn in which both sides do nothing. */
function afterIdleTurn(folder, ...sides) {
  folder.write(Object.fromEntries(sides.map((side) => [`turn-01/${side}.yaml`, 'turn: 1\n'])));
  folder.must(0, 'resolve');
  folder.must(0, 'replay');
  return folder.yaml('turn-02/state.yaml');
}

test.each(readdirSync(`${ROOT}/blanks`))('the blank start of %s is commented, and waits for orders', (system) => {
  const folder = blank(system);
  expect(folder.yaml('campaign.yaml')).toMatchObject({ system, name: 'My campaign' });
  expect(folder.read('turn-01/state.yaml')).toMatch(/^# /);
  expect(folder.must(3, 'resolve')).toContain('coin take');
});

test('a system that is misspelt, or is not that of the scenario, is refused', () => {
  const folder = new Folder();
  expect(folder.must(2, 'new', 'a', '--scenario', 'blank', '--system', 'conrad')).toContain('konrad');
  expect(folder.must(2, 'new', 'a', '--scenario', 'balanced', '--system', 'konrad')).toContain('konrad-relief');
  expect(folder.has('a')).toBe(false);
});

test('in Konrad an RSU starts at full strength in each arm that the first state leaves out', () => {
  const folder = edited(
    blank('konrad'),
    'turn-01/state.yaml',
    'turn: 1\n',
    'turn: 1\nrsus: {62mb: {armour: 0}, 51R: {fp: 2}}\n',
  );
  const { rsus } = afterIdleTurn(folder, 'german', 'soviet');
  expect([rsus.PR1, rsus['51R'], rsus['62MB']]).toEqual([{ armour: 90 }, { infantry: 500, fp: 2 }, { infantry: 450 }]);
});

test('in Firefly a squad with no place starts at the base, and a cell with no value has that of a new one', () => {
  const folder = edited(
    blank('firefly'),
    'campaign.yaml',
    '\nsquads:\n',
    '\nrules: {new-cell-value: 3}\nsquads:\n  MG: {}\n',
  );
  const { coalition, insurgents } = afterIdleTurn(folder, 'coalition', 'insurgents');
  expect([coalition.squads.MG, coalition.squads.SF, insurgents.cells.G1.value]).toEqual([
    { at: 'camp' },
    { at: 'hills' },
    3,
  ]);
});

test.each([
  ['coin2', '\nunits:\n', '  X9: {strength: 10}\n'],
  ['konrad', '\ndsus:\n', '  X9: {side: german, rsus: {X9a: {infantry: 9}}}\n'],
])('in %s a unit with no place is refused, but stays out of play in a campaign of format 2', (system, key, unit) => {
  const folder = blank(system);
  folder.write({ 'turn-01/state.yaml': folder.read('latest.yaml') });
  edited(folder, 'campaign.yaml', key, key + unit);
  expect(folder.must(2, 'show')).toMatch(/state\.yaml:\d+:\d+.*X9 is in campaign\.yaml, but has no place/s);
  const before = edited(folder, 'campaign.yaml', 'format: 3', 'format: 2').must(0, 'show');
  folder.must(0, 'upgrade');
  expect(folder.must(0, 'show')).toBe(before);
});

test.each([
  ['coin2', '\nunits:\n', '  X9: {strength: 10}\n'],
  ['konrad', '\ndsus:\n', '  X9: {side: german, rsus: {X9a: {infantry: 9}}}\n'],
  ['firefly', '\nsquads:\n', '  X9: {}\n'],
  ['yunnah', '\nunits:\n', '  X9: {side: rebels, model: locust}\n'],
])('in %s, check names a unit that is missing from a start after turn 1', (system, key, unit) => {
  const start = blank(system);
  const folder = Folder.with({
    'campaign.yaml': start.read('campaign.yaml'),
    'turn-04/state.yaml': start.read('latest.yaml').replace('turn: 1', 'turn: 4'),
  });
  expect(folder.must(3, 'check')).not.toContain('out of play');
  expect(edited(folder, 'campaign.yaml', key, key + unit).must(3, 'check')).toContain('out of play: X9.');
});
