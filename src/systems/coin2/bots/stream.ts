import type { Random } from '../../../core/lab';

/** A cheap stream that can be started again, so that rival plans meet the same luck. */
export function streamFrom(seed: number): Random {
  let value = seed | 0;
  return () => {
    value = (Math.imul(value, 1664525) + 1013904223) | 0;
    return (value >>> 0) / 2 ** 32;
  };
}
