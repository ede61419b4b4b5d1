import type { Dice } from '../../../core/dice';
import type { OrderBook } from '../../../core/orders/form';
import { sideScene } from '../../../core/orders/scene';
import { surrender } from '../../../core/orders/surrender';
import type { Event } from '../events';
import { resolve } from '../resolve';
import { sideOf } from '../rules/figures';
import type { Side } from '../rules/values';
import type { Position, Sangin, Umpire } from '../types';
import { ACTION_FORMS, whyNotAction } from '.';
import { live } from './live';
import type { Scene } from './terms';
import type { Action, Orders, SideOrder } from './types';

export const NO_ORDERS: Orders = { activations: new Map(), live: false, surrender: false };

/** The best face of every die is 1. */
const LUCKY: Dice = { roll: () => 1, rollMany: (_, count) => Array(count).fill(1), isGiven: () => false };
const NONE = new Map<never, never>();
const REHEARSAL: Umpire = { actions: NONE, table: NONE, moves: NONE, blasts: NONE, modifiers: NONE, rehearsal: true };

/** What goes wrong with a side's actions when every die is at its best and the enemy holds still. */
export function rehearse({ setup, state }: Position, side: Side, { activations }: Orders): Event[] {
  const orders = { blue: NO_ORDERS, red: NO_ORDERS, [side]: { ...NO_ORDERS, activations } };
  return resolve({ setup, state, orders, umpire: REHEARSAL }, LUCKY).events.filter(
    (event) => event.type === 'skipped' || event.type === 'unused' || (event.type === 'out-of-action' && event.ordered),
  );
}

function gather(
  position: Position,
  side: Side,
  orders: readonly SideOrder[],
  reject: (order: SideOrder, message: string) => void,
): Orders {
  const lists = new Map<string, Action[]>();
  for (const order of orders) {
    if (!('figure' in order)) continue;
    const { figure } = order;
    const list = lists.get(figure) ?? [];
    const message =
      sideOf(position, figure) === side
        ? whyNotAction(order, list.length)
        : `${figure} is in the other force. Give orders only to your own figures.`;
    if (message) reject(order, message);
    else lists.set(figure, [...list, order]);
  }
  const ids = [...position.setup.cards.keys()].filter((id) => lists.has(id));
  const has = (kind: SideOrder['kind']): boolean => orders.some((order) => order.kind === kind);
  return {
    activations: new Map(ids.map((id) => [id, lists.get(id) ?? []])),
    live: has('live'),
    surrender: has('surrender'),
  };
}

function failures(scene: Scene, orders: readonly SideOrder[]): number {
  let rejected = 0;
  const gathered = gather(scene, scene.side, orders, () => rejected++);
  return rejected + (gathered.activations.size > 0 ? rehearse(scene, scene.side, gathered).length : 0);
}

const forms = [...ACTION_FORMS, live, surrender];

export const book: OrderBook<Sangin, Scene, SideOrder> = {
  forms: { blue: forms, red: forms },
  scene: sideScene,
  runs: (scene, order) => failures(scene, [...scene.earlier, order]) <= failures(scene, scene.earlier),
  gather,
};
