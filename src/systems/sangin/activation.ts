import { cqb } from './actions/cqb';
import { move } from './actions/move';
import { aim, spendTempo, takeBreath, vanish } from './actions/personal';
import { reload, shoot } from './actions/shoot';
import { spot } from './actions/spot';
import { dismount, drive, mount } from './actions/vehicles';
import type { Posture } from './events';
import { known, outOfAction, postureAt } from './figures';
import { testInjury } from './injury';
import { decayMeter } from './meter';
import type { Activation, Attempt, Round } from './round';
import type { Rules } from './rules';
import { recover } from './suppression';
import type { Action } from './types';

export function actionName(id: string, index: number): string {
  return `${id}-${index + 1}`;
}

export function actionPoints(rules: Rules, posture: Posture): number {
  if (posture === 'pinned') return rules['pinned-ap'];
  return Math.max(0, rules['action-points'] - (posture === 'gone-to-ground' ? rules['gone-to-ground-ap'] : 0));
}

function attempt(activation: Activation, order: Action): Attempt {
  switch (order.kind) {
    case 'spot':
      return spot(activation, order);
    case 'shoot':
      return shoot(activation, order);
    case 'cqb':
      return cqb(activation, order);
    case 'reload':
      return reload(activation, order);
    case 'move':
      return move(activation, order);
    case 'mount':
      return mount(activation, order);
    case 'dismount':
      return dismount(activation);
    case 'drive':
      return drive(activation, order);
    case 'aim':
      return aim(activation);
    case 'recover':
      return takeBreath(activation);
    case 'tempo':
      return spendTempo(activation);
    case 'hide':
    case 'blend-in':
      return vanish(activation, order.kind);
  }
}

/** Orders are written before anyone knows who will be hit, so getting up needs no order. */
function getUp(activation: Activation): void {
  const { round, card, figure } = activation;
  const cost = round.setup.rules['get-up-ap'];
  if (!figure.down || cost > activation.ap) return;
  activation.ap -= cost;
  figure.down = false;
  round.events.push({ type: 'get-up', figure: card.id, cost });
}

export function activate(round: Round, id: string, orders: readonly Action[]): void {
  const { events, setup } = round;
  const figure = known(round.state.figures, id);
  if (!outOfAction(figure.wound)) {
    events.push({ type: 'activation', figure: id });
    testInjury(round, id);
  }
  if (outOfAction(figure.wound)) {
    events.push({ type: 'out-of-action', figure: id, wound: figure.wound, ordered: orders.length > 0 });
    return;
  }
  Object.assign(figure, { fired: [], ran: false, lit: false });
  decayMeter(round, id);
  const { suppression } = figure;
  const posture = postureAt(suppression);
  const ap = actionPoints(setup.rules, posture);
  events.push({ type: 'action-points', figure: id, ap, posture, suppression, holds: orders.length === 0 });
  const card = known(setup.cards, id);
  const activation: Activation = {
    round,
    card,
    figure,
    action: '',
    ap,
    aimed: false,
    moved: false,
    spotted: new Map(),
  };
  getUp(activation);
  for (const [index, order] of orders.entries()) {
    activation.action = actionName(id, index);
    const frozen = posture === 'pinned' && ap === 0;
    const reason: Attempt = frozen ? { why: 'posture', posture } : attempt(activation, order);
    if (reason) events.push({ type: 'refused', figure: id, action: activation.action, order, reason });
  }
  recover(round, id);
}
