import { randomMap } from '../../scripts/lab/random-map';
import { openSeed, SeededDice } from '../../src/core/dice';
import { botOptions } from '../../src/core/lab';
import { toYaml } from '../../src/input/yaml/write';
import { ordersText } from '../../src/lab/bots';
import { playGame } from '../../src/lab/game';
import { emptyTally } from '../../src/lab/tally';
import { coin2 } from '../../src/systems/coin2';
import * as engine from '../../src/systems/coin2/rules/play';
import { play } from '../support/play';
import { altar, arenaFor, commonestShare, opening } from './support';

jest.mock('../../src/systems/coin2/rules/play', () => {
  const actual = jest.requireActual('../../src/systems/coin2/rules/play');
  return { ...actual, advance: jest.fn(actual.advance) };
});

const BOTS = ['pass', 'random', 'doctrine', 'search'];

const written = ({ campaign, state }) => ({ campaign: toYaml(campaign), state: toYaml(state) });

const MAPS = {
  'Altar Valley': opening('altar-valley'),
  'a random map': written(randomMap('test-1', false)),
  'a random map under house rules': written({
    ...randomMap('test-2', true),
    campaign: {
      ...randomMap('test-2', true).campaign,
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
      const arena = await arenaFor(files, bot, bot);
      const { lab } = arena;
      const states = [];
      const resolved = [];
      playGame(arena, 'seed', 60, emptyTally(lab), (position, orders) => {
        const state = coin2.files.writeState(position.setup, position.state);
        const [red, orange] = coin2.sides.map((side) => ordersText(coin2, position, state.turn, side, orders[side]));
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
  const { start, lab } = await arenaFor(opening('altar-valley'), name, name);
  const before = JSON.stringify(start.state);
  const roll = jest.spyOn(SeededDice.prototype, 'rollMany');
  roll.mockClear();
  for (const side of coin2.sides) lab.bots.get(name).orders(start, side, botOptions('seed', side, 200));
  expect(JSON.stringify(start.state)).toBe(before);
  expect(roll).not.toHaveBeenCalled();
});

test.each([1, 50, 400])('search tries out no more than a budget of %i turns', async (budget) => {
  const { start, lab } = await arenaFor(opening('altar-valley'), 'search', 'search');
  const advance = jest.mocked(engine.advance).mockClear();
  lab.bots.get('search').orders(start, 'red', { ...botOptions('seed', 'red', budget), predictable: true });
  expect(advance.mock.calls.length).toBeLessThanOrEqual(budget);
  expect(advance.mock.calls.length).toBeGreaterThanOrEqual(budget > 50 ? budget / 2 : 0);
});

describe.each(['red', 'orange'])("%s's drafts", (side) => {
  test.each(['doctrine', 'search'])("by %s differ: none is more than a quarter of Altar Valley's", async (name) => {
    const { start, lab } = await arenaFor(opening('altar-valley'), name, name);
    expect(commonestShare(lab.bots.get(name), start, side, 24, 150)).toBeLessThanOrEqual(0.25);
  });
});

describe("ORANGE's doctrine, with RED close by and far stronger,", () => {
  const campaign = `system: coin2
spaces:
  town: {kind: province, population: 2, convoy-entry: true, adjacent: [valley]}
  valley: {kind: province, population: 2, adjacent: [hills]}
  hills: {kind: province, population: 2}
units: {A: {strength: 20}, B: {strength: 20}, C: {strength: 20}}
`;
  const red = 'red: {rp: 15, units: {A: {at: town}, B: {at: town}, C: {at: town}}}';

  /** The spaces after ORANGE's orders, if RED passes. */
  async function spacesAfter(orange: string, seed: string) {
    const state = `turn: 1\nmeter: 25\n${red.replaceAll('town}', 'town, sp: 20, status: active}')}\n${orange}\n`;
    const { start, lab } = await arenaFor({ campaign, state }, 'pass', 'doctrine');
    const orders = lab.bots
      .get('doctrine')
      .orders(start, 'orange', { ...botOptions(seed, 'orange'), predictable: true });
    const files = { campaign, state, red: 'turn: 1\noperations: []\nactivate: all\n' };
    return play(coin2, { ...files, orange: ordersText(coin2, start, 1, 'orange', orders) }, 'seed').state.spaces;
  }

  test.each(['a', 'b', 'c'])('leaves no Base without a guard (seed %s)', async (seed) => {
    const spaces = await spacesAfter('orange: {rp: 1}\nspaces: {hills: {oppose: true, underground: {L1: 1}}}', seed);
    expect(Object.values(spaces).filter(({ bases, underground, active }) => bases && !underground && !active)).toEqual(
      [],
    );
  });

  test.each(['a', 'b', 'c'])('makes its last province stronger than all that RED can bring (seed %s)', async (seed) => {
    const { valley } = await spacesAfter(
      'orange: {rp: 8}\nspaces: {valley: {oppose: true, bases: 2, underground: {L1: 2}}}',
      seed,
    );
    // An L2R has 15 SP, and three MUs have 60.
    expect((valley.underground?.L2R ?? 0) + (valley.active?.L2R ?? 0)).toBeGreaterThan(4);
  });
});

describe('coin orders --bot', () => {
  const planner = (folder, ...more: string[]): string =>
    folder.must(0, 'orders', '--side', 'orange', '--bot', 'search', '--budget', '100', ...more);

  test("a draft passes `check`, and depends on neither the other side's file nor the dice", () => {
    const here = altar().in('altar');
    const text = planner(here);
    here.write({ 'turn-01/orange.yaml': text }).must(0, 'check', '--side', 'orange');
    here.write({ 'turn-01/red.yaml': '{{{', 'turn-01/umpire.yaml': 'rolls: {red-1: 6}\n' });
    expect(planner(here.edit('campaign.yaml', 'seed: altar-valley', 'seed: other'))).toBe(text);
  });

  test('--seed varies it', () => {
    const here = altar().in('altar');
    expect(new Set(['a', 'b', 'c'].map((seed) => planner(here, '--seed', seed))).size).toBeGreaterThan(1);
  });

  test('a misspelt bot, or a seed without a bot, is refused', () => {
    const here = altar().in('altar');
    expect(here.must(2, 'orders', '--side', 'red', '--bot', 'serch')).toContain('Did you mean "search"?');
    expect(here.must(2, 'orders', '--side', 'red', '--seed', 'x')).toContain('Add --bot');
  });
});
