import type { Random } from '../../../core/lab';
import type { Operation } from '../orders/operation';
import { NONE } from '../rules/setup';
import type { Turn } from '../rules/turn';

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

/** As `someSpaces`, for one space or NONE. It builds no list, since random games spend much of their time here. */
export function someSpace(turn: Turn, random: Random, operation: Operation): number {
  const count = turn.state.spaces.length;
  const start = below(random, count);
  for (let space = start; space < count; space++) if (!operation.check?.(turn, space)) return space;
  for (let space = 0; space < start; space++) if (!operation.check?.(turn, space)) return space;
  return NONE;
}
