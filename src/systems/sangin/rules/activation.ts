import { fold } from '../../../core/names';
import { refuseEntry } from '../../../core/problems';
import { type Field, type Request, waitOn } from '../../../core/requests';
import type { Obstacle } from '../events';
import { actionText, take } from '../orders';
import { actionPrompt } from '../orders/typed';
import type { Action } from '../orders/types';
import { cardLines } from '../views/position';
import { reasonText } from '../views/reasons';
import { actionPoints, known, outOfAction, postureAt } from './figures';
import { testInjury } from './injury';
import { decayMeter } from './meter';
import { pinAnswer } from './requests';
import { type Activation, actionName, type Round } from './round';
import { shedSuppression } from './suppression';
import { MOST_ACTIONS } from './values';

/** Orders are written before anyone knows who will be hit, so getting up needs no order. Returns its cost if it can. */
function getUpCost({ round, figure, ap }: Activation): number | undefined {
  const cost = round.setup.rules['get-up-ap'];
  return figure.down && cost <= ap ? cost : undefined;
}

function getUp(activation: Activation): void {
  const cost = getUpCost(activation);
  if (cost === undefined) return;
  activation.ap -= cost;
  activation.figure.down = false;
  activation.round.events.push({ type: 'get-up', figure: activation.card.id, cost });
}

/** Takes actions from the figure's `first`th on. One that is skipped costs and changes nothing. `barred` is why none can be taken. */
function act(
  activation: Activation,
  first: number,
  actions: readonly Action[],
  barred?: Obstacle,
): (Obstacle | undefined)[] {
  const { round, card } = activation;
  const named = actions.map((action, place) => [actionName(card.id, first + place), action] as const);
  return named.map(([name, given], place) => {
    round.actions.set(name, given);
    Object.assign(activation, { action: name, ahead: named.slice(place + 1) });
    const facts = round.facts.length;
    const reason: Obstacle | undefined = barred ?? (activation.held ? { reason: 'held' } : take(activation, given));
    if (!reason) return undefined;
    round.events.push({ type: 'skipped', order: name, ...reason, figure: card.id, given });
    // A live player could have known this: no die was rolled and nothing was measured since the question.
    const entry = place === 0 && facts === round.facts.length && round.umpire.actions.get(name);
    if (entry && activation.isLive) {
      const refusal = `${card.name} cannot ${actionText(round.setup, given)}: ${reasonText(round.setup, reason)}.`;
      refuseEntry(entry.path, `${refusal} Give another action, or "done".`);
    }
    return reason;
  });
}

function canPay({ figure }: Activation, ap: number): boolean {
  return ap > 0 || (figure.tempo > 0 && postureAt(figure.suppression) !== 'pinned');
}

/** The figure's card, and the line for its actions from the `index`th on. */
function livePrompt(
  activation: Activation,
  index: number,
  ap: number,
  asksWatcher = false,
): Pick<Request, 'line' | 'context'> {
  const { round, card } = activation;
  const lines = cardLines(round, card.id, ap, true);
  return { context: index === 0 ? lines : lines.slice(0, 1), line: actionPrompt(activation, index, asksWatcher) };
}

/** Asks for actions until the figure holds, or has nothing left to pay for one with. */
function actLive(activation: Activation): void {
  const { round, card, figure } = activation;
  for (let index = 0; index < MOST_ACTIONS && !activation.held && canPay(activation, activation.ap); ) {
    const name = actionName(card.id, index);
    const entry = round.umpire.actions.get(name);
    if (!entry) {
      const left = `${activation.ap} AP${figure.tempo > 0 ? ` and ${figure.tempo} Tempo` : ''}`;
      const label = `what ${card.name} does with ${left}: one or more actions, with commas between them, or "done"`;
      const what = `the next actions of ${card.name} (${name})`;
      const fields: Field[] = [{ type: 'text', path: [name], label }];
      waitOn({ who: card.side, what, under: ['actions'], fields, ...livePrompt(activation, index, activation.ap) });
    }
    pinAnswer(
      round,
      `actions.${name}`,
      entry.path,
      entry.value.map((each) => actionText(round.setup, each)).join(', '),
    );
    const reasons = act(activation, index, entry.value);
    index += entry.value.length;
    // A failed spot check was a risk that the player took. Any other obstacle lets them think again.
    const isAsMeant = reasons.every((each) => !each || each.reason === 'not-spotted');
    if (isAsMeant && round.umpire.table.get(fold(name))?.value.ends) return;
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
  const { suppression } = figure;
  const posture = postureAt(suppression);
  const ap = actionPoints(setup.rules, posture);
  const activation: Activation = {
    round,
    card: known(setup.cards, id),
    figure,
    isLive: !plotted,
    action: '',
    ahead: [],
    ap,
    aimed: false,
    moved: false,
    held: false,
    sought: new Set(),
    spotted: new Map(),
  };
  decayMeter(round, id, () => {
    const left = ap - (getUpCost(activation) ?? 0);
    const isAskedNext = !plotted && canPay(activation, left) && !round.umpire.actions.has(actionName(id, 0));
    return isAskedNext ? livePrompt(activation, 0, left, true) : {};
  });
  events.push({ type: 'action-points', figure: id, ap, posture, suppression, holds: plotted?.length === 0 });
  getUp(activation);
  const barred: Obstacle | undefined = posture === 'pinned' && ap === 0 ? { reason: 'posture', posture } : undefined;
  if (plotted) act(activation, 0, plotted, barred);
  else actLive(activation);
  shedSuppression(round, id);
}
