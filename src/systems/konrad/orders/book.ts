import { ofType } from '../../../core/events';
import { type Form, type OrderBook, ofKind } from '../../../core/orders/form';
import { holdOrder } from '../../../core/orders/hold';
import { addsNoFailure, gatherAsListed, sideScene } from '../../../core/orders/scene';
import { surrender } from '../../../core/orders/surrender';
import { withVerbs } from '../../../core/orders/vocabulary';
import { preview } from '../resolve';
import type { Side } from '../rules/values';
import type { Konrad, Order, Scene } from '../types';
import { attach } from './attach';
import { choiceConflict, commit, ordersForTroops, reserve, troopsOf } from './commit';
import { misplaced, move } from './move';
import { nightAttack } from './night-attack';
import { replace } from './replace';
import { isFriendly, retreat } from './retreat';
import { dsuOf, SECTOR } from './terms';
import { vocabulary } from './vocabulary';

function conflictOf(scene: Scene, order: Order): string | undefined {
  if (order.kind === 'commit' || order.kind === 'reserve') return choiceConflict(scene, order);
  if (order.kind !== 'hold' && order.kind !== 'move') return undefined;
  const dsuIn = (each: typeof order): string => (each.kind === 'hold' ? each.piece : each.dsu);
  const isTorn = ofKind(scene.earlier, 'hold', 'move').some(
    (each) => each.kind !== order.kind && dsuIn(each) === dsuIn(order),
  );
  return isTorn ? `${dsuIn(order)} is told both to hold and to move. Keep one.` : undefined;
}

function formsOf(side: Side): Form[] {
  const promotion = side === 'soviet' ? [replace] : [];
  const ofDsus = [move, nightAttack, commit, reserve, attach, retreat].map((declare) => declare(side));
  const hold = holdOrder(dsuOf(side), SECTOR, misplaced, { extra: troopsOf(side), ordersFor: ordersForTroops });
  return withVerbs(vocabulary, [...ofDsus, ...promotion, hold, surrender]);
}

export const book: OrderBook<Konrad, Scene, Order> = {
  vocabulary,
  forms: { german: formsOf('german'), soviet: formsOf('soviet') },
  scene: sideScene,
  runs(scene, order) {
    const { side, earlier } = scene;
    // A sentence may leave the DSU of some RSUs to be worked out, but an order is not whole without it.
    if ('dsu' in order && order.dsu === undefined) return false;
    if (order.kind === 'retreat' && !order.sectors.every((id) => isFriendly(scene, id))) return false;
    const isSecond =
      (order.kind === 'move' || order.kind === 'night-attack') &&
      ofKind(earlier, order.kind).some(({ dsu }) => dsu === order.dsu);
    if (isSecond || conflictOf(scene, order)) return false;
    return addsNoFailure(earlier, order, (orders) => ofType(preview(scene, side, orders).events, 'skipped'));
  },
  gather: gatherAsListed(conflictOf),
};
