import type { Players } from '../../../core/system';
import type { Konrad, Order } from '../types';

/** Each DSU has its own commander. A promotion is for the commander of the division to order. */
export const players: Players<Konrad, Order> = {
  byPiece: ({ state }, side) =>
    new Map(state.units.filter(({ dsu }) => dsu.side === side).map(({ dsu, commander }) => [dsu.id, commander])),
  pieceOf(order) {
    if (order.kind === 'surrender') return undefined;
    if (order.kind === 'replace') return order.division;
    return order.kind === 'hold' ? order.piece : order.dsu;
  },
};
