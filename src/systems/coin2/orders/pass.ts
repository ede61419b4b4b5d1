import type { Turn } from '../rules/turn';
import { operation } from './operation';
import type { PASS } from './types';

export function passIncome({ rules: { income }, side }: Turn): number {
  return side === 'red' ? income['red-pass'] : income['orange-pass'];
}

/** PASS is what happens when nothing runs. */
export const pass = operation<typeof PASS>({
  kind: 'pass',
  shapes: [{ sentence: 'PASS', slots: {} }],
  lesson: () => 'Does nothing in this phase, and earns a little.',
  cost: () => 0,
  price: (turn) => `gains ${passIncome(turn)} RP`,
  run: () => false,
});
