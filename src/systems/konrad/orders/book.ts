import { ofType } from '../../../core/events';
import type { Form, OrderBook } from '../../../core/orders/form';
import { holdOrder } from '../../../core/orders/hold';
import { ofKind } from '../../../core/orders/kinds';
import { sideScene } from '../../../core/orders/scene';
import { surrender } from '../../../core/orders/surrender';
import type { Event } from '../events';
import { joinBattles } from '../rules/battle';
import { newDay } from '../rules/day';
import { activateAtDawn } from '../rules/mech';
import { moveSide } from '../rules/movement';
import type { Side } from '../rules/values';
import type { Konrad, Order, Position, Scene } from '../types';
import { allot, attach } from './attach';
import { misplaced, move } from './move';
import { nightAttack } from './night-attack';
import { replace, replaceDivisions } from './replace';
import { reserve, strangerIn } from './reserve';
import { isFriendly, retreat } from './retreat';
import { dsuOf, SECTOR } from './terms';

/** What one side's orders would do if the enemy stood still, leaving out the battles' results. */
export function rehearse(position: Position, side: Side, orders: readonly Order[]): Event[] {
  const day = newDay(position, { german: [], soviet: [], [side]: orders });
  const allotment = allot(position, orders);
  activateAtDawn(day);
  for (const night of [false, true]) {
    moveSide(day, side, night);
    joinBattles(day, night, allotment, new Map());
  }
  replaceDivisions(day);
  return [...day.events, ...allotment.skipped];
}

/** Why `order` cannot be understood beside the side's `others`. */
function conflictOf({ setup }: Position, order: Order, others: readonly Order[]): string | undefined {
  if (order.kind === 'reserve') return strangerIn(setup, order);
  const moves = order.kind === 'hold' && ofKind(others, 'move').some(({ dsu }) => dsu === order.piece);
  return moves ? `${order.piece} is told both to hold and to move. Keep one.` : undefined;
}

/** How many of these orders would fail or be turned away. */
function failures(scene: Scene, orders: readonly Order[]): number {
  const conflicts = orders.filter((order) => conflictOf(scene, order, orders));
  return conflicts.length + ofType(rehearse(scene, scene.side, orders), 'skipped').length;
}

function formsOf(side: Side): Form[] {
  const promotion = side === 'soviet' ? [replace] : [];
  const ofDsus = [move, nightAttack, reserve, attach, retreat].map((declare) => declare(side));
  return [...ofDsus, ...promotion, holdOrder(dsuOf(side), SECTOR, misplaced), surrender];
}

export const book: OrderBook<Konrad, Scene, Order> = {
  forms: { german: formsOf('german'), soviet: formsOf('soviet') },
  scene: sideScene,
  runs(scene, order) {
    const { earlier } = scene;
    // A sentence may leave the DSU of a reserve to be worked out, but an order is not whole without it.
    if ('dsu' in order && order.dsu === undefined) return false;
    if (order.kind === 'retreat' && !order.sectors.every((id) => isFriendly(scene, id))) return false;
    const isSecondMove = order.kind === 'move' && ofKind(earlier, 'move').some(({ dsu }) => dsu === order.dsu);
    if (isSecondMove) return false;
    const failed = failures(scene, [...earlier, order]);
    return failed === 0 || failed <= failures(scene, earlier);
  },
  gather(position, _, orders, reject) {
    for (const order of orders) {
      const conflict = conflictOf(position, order, orders);
      if (conflict) reject(order, conflict);
    }
    return orders;
  },
};
