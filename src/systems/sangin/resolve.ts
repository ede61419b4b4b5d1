import type { Dice } from '../../core/dice';
import { refuseIfAny } from '../../core/problems';
import { playUntilWait } from '../../core/requests';
import { winnerOver } from '../../core/sides';
import type { Outcome, TurnInput } from '../../core/turn';
import type { Ending, Event } from './events';
import type { Action, Orders } from './orders/types';
import { activate } from './rules/activation';
import { factsOf } from './rules/facts';
import { copyState, forceOf, lossesOf, sideOf } from './rules/figures';
import { misplacedEntries, plottedActions, unaskedAnswers } from './rules/idle-entries';
import { initiativeOrder } from './rules/initiative';
import { testInjury } from './rules/injury';
import type { Round } from './rules/round';
import { forgetExcess } from './rules/sight';
import { SIDES, type Side } from './rules/values';
import { rollOn } from './rules/vehicles';
import type { Sangin } from './types';

/** Ends the fight, if a side is beaten. */
function finish(round: Round, reason: Ending['reason'], isBeaten: (side: Side) => boolean): boolean {
  const winner = winnerOver(SIDES, isBeaten);
  if (!winner) return false;
  const result = { winner, reason };
  round.state.result = result;
  round.events.push({ type: 'result', result, losses: { blue: lossesOf(round, 'blue'), red: lossesOf(round, 'red') } });
  return true;
}

function checkEnd(round: Round): void {
  const { rules } = round.setup;
  const isBroken = (side: Side): boolean =>
    rules['last-standing'] && lossesOf(round, side) === forceOf(round, side).length;
  const timeUp = rules['last-round'] > 0 && round.state.turn >= rules['last-round'];
  if (!timeUp && !SIDES.some(isBroken)) return;
  // Nobody will activate again, and the result must not hang on tokens.
  for (const id of round.state.figures.keys()) testInjury(round, id, '-at-end');
  const most = Math.max(...SIDES.map((side) => lossesOf(round, side)));
  if (!finish(round, 'last-standing', isBroken)) finish(round, 'time', (side) => lossesOf(round, side) === most);
}

function playRound(round: Round, orders: Record<Side, Orders>): void {
  const { setup, umpire, events } = round;
  for (const side of SIDES) if (orders[side].surrender) events.push({ type: 'surrender', side });
  if (finish(round, 'surrender', (side) => orders[side].surrender)) return;
  const plotted = (id: string): readonly Action[] | undefined => {
    const { activations, live } = orders[sideOf(round, id)];
    return activations.get(id) ?? (live ? undefined : []);
  };
  const isVehicle = (id: string): boolean => setup.vehicles.has(id);
  refuseIfAny(misplacedEntries(umpire, round.actions, (id) => isVehicle(id) || !plotted(id)));
  const order = initiativeOrder(round, round.dice);
  events.push({ type: 'initiative', order });
  const acting = order.map((entry) => entry.figure);
  const ordered = SIDES.flatMap((side) => [...orders[side].activations.keys()]);
  // Casualties who were given orders come last, so that the report can say why nothing came of them.
  for (const id of new Set([...acting, ...ordered])) {
    if (!umpire.rehearsal || plotted(id)?.length) activate(round, id, plotted(id));
  }
  events.push({ type: 'end-of-round' });
  rollOn(round);
  if (!umpire.rehearsal) checkEnd(round);
  refuseIfAny([...misplacedEntries(umpire, round.actions, isVehicle), ...unaskedAnswers(round)]);
}

export function resolve({ setup, state: start, orders, umpire }: TurnInput<Sangin>, dice: Dice): Outcome<Sangin> {
  const state = copyState(start);
  const events: Event[] = [];
  const round: Round = {
    setup,
    state,
    dice,
    umpire,
    events,
    facts: [],
    driven: new Set(),
    moves: [...start.lastMoves].map(([piece, deed]) => ({ piece, deed })),
    actions: plottedActions(orders),
    answered: new Map(),
    used: new Set(),
  };
  const requests = playUntilWait(() => playRound(round, orders));
  const facts = factsOf(round);
  if (requests.length > 0) return { status: 'waiting', requests, interim: state, events, facts };
  const pairs = umpire.rehearsal ? 0 : forgetExcess(state);
  if (pairs > 0) events.push({ type: 'forgotten', pairs });
  return { status: 'resolved', state: { ...state, turn: state.turn + 1 }, events, facts };
}
