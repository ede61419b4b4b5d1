import fc from 'fast-check';
import { fieldName } from '../../src/core/field-names';
import type { OddsOptions } from '../../src/core/odds';
import { yunnah } from '../../src/systems/yunnah';
import { SIDES, SITES } from '../../src/systems/yunnah/rules/values';
import { eventsOf, GARRISON, type Given, platoons, REBELS, RUIN, roster, strike, week } from './support';

const { views, files } = yunnah;

describe('receipts', () => {
  const warnings = (side: 'rebels' | 'garrison', given: Given): string => {
    const { input } = week(given);
    return views.receipt(input, side, input.orders[side]).warnings.join('\n');
  };

  test.each<['rebels' | 'garrison', Given, string]>([
    ['rebels', { rebels: { attack: { target: 'palace' } } }, 'takes 7 initiative'],
    ['rebels', { rebels: { attack: { target: 'mines' }, train: true } }, 'not a week of inaction'],
    ['rebels', { rebels: { recon: { unit: 'marauder', target: 'mines' } } }, 'MP of 6, and it has 4'],
    [
      'rebels',
      { rebels: { sabotage: { mines: 1 } }, targets: { mines: RUIN } },
      'that takes 1 platoon, with 0 to hand',
    ],
    ['rebels', { rebels: { sabotage: { mines: 1 } } }, 'there is nothing to sabotage'],
    [
      'rebels',
      { rebels: { attack: { target: 'starport' }, buy: { model: 'po' } } },
      "The week's events may change that.",
    ],
    ['garrison', { garrison: { informant: true } }, 'fall without a fight, unless the informant delivers'],
    ['garrison', { garrison: { deploy: { starport: 'po' } } }, 'the Geothermal Plant, the PR Building and the Mines'],
    ['garrison', { garrison: { operation: 'cull-the-unrest' } }, 'the Rebels pick the mission'],
    ['garrison', { garrison: { park: 'po' } }, 'ruling park-reserves'],
    [
      'garrison',
      { garrison: { informant: true, buy: { model: 'po' } }, garrisonState: { credits: 1_000_000 } },
      'with 900,000 in hand',
    ],
  ])('warn the %s of %j', (side, given, warning) => {
    expect(warnings(side, given)).toContain(warning);
  });

  test('have nothing to say against sound orders', () => {
    expect(warnings('rebels', { rebels: { attack: { target: 'mines', artillery: true } } })).toBe('');
  });
});

test('the chronicle follows a unit, and marks what failed', () => {
  const { input, events } = strike({ target: 'starport' }, { destroyed: 'po' }, { rebels: { train: true } });
  const entries = views.chronicle(input.setup, events);
  expect(entries.filter(({ about }) => about.includes('po'))).toHaveLength(2);
  expect(entries.filter(({ failed }) => failed).map(({ text }) => text)).toEqual([
    'The Rebels cannot train: this is not a week of inaction.',
  ]);
  expect(views.subjects(input.setup).find('PR building')).toBe('pr-building');
});

test('fields and measures', () => {
  const { input } = week();
  const paths = [
    ['initiative'],
    ['rebels', 'cargo'],
    ['garrison', 'units', 'po', 'repair'],
    ['targets', 'mines', 'damage'],
  ];
  expect(
    paths.map((path) => fieldName(views.fieldNames, path, (id) => views.subjects(input.setup).nameOf(id) ?? id)),
  ).toEqual(['initiative', 'tons of cargo of the rebels', 'weeks of repair of po', 'buildings lost at the Mines']);
  expect(views.measures(input).map(({ value }) => value)).toEqual([3, 180, 276, 200_000, 1_500_000]);
});

describe('odds', () => {
  const ask = async (name: string, options: Record<string, string> = {}): Promise<unknown> => {
    const asked: OddsOptions = {
      text: (option) => options[option],
      integer: (option) => (option in options ? Number(options[option]) : undefined),
      has: (option) => option in options,
      refuse: (message) => {
        throw new Error(message);
      },
    };
    return (await yunnah.odds()).find((question) => question.name === name)?.answer(week().input, asked).data;
  };

  test('recon: 26 of 36 rolls are 6 or more, and a probe is sure', async () => {
    const scouts = [
      { unit: 'locust', ways: 26, of: 36 },
      { unit: 'raven', chance: 1 },
    ];
    expect(await ask('recon')).toMatchObject({ scouts });
    await expect(ask('recon', { unit: 'marauder' })).rejects.toThrow('cannot scout');
  });

  test('sabotage: each attempt halves the chance of failure', async () => {
    expect(await ask('sabotage')).toMatchObject([0.5, 0.75, 0.875, 0.9375].map((chance) => ({ chance })));
  });

  test.each([
    ['0.5', 3],
    ['1', 3],
    ['1.5', 2],
    ['2', 2],
    ['3', 1],
    ['8', 1],
  ])('loyalty at initiative %s: %d in 6', async (initiative, ways) => {
    expect(await ask('loyalty', { initiative })).toMatchObject({ ways, of: 6 });
  });
});

