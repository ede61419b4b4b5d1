import { ofType } from '../../../core/events';
import type { Form, OrderBook } from '../../../core/orders/form';
import { holdOrder } from '../../../core/orders/hold';
import { surrender } from '../../../core/orders/surrender';
import type { Event } from '../events';
import { joinBattles } from '../rules/battle';
import { HOLD, newDay } from '../rules/day';
import { activateAtDawn } from '../rules/mech';
import { moveSide } from '../rules/movement';
import type { Side } from '../rules/values';
import {
  type DayPlan,
  type Dsu,
  type Konrad,
  noOrders,
  type Order,
  type Orders,
  type Position,
  type Scene,
  type Setup,
} from '../types';
import { allot, attach } from './attach';
import { misplaced, move } from './move';
import { nightAttack } from './night-attack';
import { replace, replaceDivisions } from './replace';
import { reserve, reservesOf } from './reserve';
import { isFriendly, retreat } from './retreat';
import { dsuOf, SECTOR } from './terms';

/** What one side's orders would do if the enemy stood still, leaving out the battles' results. */
export function rehearse(position: Position, side: Side, orders: Orders): Event[] {
  const day = newDay(position, { german: noOrders(), soviet: noOrders(), [side]: orders });
  const allotment = allot(position.state, [orders]);
  activateAtDawn(day);
  for (const night of [false, true]) {
    moveSide(day, side, night);
    joinBattles(day, night, allotment, new Map());
  }
  replaceDivisions(day);
  return [...day.events, ...allotment.skipped];
}

/** What one order adds to its DSU's plan. Text is why it cannot be understood. */
function partOfPlan(setup: Setup, dsu: Dsu, order: Extract<Order, { dsu: string }>): Partial<DayPlan> | string {
  const { sectors, attachments } = setup.names;
  switch (order.kind) {
    case 'move':
      return { move: order.way.flatMap((id) => sectors.find(id) ?? []) };
    case 'night-attack':
      return { nightAttack: sectors.find(order.sector) };
    case 'retreat':
      return { retreat: order.sectors.flatMap((id) => sectors.find(id) ?? []) };
    case 'attach':
      return { attach: [...new Set(order.attachments)].flatMap((id) => attachments.find(id) ?? []) };
    case 'reserve': {
      const rsus = reservesOf(setup, dsu, order.rsus);
      return typeof rsus === 'string' ? rsus : { reserve: rsus };
    }
  }
}

function gather(
  { setup }: Position,
  _: Side,
  list: readonly Order[],
  reject: (order: Order, why: string) => void,
): Orders {
  const orders = noOrders();
  const find = (id: string): Dsu => setup.names.dsus.find(id) as Dsu;
  for (const order of list) {
    if (order.kind === 'surrender') orders.surrender = true;
    else if (order.kind === 'replace') orders.replace.set(find(order.mech), find(order.division));
    else if (order.kind === 'hold') {
      const moves = list.some((other) => other.kind === 'move' && other.dsu === order.piece && other.way.length > 0);
      if (moves) reject(order, `${order.piece} is told both to hold and to move. Keep one.`);
    } else {
      const dsu = find(order.dsu);
      const part = partOfPlan(setup, dsu, order);
      if (typeof part === 'string') reject(order, part);
      else orders.dsus.set(dsu, { ...HOLD, ...orders.dsus.get(dsu), ...part });
    }
  }
  return orders;
}

/** How many of these orders would fail or be turned away. */
function failures(scene: Scene, list: readonly Order[]): number {
  let rejected = 0;
  const orders = gather(scene, scene.side, list, () => rejected++);
  return rejected + ofType(rehearse(scene, scene.side, orders), 'skipped').length;
}

function formsOf(side: Side): Form[] {
  const promotion = side === 'soviet' ? [replace] : [];
  const ofDsus = [move, nightAttack, reserve, attach, retreat].map((declare) => declare(side));
  return [...ofDsus, ...promotion, holdOrder(dsuOf(side), SECTOR, misplaced), surrender];
}

export const book: OrderBook<Konrad, Scene, Order> = {
  forms: { german: formsOf('german'), soviet: formsOf('soviet') },
  scene: ({ setup, state }, side, earlier) => ({ setup, state, side, earlier }),
  runs(scene, order) {
    const { earlier } = scene;
    // A sentence may leave the DSU of a reserve to be worked out, but an order is not whole without it.
    if ('dsu' in order && order.dsu === undefined) return false;
    if (order.kind === 'retreat' && !order.sectors.every((id) => isFriendly(scene, id))) return false;
    const isTwin = (other: Order): boolean =>
      other.kind === order.kind && 'dsu' in other && 'dsu' in order && other.dsu === order.dsu;
    return !earlier.some(isTwin) && failures(scene, [...earlier, order]) <= failures(scene, earlier);
  },
  gather,
};
