import type { Random } from '../../../core/lab';

/** A whole number from 0 to `count - 1`. */
export function below(random: Random, count: number): number {
  return (random() * count) | 0;
}

export function oneOf<Item>(random: Random, items: readonly Item[]): Item {
  return items[below(random, items.length)];
}
