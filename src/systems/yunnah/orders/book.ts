import { ofType } from '../../../core/events';
import { type Form, formOf, type OrderBook } from '../../../core/orders/form';
import { addsNoFailure, gatherAsListed, sideScene } from '../../../core/orders/scene';
import { surrender } from '../../../core/orders/surrender';
import { withVerbs } from '../../../core/orders/vocabulary';
import { quoted } from '../../../core/words';
import type { Side } from '../events';
import { preview, previewSabotage } from '../resolve';
import { isReady, rosterOf } from '../rules/position';
import { ALL } from '../rules/values';
import type { Order, Orders, Position, Scene, Yunnah } from '../types';
import { attack } from './attack';
import { buy } from './buy';
import { artillery, ifAttacked, ifHunted, noArtillery } from './contingencies';
import { deploy, reserve, sameDeployment, standingDeployment } from './deploy';
import { hide } from './hide';
import { askInformant, payInformant } from './informant';
import { leave } from './leave';
import { force, operations } from './operation';
import { park } from './park';
import { rebuild } from './rebuild';
import { recon } from './recon';
import { noSabotage, sabotage } from './sabotage';
import { train } from './train';
import { vocabulary } from './vocabulary';

const forms: Record<Side, readonly Form[]> = {
  rebels: withVerbs(vocabulary, [
    recon,
    askInformant,
    attack,
    train,
    sabotage,
    noSabotage,
    ifHunted,
    artillery,
    noArtillery,
    buy,
    leave,
    surrender,
  ]),
  garrison: withVerbs(vocabulary, [
    deploy,
    sameDeployment,
    reserve,
    payInformant,
    hide,
    park,
    ifAttacked,
    ...operations,
    force,
    rebuild,
    buy,
    surrender,
  ]),
};

/** What an order names, each of which only one order of its group may name, and only once. */
function claimsOf(order: Order): [group: string, name: string][] {
  const group = order.kind === 'reserve' ? 'deploy' : order.kind;
  const names =
    'units' in order ? order.units : 'targets' in order ? order.targets : 'unit' in order ? [order.unit] : [];
  return names.map((name) => [group, name]);
}

function conflictOf({ earlier }: Scene, order: Order): string | undefined {
  const taken = new Set(earlier.flatMap(claimsOf).map(String));
  const repeated = claimsOf(order).find((claim) => taken.size === taken.add(String(claim)).size);
  return repeated && `${quoted(repeated[1])} is named twice. Keep one.`;
}

export const book: OrderBook<Yunnah, Scene, Order> = {
  vocabulary,
  forms,
  scene: sideScene,
  runs(scene, order) {
    const { state, side, earlier } = scene;
    const canGo = (id: string): boolean =>
      id === ALL || rosterOf(state, side).some((unit) => unit.id === id && isReady(unit));
    if (formOf(forms[side], order).possible?.(scene) === false || conflictOf(scene, order)) return false;
    if ('units' in order && !order.units.every(canGo)) return false;
    return addsNoFailure(earlier, order, (orders) =>
      ofType([...preview(scene, side, orders).events, ...previewSabotage(scene, orders)], 'skipped'),
    );
  },
  gather: gatherAsListed(conflictOf),
  start: (position, side) => (side === 'garrison' ? standingDeployment(position) : []),
};

/** A side that sent nothing is not asked anything in mid-week, and the Garrison's guards stay at their posts. */
export function defaultOrders(_: Position, side: Side): Orders {
  if (side === 'rebels')
    return [{ kind: 'no-sabotage' }, { kind: 'if-hunted', answer: 'fight' }, { kind: 'no-artillery' }];
  return [{ kind: 'same-deployment' }, { kind: 'if-attacked', answer: 'defend' }];
}
