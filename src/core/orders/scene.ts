import type { Position, Types } from '../turn';

/** The scene of a game whose orders are judged by a position and by the orders that the side gave before. */
export interface SideScene<T extends Types, Given> extends Position<T> {
  side: T['side'];
  earlier: readonly Given[];
}

export function sideScene<T extends Types, Given>(
  { setup, state }: Position<T>,
  side: T['side'],
  earlier: readonly Given[],
): SideScene<T, Given> {
  return { setup, state, side, earlier };
}

type Reject<Given> = (order: Given, message: string) => void;

/**
 * Builds `OrderBook.gather` for a game whose orders are a plain list. `conflictOf` gives an error message for an order
 * that conflicts with earlier ones.
 */
export function gatherAsListed<T extends Types, Given>(
  conflictOf: (scene: SideScene<T, Given>, order: Given) => string | undefined,
): (position: Position<T>, side: T['side'], orders: readonly Given[], reject: Reject<Given>) => Given[] {
  return (position, side, orders, reject) => {
    const earlier: Given[] = [];
    const scene = sideScene(position, side, earlier);
    for (const order of orders) {
      const conflict = conflictOf(scene, order);
      if (conflict) reject(order, conflict);
      else earlier.push(order);
    }
    return earlier;
  };
}

/**
 * Identifies a failure without its reason and numbers, which a new order may change in a failure that was already
 * there.
 */
function failureKey(failure: object): string {
  return JSON.stringify(failure, (key, value) => (key === 'reason' || typeof value === 'number' ? undefined : value));
}

/** Whether adding `order` causes no new failure. `failures` plays a list of orders and returns what failed. */
export function addsNoFailure<Given>(
  earlier: readonly Given[],
  order: Given,
  failures: (orders: readonly Given[]) => readonly object[],
): boolean {
  const now = failures([...earlier, order]);
  const before = now.length > 0 && earlier.length > 0 ? failures(earlier).map(failureKey) : [];
  return now.length <= before.length && now.every((failure) => before.includes(failureKey(failure)));
}
