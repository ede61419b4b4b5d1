import type { Histogram, Sums } from './tally';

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

/** Student's interval, with his quantile from the first terms of its series. */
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
