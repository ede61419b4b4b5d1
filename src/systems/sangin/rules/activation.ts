import { refuseEntry } from '../../../core/problems';
import { waitOn } from '../../../core/requests';
import type { Obstacle, Posture } from '../events';
import { actionText, take } from '../orders';
import type { Action } from '../orders/types';
import { reasonText } from '../views/reasons';
import { known, outOfAction, postureAt } from './figures';
import { testInjury } from './injury';
import { decayMeter } from './meter';
import { pinAnswer } from './requests';
import { type Activation, actionName, type Round } from './round';
import { shedSuppression } from './suppression';
import { MOST_ACTIONS, type Rules } from './values';

export function actionPoints(rules: Rules, posture: Posture): number {
  if (posture === 'pinned') return rules['pinned-ap'];
  return Math.max(0, rules['action-points'] - (posture === 'gone-to-ground' ? rules['gone-to-ground-ap'] : 0));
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

/** An action that is skipped costs and changes nothing. `barred` is why none can be taken. */
function act(activation: Activation, index: number, given: Action, barred?: Obstacle): Obstacle | undefined {
  const { round, card } = activation;
  activation.action = actionName(card.id, index);
  const reason: Obstacle | undefined = barred ?? (activation.held ? { reason: 'held' } : take(activation, given));
  if (reason) round.events.push({ type: 'skipped', order: activation.action, ...reason, figure: card.id, given });
  return reason;
}

/** Asks for actions until the figure holds, or has nothing left to pay for one with. */
function actLive(activation: Activation): void {
  const { round, card, figure } = activation;
  const canPay = (): boolean => activation.ap > 0 || (figure.tempo > 0 && postureAt(figure.suppression) !== 'pinned');
  for (let index = 0; index < MOST_ACTIONS && !activation.held && canPay(); ) {
    const name = actionName(card.id, index);
    const entry = round.umpire.actions.get(name);
    if (!entry) {
      const left = `${activation.ap} AP${figure.tempo > 0 ? ` and ${figure.tempo} Tempo` : ''}`;
      const label = `what ${card.name} does with ${left}: one or more actions, with commas between them, or "done"`;
      const what = `the next actions of ${card.name} (${name})`;
      waitOn({ who: card.side, what, under: ['actions'], fields: [{ type: 'text', path: [name], label }] });
    }
    const texts = entry.value.map((action) => actionText(round.setup, action));
    pinAnswer(round, `actions.${name}`, entry.path, texts.join(', '));
    for (const [place, action] of entry.value.entries()) {
      const facts = round.facts.length;
      round.actions.set(actionName(card.id, index), action);
      const reason = act(activation, index++, action);
      // The player could have known this: no die was rolled and nothing was measured since the question.
      if (reason && place === 0 && facts === round.facts.length) {
        refuseEntry(
          entry.path,
          `${card.name} cannot ${texts[0]}: ${reasonText(round.setup, reason)}. Give another action, or "done".`,
        );
      }
    }
  }
}

/** Without `plotted` actions, they are asked for. */
export function activate(round: Round, id: string, plotted: readonly Action[] | undefined): void {
  const { events, setup } = round;
  const figure = known(round.state.figures, id);
  if (!outOfAction(figure.wound)) {
    events.push({ type: 'activation', figure: id });
    testInjury(round, id);
  }
  if (outOfAction(figure.wound)) {
    events.push({ type: 'out-of-action', figure: id, wound: figure.wound, ordered: !!plotted?.length });
    return;
  }
  Object.assign(figure, { fired: [], ran: false, lit: false });
  decayMeter(round, id);
  const { suppression } = figure;
  const posture = postureAt(suppression);
  const ap = actionPoints(setup.rules, posture);
  events.push({ type: 'action-points', figure: id, ap, posture, suppression, holds: plotted?.length === 0 });
  const activation: Activation = {
    round,
    card: known(setup.cards, id),
    figure,
    action: '',
    ap,
    aimed: false,
    moved: false,
    held: false,
    sought: new Set(),
    spotted: new Map(),
  };
  getUp(activation);
  const barred: Obstacle | undefined = posture === 'pinned' && ap === 0 ? { reason: 'posture', posture } : undefined;
  if (!plotted) actLive(activation);
  for (const [index, action] of plotted?.entries() ?? []) act(activation, index, action, barred);
  shedSuppression(round, id);
}
