import type { Board } from '../../core/board';
import { isPhased, type Order, type SceneBase } from '../../core/orders/form';
import { sentenceOf } from '../../core/orders/print';
import type { Position, SideOrders } from '../../core/turn';
import { momentOf } from '../../engine/chapter';
import { idleOrders, type TrialTurn } from '../../engine/trial';
import type { Moment } from '../../report/page/data';

/** One order, and what it would do if the enemy passed. */
export interface PlannedOrder {
  order: Order;
  sentence: string;
  phase?: number;
  /** All of it would be carried out. */
  runs: boolean;
  /** "Resource Points 12 → 8". */
  changes: string[];
}

export function sceneAfter(
  { game, position }: TrialTurn,
  side: string,
  orders: readonly Order[],
): SceneBase & Position {
  return game.system.orders.scene(position, side, orders) as SceneBase & Position;
}

/** The operations come first in `orders`, by phase. */
export function planOf(turn: TrialTurn, side: string, orders: readonly Order[]): PlannedOrder[] {
  const { system } = turn.game;
  const book = system.orders;
  const scenes = [0, ...orders.map((_, index) => index + 1)].map((count) =>
    sceneAfter(turn, side, orders.slice(0, count)),
  );
  const readings = scenes.map((scene) => system.views.measures(scene).filter((measure) => measure.side === side));
  return orders.map((order, index) => ({
    order,
    sentence: sentenceOf(book.forms[side], turn.position, order),
    phase: isPhased(book.forms[side], order) ? index + 1 : undefined,
    runs: book.runs(scenes[index], order),
    changes: readings[index + 1].flatMap(({ plot, label, value, words }) => {
      const was = readings[index].find((each) => each.plot === plot && each.label === label)?.value ?? value;
      const name = label === system.sideName(side) ? plot : label;
      return was === value ? [] : `${name} ${words?.[was] ?? was} → ${words?.[value] ?? value}`;
    }),
  }));
}

export function gathered({ game, position }: TrialTurn, side: string, orders: readonly Order[]): SideOrders {
  return game.system.orders.gather(position, side, orders, () => undefined);
}

/** The position after these orders, with their moves and attacks: not the enemy's, nor what would happen anyway. */
export function viewOfPlan(turn: TrialTurn, side: string, orders: readonly Order[]): Moment['view'] {
  const { system } = turn.game;
  const { board } = system.views;
  const scene = sceneAfter(turn, side, orders);
  if (!board) return momentOf(system, '', scene).view;
  const own = system.sides.indexOf(side);
  const boardAfter = (given: readonly Order[]): Board =>
    board(scene, system.preview(turn.position, side, gathered(turn, side, given)).events);
  const planned = boardAfter(orders);
  const idle = planned.moves?.length ? boardAfter(idleOrders(turn, side)).moves : [];
  const anyway = new Set(idle?.map((move) => JSON.stringify(move)));
  return {
    ...planned,
    moves: planned.moves?.filter((move) => move.side === own && !anyway.has(JSON.stringify(move))),
    battles: planned.battles?.filter(({ attacker }) => attacker === own),
  };
}
