/** How often each whole number occurred. Holes are zero. */
export type Histogram = number[];

/** The sum of some numbers, and of their squares. */
export type Sums = [sum: number, squares: number];

/** An estimate with its 95% confidence interval. A mean of fewer than five games has none. */
export interface Estimate {
  value: number;
  low: number | null;
  high: number | null;
}

const Z = 1.959964;
const FEWEST = 5;

export function rounded(value: number): number {
  return Number(value.toFixed(4));
}

function around(value: number, centre: number, margin: number): Estimate {
  return { value: rounded(value), low: rounded(centre - margin) + 0, high: rounded(centre + margin) };
}

/** Wilson's score interval, which also holds near 0% and 100%. */
export function proportion(hits: number, count: number): Estimate {
  const widened = count + Z ** 2;
  const margin = (Z * Math.sqrt((hits * (count - hits)) / count + Z ** 2 / 4)) / widened;
  return around(hits / count, (hits + Z ** 2 / 2) / widened, margin);
}

/** One share of the games less another. Bonett and Price's interval, which also holds where either is 0%. */
export function lead(first: number, second: number, count: number): Estimate {
  const [a, b] = [(first + 1) / (count + 2), (second + 1) / (count + 2)];
  const margin = Z * Math.sqrt((a + b - (a - b) ** 2) / (count + 2));
  const [low, high] = [Math.max(-1, a - b - margin), Math.min(1, a - b + margin)];
  return around((first - second) / count, (low + high) / 2, (high - low) / 2);
}

/** Student's t interval. The quantile is approximated by the first terms of its series. */
export function mean([sum, squares]: Sums, count: number): Estimate {
  const value = sum / count;
  if (count < FEWEST) return { value: rounded(value), low: null, high: null };
  const free = count - 1;
  const t = Z + 2.37227 / free + 2.8225 / free ** 2 + 2.55585 / free ** 3;
  return around(value, value, t * Math.sqrt(Math.max(0, squares - sum * value) / free / count));
}

export function countOf(histogram: Histogram): number {
  return histogram.reduce((total, count) => total + count, 0);
}

export function sumsOf(histogram: Histogram): Sums {
  return histogram.reduce<Sums>(
    ([sum, squares], count, value) => [sum + count * value, squares + count * value ** 2],
    [0, 0],
  );
}

/** The least value that this share of all, or more, do not exceed. */
export function quantile(histogram: Histogram, share: number): number {
  let left = share * countOf(histogram);
  return histogram.findIndex((count = 0) => {
    left -= count;
    return count > 0 && left <= 0;
  });
}
