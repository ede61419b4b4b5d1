import type { Random } from '../../../core/lab';
import type { Operation } from '../operations/operation';
import { NONE } from '../setup';
import type { Turn } from '../turn';

/** A whole number from 0 to `count - 1`. */
export function below(random: Random, count: number): number {
  return (random() * count) | 0;
}

export function oneOf<Item>(random: Random, items: readonly Item[]): Item {
  return items[below(random, items.length)];
}

/** Up to `most` spaces where an operation is legal, looking round the map from a random start. */
export function someSpaces(turn: Turn, random: Random, operation: Operation, most: number): number[] {
  const count = turn.state.spaces.length;
  const found: number[] = [];
  let space = below(random, count);
  for (let left = count; left > 0 && found.length < most; left--) {
    if (!operation.check?.(turn, space)) found.push(space);
    space = space + 1 === count ? 0 : space + 1;
  }
  return found;
}

/** One space where an operation is legal, or NONE. */
export function someSpace(turn: Turn, random: Random, operation: Operation): number {
  return someSpaces(turn, random, operation, 1)[0] ?? NONE;
}
