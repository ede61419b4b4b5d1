import type { Dice } from '../../../core/dice';
import type { OrderBook } from '../../../core/orders/form';
import { addsNoFailure, gatherAsListed, sideScene } from '../../../core/orders/scene';
import { surrender } from '../../../core/orders/surrender';
import { idsUnder } from '../../../core/views';
import type { Event } from '../events';
import { resolve } from '../resolve';
import { sideOf } from '../rules/figures';
import { tableAround } from '../rules/sight';
import type { Side } from '../rules/values';
import type { Position, Sangin, Umpire } from '../types';
import { ACTION_FORMS, whyNotAction } from '.';
import { live } from './live';
import type { Scene } from './terms';
import type { Orders, SideOrder } from './types';

/** The best face of every die is 1. */
const LUCKY: Dice = { roll: () => 1, rollMany: (_, count) => Array(count).fill(1), isGiven: () => false };
const NONE = new Map<never, never>();
const REHEARSAL: Umpire = { actions: NONE, table: NONE, moves: NONE, blasts: NONE, modifiers: NONE, rehearsal: true };

/** What goes wrong with a side's actions when every die is at its best and the enemy holds still. */
export function rehearse({ setup, state }: Position, side: Side, orders: Orders): Event[] {
  const actions = orders.filter((order) => 'figure' in order);
  const named = idsUnder(['figure', 'target', 'casualty', 'vehicle'], actions);
  const input = { setup, state: tableAround(state, named), orders: { blue: [], red: [], [side]: actions } };
  return resolve({ ...input, umpire: REHEARSAL }, LUCKY).events.filter(
    (event) => event.type === 'skipped' || event.type === 'unused' || (event.type === 'out-of-action' && event.ordered),
  );
}

function conflictOf(scene: Scene, order: SideOrder): string | undefined {
  if (!('figure' in order)) return undefined;
  const { figure } = order;
  if (sideOf(scene, figure) !== scene.side)
    return `${figure} is in the other force. Give orders only to your own figures.`;
  return whyNotAction(order, scene.earlier.filter((each) => 'figure' in each && each.figure === figure).length);
}

const forms = [...ACTION_FORMS, live, surrender];

export const book: OrderBook<Sangin, Scene, SideOrder> = {
  forms: { blue: forms, red: forms },
  scene: sideScene,
  runs: (scene, order) =>
    !conflictOf(scene, order) && addsNoFailure(scene.earlier, order, (orders) => rehearse(scene, scene.side, orders)),
  gather: gatherAsListed(conflictOf),
};
