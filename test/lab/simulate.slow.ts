import type { Folder } from '../support/cli';
import { altar, json } from './support';

const RANDOM = '--red random --orange random';
const PASSING = '--games 6 --red pass --orange pass';

function simulate(folder: Folder, line: string) {
  return json(folder, 'simulate', 'altar', ...(line.includes('--jobs') ? [] : ['--jobs', '1']), ...line.split(' '));
}

test('if both sides pass, 9 population drains a point a turn, and each of four seasons another', () => {
  const { games, turns, results, gauge, length, losses } = simulate(altar(), PASSING);
  expect({ games, turns, results }).toEqual({ games: 6, turns: 90, results: { red: 0, orange: 0, draw: 6 } });
  expect(gauge.course.map(({ mean }) => mean)).toEqual([25, 24, 23, 21, 20, 19, 17, 16, 15, 13, 12, 11, 9, 8, 7, 6]);
  expect([length.median, ...losses.map(({ perGame }) => perGame)]).toEqual([15, 0, 0]);
});

test('the seed decides the result', () => {
  const folder = altar();
  const line = `--games 100 ${RANDOM} --compare pool=12`;
  const alone = simulate(folder, `${line} --seed a`);
  expect(simulate(folder, `${line} --seed a`)).toEqual(alone);
  expect(simulate(folder, `${line} --seed b`).operations).not.toEqual(alone.operations);
  expect(alone.results.red + alone.results.orange + alone.results.draw).toBe(100);
});

test("it writes nothing in the campaign, and reads neither the open turn's orders nor its dice", () => {
  const folder = altar();
  const expected = simulate(folder, `--games 20 ${RANDOM}`);
  folder.edit('altar/campaign.yaml', 'seed: altar-valley\n', '');
  for (const name of ['red', 'orange', 'dice']) folder.write({ [`altar/turn-01/${name}.yaml`]: '{{{' });
  const before = folder.contents();
  expect(simulate(folder, `--games 20 ${RANDOM}`)).toEqual(expected);
  expect(folder.contents()).toEqual(before);
});

describe('comparisons', () => {
  test('a variant that changes nothing plays the same games', () => {
    const [{ difference }] = simulate(altar(), `--games 50 ${RANDOM} --compare pool=30`).comparisons;
    expect(difference).toMatchObject({ same: 50, gauge: { value: 0, low: 0, high: 0 } });
  });

  test('at 3 population a point, the meter falls 3 a turn and runs out in turn 8', () => {
    const [{ results, difference }] = simulate(
      altar(),
      `${PASSING} --compare meter.population-per-point=3`,
    ).comparisons;
    expect(results.orange).toBe(6);
    expect(difference).toMatchObject({ worse: 6, score: { value: -0.5 }, gauge: { value: -6 }, length: { value: -7 } });
  });

  test('--rules holds in every variant', () => {
    const { turns, comparisons } = simulate(altar(), `${PASSING} --rules turns=4 --compare orange=random`);
    expect([turns, comparisons[0].turns, comparisons[0].bots.orange]).toEqual([24, 24, 'random']);
  });

  test('a starting value can be set: from a meter of 6, a point a turn and one season end it in turn 5', () => {
    const { results, turns } = simulate(altar(), `${PASSING} --rules meter=6`);
    expect([results.orange, turns]).toEqual([6, 30]);
  });

  test('spaces may stand for the commas between settings: from a meter of 6, turn 4 ends it in a draw', () => {
    const { results, turns } = json(
      altar(),
      'simulate',
      'altar',
      ...PASSING.split(' '),
      '--rules',
      'meter=6 turns = 4',
    );
    expect([results.draw, turns]).toEqual([6, 24]);
  });

  test('a plan is played in the first turn, and compared with the bot alone', () => {
    const folder = altar().write({ 'plan.yaml': 'turn: 1\noperations: []\nsurrender: true\n' });
    const { results, turns, comparisons } = simulate(folder, `${PASSING} --orange-orders plan.yaml`);
    expect([results.red, turns]).toEqual([6, 6]);
    expect(comparisons).toMatchObject([{ label: 'without plan.yaml', results: { draw: 6 } }]);
  });
});

