import type { OddsOptions } from '../../src/core/odds';
import type { TurnInput } from '../../src/core/turn';
import { orderTemplate } from '../../src/engine/order-sheet';
import { sangin } from '../../src/systems/sangin';
import type { Sangin } from '../../src/systems/sangin/types';
import { fight, playFiles, type Skirmish } from './support';

const { files, views } = sangin;
const strict = {
  add(path: unknown, message: unknown): void {
    throw new Error(`${path}: ${message}`);
  },
};
const V = {
  side: 'blue',
  seats: { driver: 1, passenger: 1 },
  'top-speed': 3,
  acceleration: 2,
  braking: 1,
  'from-moving': { spot: 0, shoot: -5 },
  'at-moving': { spot: 0, shoot: -5 },
};

function inputOf(skirmish: Skirmish): TurnInput<Sangin> {
  return fight(skirmish).input as TurnInput<Sangin>;
}

describe('bad input', () => {
  test.each<[string, Skirmish]>([
    ['There is no figure "Q"', { blue: { A: [{ spot: 'Q' }] } }],
    ['Z is in the other force', { blue: { Z: ['aim'] } }],
    ['cannot do this to itself', { blue: { A: [{ shoot: 'A' }] } }],
    ['Did you mean "Pistol"', { blue: { A: [{ shoot: { at: 'Z', with: 'pistl' } }] } }],
    ['more than one action', { blue: { A: [{ spot: 'Z', shoot: 'Z' }] } }],
    ['Give A that skill', { cards: { A: { skills: { spot: 50 } } } }],
    ['There is no armour', { cards: { A: { armour: 'mithril' } } }],
    ['Only Single Shot weapons are counted', { cards: { A: { weapons: { type: 'smg', count: 2 } } } }],
    ['No figure has "side: red"', { cards: { Y: { side: 'blue' }, Z: { side: 'blue' } } }],
    ['is given twice', { sight: { A: { Z: 3 }, Z: { A: 4 } } }],
    ['is an end of this line', { sight: { A: { Z: { range: 3, near: 'Z' } } } }],
    ['A has no hmg', { figures: { A: { spent: { hmg: 1 } } } }],
    ["is not an action's name", { umpire: { moves: { A: 'unchanged' } } }],
  ])('%s', (message, skirmish) => {
    expect(() => fight(skirmish)).toThrow(message);
  });
});

test('ids such as 101 and __proto__ survive a round', () => {
  const card = 'initiative: 1, skills: {spot: 200}';
  const played = playFiles({
    campaign: `{format: 3, system: sangin, seed: s, figures: {__proto__: {side: blue, ${card}}, 101: {side: red, ${card}}}}`,
    state: '{turn: 1, sight: {101: {__proto__: 4}}}',
    blue: '{turn: 1, activations: {__proto__: {spot: 101}}}',
    red: 'turn: 1',
    umpire: {},
  });
  expect(Object.keys(played.file.figures ?? {})).toEqual(['__proto__', '101']);
  expect(played.figure('101').spotted).toBe('contact');
});

test('a side is told of the enemies in sight, nearest first, but never of one that it has not detected', () => {
  const figures = { Y: { spotted: 'contact' }, Z: { spotted: 'engaged' } };
  const sight = { A: { Y: 12, Z: 10 } };
  expect(views.forces(inputOf({ sight, figures }), 'blue')).toContain(
    '  enemies in sight: Z at 10" (Engaged), Y at 12" (Contact)',
  );
  for (const spotted of ['covert', 'hidden', 'undetected']) {
    const input = inputOf({ sight, figures: { ...figures, Z: { spotted } }, state: { unmeasured: { sight: 'B' } } });
    const sheet = orderTemplate(sangin, { ...input, file: { turn: 1 } }, 'blue', 'Test');
    expect([/\bY\b/.test(sheet), /\bZ\b/.test(sheet)]).toEqual([true, false]);
  }
});

test('a first state that says nothing of a figure leaves its sight and cover to be asked', () => {
  const played = fight({ campaign: { 'first-state': undefined }, blue: { A: [{ spot: 'Z' }], B: [{ spot: 'Z' }] } });
  expect(played.requests[0].what).toBe('the line of sight from B to Z (B-1)');
  expect([...played.input.state.unmeasured.cover]).toEqual(['B', 'Y']);
});

test('a receipt warns of what fails even with perfect dice, but not of what a move may mend', () => {
  const input = inputOf({
    umpire: { moves: { 'A-3': 'unseen' } },
    blue: { A: [{ shoot: 'Z' }, { spot: 'Y' }, { move: 'on' }, { spot: 'Y' }, { move: { to: 'on', ap: 3 } }] },
  });
  expect(views.receipt(input, 'blue', input.orders.blue).warnings).toEqual([
    expect.stringContaining('no spot check on Z has passed'),
    expect.stringContaining('Y is out of sight'),
    expect.stringContaining('it costs 3 AP, with 1 left'),
  ]);
});

