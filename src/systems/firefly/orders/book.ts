import { firstOf } from '../../../core/events';
import { type OrderBook, ofKind } from '../../../core/orders/form';
import { holdOrder } from '../../../core/orders/hold';
import { gatherAsListed } from '../../../core/orders/scene';
import { surrender } from '../../../core/orders/surrender';
import { noteExposure } from '../rules/depletion';
import { beginTurn, piecesOf } from '../rules/forces';
import { holds, march, planMarches } from '../rules/movement';
import type { Side } from '../rules/values';
import type { Firefly, Order, Position, Scene, Turn } from '../types';
import { buy, buyAssets } from './buy';
import { found, foundCell } from './found';
import { grow, growCell } from './grow';
import { misplaced, moveOrder } from './move';
import { buyProtection, protect } from './protect';
import { raid } from './raid';
import { AREA, CELL, SQUAD } from './terms';

/** New cells come first, so the same orders can grow and move them. Assets are bought once the engagements are known. */
export function spendAndMove(turn: Turn, orders: Partial<Firefly['orders']>): void {
  const { coalition = [], insurgents = [] } = orders;
  for (const order of ofKind(insurgents, 'found')) foundCell(turn, order);
  for (const order of ofKind(insurgents, 'grow')) growCell(turn, order);
  for (const order of ofKind(coalition, 'protect')) buyProtection(turn, order);
  noteExposure(turn);
  march(turn, [
    ...planMarches(turn, 'coalition', ofKind(coalition, 'move', 'raid')),
    ...planMarches(turn, 'insurgents', ofKind(insurgents, 'move')),
  ]);
}

/** One side's orders, played as if the enemy stood still and every asset were needed. */
export function rehearse(position: Position, side: Side, orders: readonly Order[]): Turn {
  const turn = beginTurn(position);
  spendAndMove(turn, { [side]: orders });
  for (const order of ofKind(orders, 'buy')) buyAssets(turn, order, true);
  return turn;
}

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
  forms: {
    coalition: [moveOrder(SQUAD), raid, protect, buy, holdOrder(SQUAD, AREA, misplaced), surrender],
    insurgents: [found, grow, moveOrder(CELL), holdOrder(CELL, AREA, misplaced), surrender],
  },
  scene(position, side, earlier) {
    const { state } = rehearse(position, side, ofKind(earlier, 'found', 'grow', 'protect', 'buy'));
    return { setup: position.setup, state, side, earlier };
  },
  runs(scene, order) {
    if (conflictOf(scene, order) || ('way' in order && holds(piecesOf(scene.state, scene.side), order))) return false;
    return !firstOf(rehearse(scene, scene.side, [order]).events, 'skipped');
  },
  gather: gatherAsListed(conflictOf),
};
