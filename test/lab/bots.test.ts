import { randomMap } from '../../scripts/lab/random-map.mjs';
import { openSeed, SeededDice } from '../../src/core/dice';
import { botOptions } from '../../src/core/lab';
import { toYaml } from '../../src/input/yaml/write';
import { ordersText } from '../../src/lab/bots';
import { playGame } from '../../src/lab/game';
import { emptyTally } from '../../src/lab/tally';
import { setTable } from '../../src/lab/trial';
import { coin2 } from '../../src/systems/coin2';
import * as engine from '../../src/systems/coin2/rules/play';
import { Folder } from '../support/cli';
import { play } from '../support/play';
import { altar, json, opening } from './support';

jest.mock('../../src/systems/coin2/rules/play', () => {
  const actual = jest.requireActual('../../src/systems/coin2/rules/play');
  return { ...actual, advance: jest.fn(actual.advance) };
});

const BOTS = ['pass', 'random', 'doctrine', 'search'];

function tableFor(files: { campaign: string; state: string }, red: string, orange: string) {
  return setTable({ label: '', ...files, bots: { red, orange }, plans: {}, notes: [] });
}

const written = ({ campaign, state }) => ({ campaign: toYaml(campaign), state: toYaml(state) });

const MAPS = {
  'Altar Valley': opening('altar-valley'),
  'a random map': written(randomMap('test-1')),
  'a random map under house rules': written({
    ...randomMap('test-2'),
    campaign: {
      ...randomMap('test-2').campaign,
      rules: { 'one-rally-per-space': true, 'reinforce-limit': 2, costs: { rally: 0, suppress: 0, sweep: 0 } },
    },
  }),
  'a lone province with odd ids': {
    campaign: 'system: coin2\nspaces: {"010": {kind: province, population: 5}}\nunits: {"no": {}}\n',
    state:
      'turn: 1\nmeter: 9\nred: {rp: 9, units: {"no": {at: "010", sp: 10, status: active}}}\nspaces: {"010": {oppose: true, underground: {L2R: 2}}}\n',
  },
  'a map with no pieces': {
    campaign: 'system: coin2\nspaces: {a: {kind: province}}\nunits: {A: {}}\n',
    state: 'turn: 13\nmeter: 3\n',
  },
};

describe.each(Object.entries(MAPS))('on %s', (_, files) => {
  test.each(BOTS)(
    "%s's orders, written and read again, give under `resolve` what they gave in the lab",
    async (bot) => {
      const table = await tableFor(files, bot, bot);
      const { lab } = table;
      const states = [];
      const resolved = [];
      playGame(table, 'seed', 60, emptyTally(lab), (position, orders) => {
        const state = coin2.files.writeState(position.setup, position.state);
        const [red, orange] = coin2.sides.map((side) => ordersText(lab, position, side, orders[side]));
        states.push(state);
        resolved.push(
          play(coin2, { campaign: files.campaign, state, red, orange }, openSeed('seed', state.turn)).state,
        );
      });
      expect(resolved.slice(0, -1)).toEqual(states.slice(1));
      expect(resolved.at(-1).result).toBeDefined();
    },
  );
});

test.each(BOTS)('%s leaves the position as it was, and rolls none of the dice', async (name) => {
  const { start, lab } = await tableFor(opening('altar-valley'), name, name);
  const before = JSON.stringify(start.state);
  const roll = jest.spyOn(SeededDice.prototype, 'rollMany');
  roll.mockClear();
  for (const side of coin2.sides) lab.bots.get(name).orders(start, side, botOptions('seed', side, 200));
  expect(JSON.stringify(start.state)).toBe(before);
  expect(roll).not.toHaveBeenCalled();
});

test.each([1, 50, 400])('search tries out no more than a budget of %i turns', async (budget) => {
  const { start, lab } = await tableFor(opening('altar-valley'), 'search', 'search');
  const advance = jest.mocked(engine.advance).mockClear();
  lab.bots.get('search').orders(start, 'red', botOptions('seed', 'red', budget));
  expect(advance.mock.calls.length).toBeLessThanOrEqual(budget);
  expect(advance.mock.calls.length).toBeGreaterThanOrEqual(budget > 50 ? budget / 2 : 0);
});

describe('strength', () => {
  const simulate = (line: string) => json(altar(), 'simulate', 'altar', '--jobs', '1', ...line.split(' '));

  test('random uses every operation, and at least 70% of its orders run', () => {
    const { operations } = simulate('--games 300 --red random --orange random');
    expect(operations.filter(({ ran }) => ran === 0)).toEqual([]);
    for (const side of coin2.sides) {
      const own = operations.filter((each) => each.side === side && each.name !== 'PASS');
      const total = (key: string): number => own.reduce((sum, each) => sum + each[key], 0);
      expect(total('ran') / total('ordered')).toBeGreaterThan(0.7);
    }
  });

  test("RED's doctrine beats pass in at least 95% of games", () => {
    expect(simulate('--games 200 --red doctrine --orange pass').rates.red.low).toBeGreaterThan(0.95);
  });

  test("each side's doctrine does better than random", () => {
    const line = '--games 100 --red random --orange random --compare red=doctrine --compare orange=doctrine';
    const [red, orange] = simulate(line).comparisons;
    expect(red.difference.score.low).toBeGreaterThan(0);
    expect(orange.difference.score.high).toBeLessThan(0);
  });

  test("each side's search does better than doctrine", () => {
    const [red, orange] = simulate('--games 8 --budget 500 --compare red=search --compare orange=search').comparisons;
    expect(red.difference.better).toBeGreaterThan(red.difference.worse);
    expect(orange.difference.worse).toBeGreaterThan(orange.difference.better);
  });
});

describe('coin orders --bot', () => {
  const draft = (folder, ...more: string[]): string =>
    folder.must(0, 'orders', '--side', 'orange', '--bot', 'search', '--budget', '100', ...more);

  test("a draft passes `check`, and depends on neither the other side's file nor the dice", () => {
    const here = altar().in('altar');
    const text = draft(here);
    here.write({ 'turn-01/orange.yaml': text }).must(0, 'check', '--side', 'orange');
    here.write({ 'turn-01/red.yaml': '{{{', 'turn-01/umpire.yaml': 'rolls: {red-1: 6}\n' });
    expect(draft(here.edit('campaign.yaml', 'seed: altar-valley', 'seed: other'))).toBe(text);
  });

  test('--seed varies it', () => {
    const here = altar().in('altar');
    expect(new Set(['a', 'b', 'c'].map((seed) => draft(here, '--seed', seed))).size).toBeGreaterThan(1);
  });

  test('a misspelt bot, or a seed without a bot, is refused', () => {
    const here = altar().in('altar');
    expect(here.must(2, 'orders', '--side', 'red', '--bot', 'serch')).toContain('Did you mean "search"?');
    expect(here.must(2, 'orders', '--side', 'red', '--seed', 'x')).toContain('Add --bot');
  });
});

test('in the balanced scenario, with search on both sides, each side wins and most games last eight turns', () => {
  const folder = new Folder();
  folder.must(0, 'new', 'game', '--scenario', 'balanced');
  // Too few games to show the rates, which docs/lab.md gives; enough to show that a change has tipped the scenario.
  const { results, length } = json(folder, 'simulate', 'game', '--games', '4', '--red', 'search', '--orange', 'search');
  expect(Math.min(results.red, results.orange)).toBeGreaterThan(0);
  expect(length.median).toBeGreaterThanOrEqual(8);
});
