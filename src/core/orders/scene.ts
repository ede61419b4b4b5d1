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