describe('a campaign with changes to come', () => {
  const KEYS = `battles: ask
changes:
  - {from-turn: 3, reason: Relief, set: {units.X1.strength: 8, rules.turns: 6, seed: other}}
`;

  test('they take effect in their turn', () => {
    expect(simulate(altar(KEYS), PASSING).turns).toBe(36);
  });

  test('a saved game is the game that was counted, and replays', () => {
    const folder = altar(KEYS).write({ 'plan.yaml': 'turn: 1\noperations: []\ncommit: {baghlan: later}\n' });
    const { gauge, turns, losses } = simulate(
      folder,
      '--games 1 --rules pool=20 --orange-orders plan.yaml --save game',
    );
    expect(json(folder, 'replay', 'game')).toMatchObject({ ok: true, turns });
    const { meter, red, result } = folder.yaml('game/latest.yaml');
    expect([meter, red['sp-lost'], 'X1' in red.units]).toEqual([gauge.final.value, losses[0].perGame, true]);
    expect(result).toBeDefined();
    expect(folder.has('game/turn-01/report.md')).toBe(true);
  });
});

test.each([
  ['commit: {baghlan: later}', ''],
  ['redeploy: later', ' --rules propaganda-every=1'],
])('a plan with "%s" is saved as it was played, and waits for nobody', (choice, rules) => {
  const folder = altar().write({
    'red.yaml': 'turn: 1\noperations: [{march: {units: 1A, to: baghlan}}, {assault: baghlan}]\nactivate: all\n',
    'orange.yaml': `turn: 1\n${choice}\n`,
  });
  const { turns } = simulate(folder, `--games 1 --red-orders red.yaml --orange-orders orange.yaml --save game${rules}`);
  expect(json(folder, 'replay', 'game')).toMatchObject({ ok: true, turns });
});

test('the game that is named for an ending is saved with that ending', () => {
  const folder = altar();
  const { first } = simulate(folder, `--games 50 ${RANDOM}`).endings.find(({ winner }) => winner === 'orange');
  simulate(folder, `--games 50 ${RANDOM} --save game --game ${first}`);
  expect(folder.yaml('game/latest.yaml').result).toEqual({ winner: 'orange', reason: 'meter' });
  expect(folder.must(2, 'simulate', 'game')).toContain('The campaign is over');
  expect(json(folder, 'simulate', 'game/turn-04', '--games', '1').fromTurn).toBe(4);
});

test('the page has the tables and plots, and escapes names', () => {
  const folder = altar().edit('altar/campaign.yaml', 'name: Altar Valley', 'name: <script>Altar');
  simulate(folder, `${PASSING} --html lab.html`);
  const page = folder.read('lab.html');
  expect(page.match(/<svg/g).length).toBeGreaterThanOrEqual(3);
  expect(page).toContain('>Draw</td>');
  expect(page).not.toMatch(/<script|NaN/);
});

test.each([
  ['--games 0', 'from 1 to'],
  ['--red docrine', 'Did you mean "doctrine"?'],
  ['--compare pol=3', 'Did you mean "pool"?'],
  ['--compare pool', 'Write KEY=VALUE'],
  ['--rules pool=many', '--rules pool=many'],
  ['--rules red.rp=16', 'at most 15 RP'],
  ['--vary red.rp=14..16 --html lab.html', '--vary red.rp=16'],
  ['--stronger-games 5', 'Add --vary'],
  ['--red-orders stale.yaml', 'stale.yaml:1:7'],
  ['--save altar/game', 'inside a campaign'],
  ['--save .', 'not empty'],
  ['--game 2', 'Add --save'],
  ['--html altar/campaign.yaml', 'End its name with .html'],
  ['--blue random', "unknown option '--blue'"],
])('%s is refused, and nothing is written', (line, message) => {
  const folder = altar().write({ 'stale.yaml': 'turn: 2\noperations: []\nactivate: all\n' });
  const before = folder.contents();
  expect(folder.must(2, 'simulate', 'altar', ...line.split(' '))).toContain(message);
  expect(folder.contents()).toEqual(before);
});

test('a system without bots says so', () => {
  const folder = altar();
  folder.must(0, 'new', 'other', '--scenario', 'konrad-relief');
  expect(folder.must(2, 'simulate', 'other')).toContain('has no bots');
});
