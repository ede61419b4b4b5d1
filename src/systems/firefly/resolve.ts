import type { Dice } from '../../core/dice';
import { ofType } from '../../core/events';
import { findOrder, ofKind } from '../../core/orders/form';
import { checkEntries } from '../../core/problems';
import { playUntilWait, waitFor } from '../../core/requests';
import { winnerOver } from '../../core/sides';
import type { Fact } from '../../core/turn';
import type { Ending } from './events';
import { spendAndMove } from './orders/book';
import { buyAssets } from './orders/buy';
import { settle } from './rules/aftermath';
import { updateControl } from './rules/control';
import { noteExposure, rest } from './rules/depletion';
import { brief, clashesIn, isFought } from './rules/engagements';
import { factsOf, interimOf } from './rules/facts';
import { beginTurn } from './rules/forces';
import { checkResults, requestFor } from './rules/requests';
import { runConvoys } from './rules/supply';
import { collectIncome, victory } from './rules/upkeep';
import { SIDES } from './rules/values';
import type { Input, Outcome, Turn } from './types';

export function resolve(input: Input, dice: Dice): Outcome {
  const turn = beginTurn(input);
  const { state, events } = turn;
  const facts: Fact[] = [];
  const winner = winnerOver(SIDES, (side) => findOrder(input.orders[side], 'surrender'));
  const requests = winner ? [] : playUntilWait(() => play(turn, input, dice, facts));
  if (requests.length > 0) {
    // The players learn what they need at the table; all other orders stay secret until the turn is over.
    const told = ofType(events, 'blockade', 'supply', 'engagement');
    return { status: 'waiting', requests, facts, events: told, interim: interimOf(input, turn) };
  }
  const result: Ending | undefined = winner ? { winner, reason: 'surrender' } : victory(turn);
  if (result) events.push({ type: 'ended', ...result });
  return { status: 'resolved', state: { ...state, turn: state.turn + 1, ...(result && { result }) }, events, facts };
}

function play(turn: Turn, { orders, umpire: results }: Input, dice: Dice, facts: Fact[]): void {
  const resting = turn.state.squads.filter((squad) => squad.depleted);
  spendAndMove(turn, orders);
  runConvoys(turn, dice);

  const contacts = clashesIn(turn);
  const contested = contacts.filter(isFought).map(({ area }) => area.id);
  for (const order of ofKind(orders.coalition, 'buy')) buyAssets(turn, order, contested.includes(order.area));
  const clashes = contacts.map((clash) => brief(turn, clash, dice));
  const fought = clashes.filter(isFought);
  checkEntries((problems) => checkResults(fought, results, problems));
  facts.push(...factsOf(turn, fought, results));
  const awaited = fought.filter(({ area }) => !results.get(area)?.winner);
  waitFor(awaited.map((clash) => requestFor(turn, clash, results.get(clash.area))));

  const closedRoutes = settle(turn, clashes, results, dice);
  noteExposure(turn);
  rest(turn, resting);
  updateControl(turn);
  collectIncome(turn, closedRoutes);
}
