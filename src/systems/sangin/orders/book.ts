import type { OrderBook } from '../../../core/orders/form';
import { addsNoFailure, gatherAsListed, sideScene } from '../../../core/orders/scene';
import { surrender } from '../../../core/orders/surrender';
import { withVerbs } from '../../../core/orders/vocabulary';
import type { Event } from '../events';
import { preview } from '../resolve';
import { sideOf } from '../rules/figures';
import type { Side } from '../rules/values';
import type { Position, Sangin } from '../types';
import { ACTION_FORMS, whyNotAction } from '.';
import { live } from './live';
import type { Scene } from './terms';
import type { Orders, SideOrder } from './types';
import { vocabulary } from './vocabulary';

/** What goes wrong in a preview of a side's actions. */
export function failuresOf(position: Position, side: Side, orders: Orders): Event[] {
  return preview(position, side, orders).events.filter(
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

const forms = [...ACTION_FORMS, ...withVerbs(vocabulary, [live]), surrender];

export const book: OrderBook<Sangin, Scene, SideOrder> = {
  vocabulary,
  forms: { blue: forms, red: forms },
  scene: sideScene,
  runs: (scene, order) =>
    !conflictOf(scene, order) && addsNoFailure(scene.earlier, order, (orders) => failuresOf(scene, scene.side, orders)),
  gather: gatherAsListed(conflictOf),
};
