import { levelReached, scaleFor } from '../../src/systems/konrad/rules/levels';
import { DEFAULT_RULES, type Rules } from '../../src/systems/konrad/rules/values';

function levels([tank, other, tanksIn, othersIn]: number[], rules: Partial<Rules> = {}): number[] {
  const scale = scaleFor({ tank, other }, { tank: tanksIn, other: othersIn }, { ...DEFAULT_RULES, ...rules });
  return scale.levels.map((step) => step.points);
}

// Attacking tank and other RSUs, then the defender's.
test.each([
  ['the base force against infantry', [1, 1, 0, 1], [200, 400, 600, 1000]],
  ['the base force against tanks', [1, 1, 1, 0], [200, 400, 600, 1000]],
  ['an extra attacking tank RSU', [2, 1, 0, 1], [600, 800, 1000, 1400]],
  ['an extra attacking other RSU', [1, 2, 0, 1], [450, 650, 850, 1250]],
  ['an extra defending tank RSU', [1, 1, 2, 0], [-50, 150, 350, 750]],
  ['an extra defending other RSU', [1, 1, 0, 2], [50, 250, 450, 850]],
  ['800 + 750 - 250 - 450, all cumulative', [3, 4, 2, 3], [1050, 1250, 1450, 1850]],
])('%s', (_, rsus, expected) => {
  expect(levels(rsus)).toEqual(expected);
});

test('swapping a tank RSU for infantry never makes a battle harder for its side', () => {
  for (let tanks = 1; tanks <= 4; tanks++) {
    for (let others = 0; others <= 4; others++) {
      expect(levels([tanks - 1, others + 1, 0, 1])[0]).toBeLessThanOrEqual(levels([tanks, others, 0, 1])[0]);
      expect(levels([1, 1, tanks - 1, others + 1])[0]).toBeGreaterThanOrEqual(levels([1, 1, tanks, others])[0]);
    }
  }
});

test.each<[number[], Partial<Rules>, number]>([
  [[0, 3, 0, 1], {}, 450],
  [[2, 0, 0, 1], {}, 600],
  [[1, 0, 0, 1], { 'short-credit': true }, -50],
  [[0, 2, 0, 1], { 'short-credit': true }, 200],
  [[1, 1, 1, 0], { 'free-defender': 'other' }, 200],
])('%j under %j puts Minor Loss at %i', (rsus, rules, expected) => {
  expect(levels(rsus, rules)[0]).toBe(expected);
});

test.each([
  [199, undefined],
  [200, 'minor-loss'],
  [399, 'minor-loss'],
  [400, 'draw'],
  [599, 'draw'],
  [600, 'minor-victory'],
  [999, 'minor-victory'],
  [1000, 'major-victory'],
])('%i points reach %s', (points, level) => {
  expect(levelReached(scaleFor({ tank: 1, other: 1 }, { tank: 0, other: 1 }, DEFAULT_RULES), points)).toBe(level);
});
