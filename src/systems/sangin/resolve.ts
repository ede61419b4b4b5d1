import type { Dice } from '../../core/dice';
import { ALL_ONES } from '../../core/dice';
import { findOrder } from '../../core/orders/form';
import { refuseIfAny } from '../../core/problems';
import { playUntilWait } from '../../core/requests';
import { winnerOver } from '../../core/sides';
import type { Preview } from '../../core/turn';
import { idsUnder } from '../../core/views';
import type { Ending, Event } from './events';
import type { Action, Orders } from './orders/types';
import { activate } from './rules/activation';
import { copyState, forceOf, lossesOf, sideOf } from './rules/figures';
import { initiativeOrder } from './rules/initiative';
import { testInjury } from './rules/injury';
import { rollOn } from './rules/placement';
import { factsOf } from './rules/requests';
import { activationsOf, plottedActions, type Round } from './rules/round';
import { forgetExcess, tableAround } from './rules/sight';
import { misplacedEntries, unaskedAnswers } from './rules/unused-entries';
import { SIDES, type Side } from './rules/values';
import type { Input, Outcome, Position, Sangin } from './types';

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

function playRound(round: Round, orders: Input['orders']): void {
  const { setup, umpire, events } = round;
  const surrenders = (side: Side): boolean => !!findOrder(orders[side], 'surrender');
  for (const side of SIDES.filter(surrenders)) events.push({ type: 'surrender', side });
  if (finish(round, 'surrender', surrenders)) return;
  const activations = new Map(SIDES.flatMap((side) => [...activationsOf(round, orders[side])]));
  const live = SIDES.filter((side) => findOrder(orders[side], 'live'));
  round.state.live = setup.rules['stay-live'] ? live : [];
  const plotted = (id: string): readonly Action[] | undefined =>
    activations.get(id) ?? (live.includes(sideOf(round, id)) ? undefined : []);
  const isVehicle = (id: string): boolean => setup.vehicles.has(id);
  refuseIfAny(misplacedEntries(umpire, round.actions, (id) => isVehicle(id) || !plotted(id)));
  const order = initiativeOrder(round, round.dice);
  events.push({ type: 'initiative', order });
  const acting = order.map((entry) => entry.figure);
  // Casualties who were given orders come last, so that the report can say why nothing came of them.
  for (const id of new Set([...acting, ...activations.keys()])) {
    if (!round.isPreview || plotted(id)?.length) activate(round, id, plotted(id));
  }
  events.push({ type: 'end-of-round' });
  rollOn(round);
  if (!round.isPreview) checkEnd(round);
  refuseIfAny([...misplacedEntries(umpire, round.actions, isVehicle), ...unaskedAnswers(round, (id) => !plotted(id))]);
}

export function resolve(input: Input, dice: Dice): Outcome {
  const { setup, state: start, orders, umpire } = input;
  const state = copyState(start);
  const events: Event[] = [];
  const round: Round = {
    setup,
    state,
    dice,
    umpire,
    isPreview: input.isPreview,
    events,
    facts: [],
    driven: new Set(),
    moves: [...start.lastMoves].map(([piece, deed]) => ({ piece, deed })),
    actions: plottedActions(input),
    answered: new Map(),
    used: new Set(),
  };
  const requests = playUntilWait(() => playRound(round, orders));
  const facts = factsOf(round);
  if (requests.length > 0) return { status: 'waiting', requests, interim: state, events, facts };
  const pairs = round.isPreview ? 0 : forgetExcess(state);
  if (pairs > 0) events.push({ type: 'forgotten', pairs });
  return { status: 'resolved', state: { ...state, turn: state.turn + 1 }, events, facts };
}

/** Every die shows 1, its best face, and the table is taken to suit the orders. Only the pieces that matter take part. */
export function preview({ setup, state }: Position, side: Side, own: Orders): Preview<Sangin> {
  const actions = own.filter((order) => 'figure' in order);
  const table = tableAround(state, idsUnder(['figure', 'target', 'casualty', 'vehicle'], actions));
  const none = new Map<never, never>();
  const umpire = { actions: none, table: none, moves: none, blasts: none, modifiers: none };
  const orders = { blue: [], red: [], [side]: actions };
  const outcome = resolve({ setup, state: table, orders, umpire, isPreview: true }, ALL_ONES);
  return { state: outcome.status === 'resolved' ? outcome.state : table, events: outcome.events };
}
