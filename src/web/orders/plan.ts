import type { Board } from '../../core/board';
import { actsInPhase, formOf, isPhased, type Order } from '../../core/orders/form';
import { sentenceOf } from '../../core/orders/print';
import { conflictsIn } from '../../core/orders/read';
import { joinLists } from '../../core/orders/write-file';
import type { Position, SideOrders } from '../../core/turn';
import { momentOf } from '../../engine/chapter';
import { idleOrders, type TrialTurn } from '../../engine/trial';
import type { Moment } from '../../report/page/data';

/** Whose orders are planned. They are judged against an enemy who passes, or who gives the orders `against`. */
export interface Planner {
  turn: TrialTurn;
  side: string;
  against?: readonly Order[];
}

/** One order, and what it would do. */
export interface PlannedOrder {
  order: Order;
  sentence: string;
  phase?: number;
  /** All of it would be carried out. */
  runs: boolean;
  /** "Resource Points 12 → 8". */
  changes: string[];
}

export function sceneAfter({ turn, side, against }: Planner, orders: readonly Order[]): Position {
  return turn.game.system.orders.scene(turn.position, side, orders, against);
}

/** Why `coin take` would refuse these orders, if it would. An order that merely fails is no such reason. */
function objectionTo({ turn: { game, position }, side }: Planner, given: readonly Order[]): string | undefined {
  const book = game.system.orders;
  const forms = book.forms[side];
  const orders = joinLists(forms, given);
  const reasons: string[] = [];
  const reject = (_: Order, reason: string): unknown => reasons.push(reason);
  conflictsIn(book, position, side, orders, reject);
  book.gather(position, side, orders, reject);
  const ends = orders.some((order) => formOf(forms, order).endsCampaign);
  if (ends && orders.some((order) => actsInPhase(book, side, order))) reasons.push('The campaign would end first.');
  return reasons[0];
}

/** `other` without the items of its lists that `order` names too. Returns undefined if that empties a list. */
function withoutShared(other: Order, order: Order): Order | undefined {
  const named = Object.values(order).flat();
  const lists = Object.entries(other).flatMap(([key, value]) =>
    Array.isArray(value) && value.length > 0 ? [[key, value.filter((item) => !named.includes(item))] as const] : [],
  );
  return lists.some(([, items]) => items.length === 0) ? undefined : { ...other, ...Object.fromEntries(lists) };
}

/**
 * The orders with a new one, in place of the one at `index` or else at the end. Those that cannot stand beside it give
 * way, and `notes` say how. Returns an error message if the new order can never be given.
 */
export function withOrder(
  planner: Planner,
  orders: readonly Order[],
  order: Order,
  index?: number,
): { orders: Order[]; notes: string[] } | string {
  const { game, position } = planner.turn;
  const forms = game.system.orders.forms[planner.side];
  const settled = formOf(forms, order).settle?.(sceneAfter(planner, orders.slice(0, index)), order, { entries: [] });
  if (typeof settled === 'string') return settled;
  const say = (each: Order): string => `“${sentenceOf(forms, position, each)}”`;
  const fits = (other: Order): boolean => !objectionTo(planner, [other, order]);
  const notes: string[] = [];
  const placed = (index === undefined ? [...orders, order] : orders.with(index, order)).flatMap((other) => {
    if (other === order || fits(other)) return other;
    const rest = withoutShared(other, order);
    const stays = rest && fits(rest);
    notes.push(stays ? `${say(other)} is now ${say(rest)}.` : `${say(order)} takes the place of ${say(other)}.`);
    return stays ? rest : [];
  });
  const isOperation = (each: Order): boolean => isPhased(forms, each);
  const sorted = joinLists(forms, [...placed.filter(isOperation), ...placed.filter((each) => !isOperation(each))]);
  return objectionTo(planner, sorted) ?? { orders: sorted, notes };
}

/** The operations come first in `orders`, by phase. */
export function planOf(planner: Planner, orders: readonly Order[]): PlannedOrder[] {
  const { turn, side, against } = planner;
  const { system } = turn.game;
  const book = system.orders;
  const scenes = [0, ...orders.map((_, index) => index + 1)].map((count) =>
    sceneAfter(planner, orders.slice(0, count)),
  );
  const readings = scenes.map((scene) => system.views.measures(scene).filter((measure) => measure.side === side));
  return orders.map((order, index) => ({
    order,
    sentence: sentenceOf(book.forms[side], turn.position, order),
    phase: isPhased(book.forms[side], order) ? index + 1 : undefined,
    runs: book.runs(scenes[index], order),
    // If the enemy acts too, a change between two scenes need not be due to this order.
    changes: (against ? [] : readings[index + 1]).flatMap(({ plot, label, value, words }) => {
      const was = readings[index].find((each) => each.plot === plot && each.label === label)?.value ?? value;
      const name = label === system.sideName(side) ? plot : label;
      return was === value ? [] : `${name} ${words?.[was] ?? was} → ${words?.[value] ?? value}`;
    }),
  }));
}

export function gathered({ turn: { game, position }, side }: Planner, orders: readonly Order[]): SideOrders {
  return game.system.orders.gather(position, side, orders, () => undefined);
}

/** The position after these orders, with their moves and attacks: not the enemy's, nor what would happen anyway. */
export function viewOfPlan(planner: Planner, orders: readonly Order[]): Moment['view'] {
  const { turn, side } = planner;
  const { system } = turn.game;
  const { board } = system.views;
  const scene = sceneAfter(planner, orders);
  if (!board) return momentOf(system, '', scene).view;
  const own = system.sides.indexOf(side);
  const boardAfter = (given: readonly Order[]): Board =>
    board(scene, system.preview(turn.position, side, gathered(planner, given)).events);
  const planned = boardAfter(orders);
  const idle = planned.moves?.length ? boardAfter(idleOrders(turn, side)).moves : [];
  const anyway = new Set(idle?.map((move) => JSON.stringify(move)));
  return {
    ...planned,
    moves: planned.moves?.filter((move) => move.side === own && !anyway.has(JSON.stringify(move))),
    battles: planned.battles?.filter(({ attacker }) => attacker === own),
  };
}
