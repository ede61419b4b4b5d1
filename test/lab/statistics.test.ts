import { lead, mean, proportion, quantile } from '../../src/lab/statistics';

test("Wilson's interval", () => {
  const { low, high } = proportion(81, 263);
  expect([low, high]).toEqual([0.2553, 0.3662]);
  // With no hit, the upper end is z² / (n + z²).
  expect(proportion(0, 20)).toEqual({ value: 0, low: 0, high: 0.1611 });
});

test("Student's interval for 1 to 10 is 5.5 ± 2.262 × 3.028 / √10", () => {
  const { value, low, high } = mean([55, 385], 10);
  expect(value).toBe(5.5);
  expect(low).toBeCloseTo(3.334, 2);
  expect(high).toBeCloseTo(7.666, 2);
  expect(mean([6, 14], 3)).toEqual({ value: 2, low: null, high: null });
});

test('a lead of 30 to 10 in 98 games is centred on 20/100, and its variance is (0.42 - 0.2²) / 100', () => {
  const { value, low, high } = lead(30, 10, 98);
  expect(value).toBeCloseTo(20 / 98, 4);
  expect(low).toBeCloseTo(0.2 - 1.96 * Math.sqrt(0.0038), 3);
  expect(high).toBeCloseTo(0.2 + 1.96 * Math.sqrt(0.0038), 3);
  expect(lead(5, 0, 5).high).toBe(1);
});

test('quantiles of 1, 1, 4, 4, 4, 5', () => {
  expect([0.1, 0.5, 0.9].map((share) => quantile([0, 2, 0, 0, 3, 1], share))).toEqual([1, 4, 5]);
});
