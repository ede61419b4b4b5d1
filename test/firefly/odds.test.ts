import type { OddsOptions } from '../../src/core/odds';
import { questions } from '../../src/systems/firefly/odds';
import { depletionChance, supplyChances } from '../../src/systems/firefly/rules/chances';
import { DEFAULT_RULES, type Rules } from '../../src/systems/firefly/rules/values';
import { run, type Scene } from './valley';

const VERSION_1: Rules = { ...DEFAULT_RULES, 'supply-version': 1 };

function near(...chances: number[]): unknown[] {
  return chances.map((chance) => expect.closeTo(chance, 12));
}

test('version 1 is the chance of sixes', () => {
  expect(supplyChances(VERSION_1, [2], 0, 0).levels).toEqual(near(25 / 36, 10 / 36, 1 / 36));
  expect(supplyChances(VERSION_1, [2, 3], 0, 0).disrupted).toBeCloseTo(1 - (5 / 6) ** 5, 12);
});

test('version 2, one die against a d8: a 4, 5 or 6 stands against 3, 4 or 5 faces', () => {
  expect(supplyChances(DEFAULT_RULES, [1], 1, 0).levels).toEqual(near(36 / 48, 12 / 48, 0));
  expect(supplyChances({ ...DEFAULT_RULES, pairing: 'by-count' }, [1], 1, 0).disrupted).toBeCloseTo(
    (1 / 2) * (3 / 8),
    12,
  );
});

test('version 2, three dice against two, agrees with trying every pairing of every throw', () => {
  const counts = [0, 0, 0];
  const throws = 6 ** 3 * 8 ** 2;
  for (let n = 0; n < throws; n += 1) {
    const attacks = [1, 6, 36].map((unit) => (Math.floor(n / unit) % 6) + 1).filter((face) => face >= 4);
    const [x, y] = [216, 1728].map((unit) => (Math.floor(n / unit) % 8) + 1);
    const one = attacks.some((face) => face <= x || face <= y);
    const two = attacks.some((a, i) => attacks.some((b, j) => i !== j && a <= x && b <= y));
    counts[Math.min(2, attacks.length - Number(one) - Number(two))] += 1;
  }
  expect(supplyChances(DEFAULT_RULES, [3], 2, 0).levels).toEqual(near(...counts.map((count) => count / throws)));
});

test('roads are rolled apart, and a low level holds while it is disrupted', () => {
  expect(supplyChances(DEFAULT_RULES, [1, 1], 1, 0).levels).toEqual(near(9 / 16, 6 / 16, 1 / 16));
  expect(supplyChances(DEFAULT_RULES, [1], 1, 2).levels).toEqual(near(3 / 4, 0, 1 / 4));
});

test.each([
  ['d6', 1, 1 / 2],
  ['d8', 2, 39 / 64],
  ['d10', 1, 3 / 10],
  ['d12', 3, 37 / 64],
] as const)('a %s squad with %i casualties', (die, rolls, chance) => {
  expect(depletionChance(die, rolls)).toBeCloseTo(chance, 12);
});

describe('the questions', () => {
  function ask(name: string, options: Record<string, number>, scene: Scene = {}): unknown {
    const asked: OddsOptions = {
      text: () => undefined,
      integer: (option) => options[option],
      has: (option) => option in options,
      refuse: (message) => {
        throw new Error(message);
      },
    };
    return questions.find((question) => question.name === name)?.answer(run(scene).input, asked).data;
  }

  test('supply sets both versions side by side, whichever the campaign plays', () => {
    const variants = [
      { version: 1, disrupted: expect.closeTo(1 / 6, 12) },
      { version: 2, protection: 2, cost: 4, disrupted: expect.closeTo((9 + 16 + 25) / 64 / 6, 12) },
    ];
    expect(ask('supply', { cells: 1, protection: 1 }, { rules: { 'supply-version': 1 } })).toMatchObject({ variants });
    expect(ask('supply', { protection: 1 })).toMatchObject({ rows: [{ cells: 1, variants }, {}, {}, {}, {}, {}] });
  });

  test('--now counts the unguarded cells on the roads', () => {
    const scene: Scene = {
      supply: 'Normal',
      squads: { A: 'mill' },
      cells: { G1: ['ford', 2], G2: ['mill', 1], G3: ['hill', 3] },
    };
    expect(ask('supply', { now: 1 }, scene)).toMatchObject({ roads: [2], from: 'Normal' });
    expect(() => ask('supply', { now: 1, cells: 2 })).toThrow('Leave out --cells');
  });

  test('depletion covers every quality', () => {
    const [d6, d8, d10, d12] = near(3 / 6, 3 / 8, 3 / 10, 3 / 12);
    expect(ask('depletion', { casualties: 1 })).toEqual({ rows: [{ casualties: 1, depleted: { d6, d8, d10, d12 } }] });
  });
});
