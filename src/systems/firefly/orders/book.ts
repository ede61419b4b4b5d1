import { firstOf } from '../../../core/events';
import { type OrderBook, ofKind } from '../../../core/orders/form';
import { holdOrder } from '../../../core/orders/hold';
import { gatherAsListed } from '../../../core/orders/scene';
import { surrender } from '../../../core/orders/surrender';
import { withVerbs } from '../../../core/orders/vocabulary';
import { preview } from '../resolve';
import { areaOf, isRoute, piecesOf } from '../rules/forces';
import { holds } from '../rules/movement';
import type { Firefly, Order, Scene } from '../types';
import { buy } from './buy';
import { found } from './found';
import { grow } from './grow';
import { misplaced, moveOrder } from './move';
import { protect } from './protect';
import { raid } from './raid';
import { AREA, CELL, SQUAD } from './terms';
import { vocabulary } from './vocabulary';

/** A move to where a piece is counts as no order. */
function conflictOf({ state, side, earlier }: Scene, order: Order): string | undefined {
  if ('way' in order && order.way.length > 2) return 'A move covers two links at most. Name no more than two areas.';
  const isPlaced = (each: Order): boolean => 'piece' in each && !('way' in each && holds(piecesOf(state, side), each));
  if (!('piece' in order) || !isPlaced(order)) return undefined;
  const rival = ofKind(earlier, 'move', 'raid', 'hold').find(
    (other) => other.piece === order.piece && other.kind !== order.kind && isPlaced(other),
  );
  return rival && `${order.piece} has both a ${rival.kind} and a ${order.kind}. Keep one.`;
}

export const book: OrderBook<Firefly, Scene, Order> = {
  vocabulary,
  forms: {
    coalition: withVerbs(vocabulary, [
      moveOrder(SQUAD),
      raid,
      protect,
      buy,
      holdOrder(SQUAD, AREA, misplaced),
      surrender,
    ]),
    insurgents: withVerbs(vocabulary, [found, grow, moveOrder(CELL), holdOrder(CELL, AREA, misplaced), surrender]),
  },
  scene(position, side, earlier) {
    const { state } = preview(position, side, ofKind(earlier, 'found', 'grow', 'protect', 'buy'));
    return { setup: position.setup, state, side, earlier };
  },
  runs(scene, order) {
    if (conflictOf(scene, order) || ('way' in order && holds(piecesOf(scene.state, scene.side), order))) return false;
    // Most raids that a menu tries end at no route, which needs no preview.
    if (order.kind === 'raid' && !order.way.some((id) => isRoute(areaOf(scene.setup, id)))) return false;
    return !firstOf(preview(scene, scene.side, [order]).events, 'skipped');
  },
  gather: gatherAsListed(conflictOf),
};