test('any week reads back, accounts for every point and credit, and is told in full', () => {
  const site = fc.constantFrom(...SITES);
  const some = <Shape extends object>(shape: Shape): fc.Arbitrary<Record<string, unknown>> =>
    fc.record(shape, { requiredKeys: [], noNullPrototype: true });
  const flag = fc.boolean();
  const weeks = fc.record({
    initiative: fc.integer({ min: -12, max: 16 }).map((halves) => halves / 2),
    targets: some({
      starport: fc.constant(RUIN),
      'geothermal-plant': fc.constant(RUIN),
      mines: fc.constant({ damage: 2 }),
    }),
    rebels: some({
      sabotage: fc.record({ starport: fc.nat(3), mines: fc.nat(2) }, { noNullPrototype: true }),
      attack: fc.record({
        target: fc.constantFrom('garrison', ...SITES),
        artillery: flag,
        uprising: flag,
        'hot-drop': flag,
      }),
      train: some({ extra: fc.nat(6), srm: fc.nat(4), mg: fc.nat(4) }),
      'defensive-artillery': flag,
    }),
    garrison: some({
      deploy: site.map((target) => ({ [target]: ['po', 'wasp'] })),
      informant: flag,
      operation: fc.constantFrom('search-and-destroy', 'cull-the-unrest', 'emergency-evacuation'),
      rebuild: fc.uniqueArray(site),
      buy: fc.nat(3).map((count) => ({ model: 'po', count })),
    }),
  });
  const results = fc.record({
    winner: fc.constantFrom('rebels', 'garrison', 'draw'),
    destroyed: fc.subarray([...REBELS, ...GARRISON]),
    'held-turns': fc.constant(0),
    damage: fc.constant(0),
    buildings: fc.constant(0),
  });
  const property = fc.property(weeks, flag, results, (orders, isBold, result) => {
    const given = {
      ...orders,
      rebels: {
        sabotage: 'none',
        'defensive-artillery': false,
        'if-hunted': isBold ? 'fight' : 'flee',
        ...orders.rebels,
      },
      garrison: { 'if-attacked': isBold ? 'stand-up' : 'defend', ...orders.garrison },
      rebelState: { units: roster(REBELS, platoons('rifle', 'mg')) },
    };
    const first = week(given);
    const battles = Object.fromEntries(eventsOf(first, 'briefed').map(({ briefing }) => [briefing.battle, result]));
    const played = week({ ...given, umpire: { battles } });
    const { state, input, outcome } = played;
    const total = (events: { amount: number }[]): number => events.reduce((sum, { amount }) => sum + amount, 0);
    expect(state.initiative).toBeCloseTo(orders.initiative + total(eventsOf(played, 'initiative')));
    for (const side of SIDES) {
      expect(state[side].credits).toBe(
        input.state[side].credits + total(eventsOf(played, 'credits').filter((event) => event.side === side)),
      );
      expect(state[side].credits).toBeGreaterThanOrEqual(0);
    }
    const read = files.readState(input.setup, state, { add: () => expect('a problem').toBe('none') });
    expect(played.hidden ? yunnah.secrecy.restore(read, played.hidden.values) : read).toEqual(outcome.state);
    const receipts = SIDES.map((side) => views.receipt(input, side, input.orders[side]));
    const shown = views.position({ setup: input.setup, state: outcome.state });
    expect(JSON.stringify([played.report, first.papers, receipts, shown])).not.toMatch(/undefined|NaN|\[object/);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test.each([
  ['garrison', { hide: 'po' }, /HIDE .*, if the informant delivers/],
  ['garrison', { park: 'po' }, /PARK .*, if another target is attacked/],
  ['garrison', { rebuild: 'starport' }, /REBUILD the Starport, if the week passes without combat/],
  ['rebels', { sabotage: { starport: 1 } }, /SABOTAGE .*, if the Garrison rebuilds it/],
  ['rebels', { 'defensive-artillery': true }, /ARTILLERY, if the Garrison launches an operation/],
])('the receipt of the %s says when %j takes effect', (side, orders, condition) => {
  const { input } = week({ [side]: orders });
  expect(JSON.stringify(views.receipt(input, side, input.orders[side]).blocks)).toMatch(condition);
});

test('a hold on the Palace that nobody entered is not reported as 0 turns', () => {
  const { report } = strike({ target: 'palace', uprising: true }, { winner: 'garrison' }, { initiative: 7 });
  expect(report).toContain('Rebel infantry did not hold the Palace for 5 turns in a row.');
  expect(report).not.toContain('0 turns');
});