test('the chronicle names its subjects and marks failures', () => {
  const played = fight({ blue: { A: [{ shoot: 'Y' }] } });
  const { setup } = played.input as TurnInput<Sangin>;
  expect(views.chronicle(setup, played.of('skipped'))).toEqual([
    { text: 'A cannot SHOOT at Y: Y is out of sight.', about: ['A', 'Y'], failed: true },
  ]);
});

test('subjects and measures', () => {
  const input = inputOf({ cards: { A: { name: 'Sgt A' } }, figures: { A: { suppression: 30 }, Z: { wound: 'kia' } } });
  expect(views.subjects(input.setup).find('sgt a')).toBe('A');
  expect(views.measures(input).map((measure) => measure.value)).toEqual([2, 30, 0, 1, 0, 0]);
});

test('a state is carried over to a campaign that has lost a figure, a weapon, a vehicle and the night', () => {
  const before = inputOf({
    campaign: { vehicles: { V }, night: { conditions: { dusk: { spot: -5, shoot: -5 } } } },
    cards: { X: { side: 'red', initiative: 1, skills: { spot: 1 } } },
    figures: { A: { in: 'V' }, B: { spent: { 'assault-rifle': 2 } } },
    sight: { V: { Z: { range: 9, near: 'X' } }, X: { B: 3 } },
    state: { light: 'dusk' },
  });
  const { setup } = inputOf({ cards: { B: { weapons: 'smg' } } });
  const { file, notes } = files.carryOver(before.setup, setup, files.writeState(before.setup, before.state));
  expect(file.sight).toEqual({ A: { Z: 9 } });
  expect(notes).toHaveLength(4);
  expect(files.readState(setup, file, strict).figures.get('B')?.spent.size).toBe(0);
});

describe('odds wounds', () => {
  async function ask(options: Record<string, string>): Promise<unknown> {
    const asked: OddsOptions = {
      text: (name) => options[name],
      integer: (name) => (name in options ? Number(options[name]) : undefined),
      has: (name) => name in options,
      refuse(message) {
        throw new Error(message);
      },
    };
    const [question] = await sangin.odds();
    return Object.values((question.answer(inputOf({}), asked).data as { wounds: object }).wounds);
  }

  test.each<[Record<string, string>, number[]]>([
    [{ weapon: 'assault rifle' }, [0.2, 0.3, 0.2, 0.2, 0.1]],
    // Half Plate Hit, half one token.
    [{ weapon: 'pistol', armour: 'body-armour' }, [0.5, 0.3, 0.1, 0.05, 0.05]],
    // Saves on 7: 49% Plate Hit, 42% one token, 9% two.
    [{ weapon: 'smg', armour: 'body-armour' }, [0.487, 0.293, 0.109, 0.06, 0.051]],
    [{ weapon: 'lmg', hits: '2' }, [0.1, 0, 0.3, 0.3, 0.3]],
    [{ weapon: 'shotgun', range: '30' }, [0.3, 0.4, 0.1, 0.1, 0.1]],
    [{ weapon: 'hand-grenade', 'from-blast': '8' }, [0.3, 0.4, 0.1, 0.1, 0.1]],
  ])('%j', async (options, chances) => {
    expect(await ask(options)).toEqual(chances);
  });

  test('it refuses ?? cells and shots out of range', async () => {
    await expect(ask({ weapon: 'law' })).rejects.toThrow('??');
    await expect(ask({ weapon: 'pistol', range: '26' })).rejects.toThrow('0 to 25"');
  });
});

test('a detected figure is not warned that an enemy on an unmeasured line is out of sight', () => {
  const skirmish = { figures: { A: { spotted: 'contact' } }, sight: {}, state: { unmeasured: 'all' } };
  const input = inputOf({ ...skirmish, blue: { A: [{ spot: 'Z' }] } });
  expect(views.receipt(input, 'blue', input.orders.blue).warnings).toEqual([]);
});

test("a side's template grows in step with the forces", () => {
  const lengthFor = (count: number) => {
    const ids = Array.from({ length: count }, (_, index) => `F${100 + index}`);
    const cards = Object.fromEntries(ids.map((id) => [id, { side: 'blue', initiative: 1, skills: { spot: 50 } }]));
    const input = inputOf({ cards, state: { unmeasured: 'all' } });
    return orderTemplate(sangin, { ...input, file: { turn: 1 } }, 'blue', 'Test').length;
  };
  expect(lengthFor(32)).toBeLessThan(2 * lengthFor(16));
});

test('a menu lists at most 100 choices, and says that there are others', () => {
  const ids = Array.from({ length: 120 }, (_, index) => `F${100 + index}`);
  const cards = Object.fromEntries(ids.map((id) => [id, { side: 'blue', initiative: 1, skills: { spot: 50 } }]));
  const template = orderTemplate(sangin, { ...inputOf({ cards }), file: { turn: 1 } }, 'blue', 'Test');
  // A and B come first.
  expect(template.replace(/\n# +/g, ' ')).toContain(`A, B, ${ids.slice(0, 98).join(', ')} and others`);
});
