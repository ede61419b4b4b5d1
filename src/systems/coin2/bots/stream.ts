import type { Dice } from '../../../core/dice';
import { numberBelow, type Random } from '../../../core/lab';
import { imaginedDice } from '../rules/turn';
import { DIE } from '../rules/values';

/** A cheap stream that can be started again, so that rival plans meet the same luck. */
export function streamFrom(seed: number): Random {
  let value = seed | 0;
  return () => {
    value = (Math.imul(value, 1664525) + 1013904223) | 0;
    return (value >>> 0) / 2 ** 32;
  };
}

export function diceFrom(luck: Random): Dice {
  return imaginedDice(() => 1 + numberBelow(luck, DIE));
}
