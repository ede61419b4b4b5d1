import type { Dice } from '../../core/dice';
import type { Fact, Outcome, TurnInput } from '../../core/turn';
import { settle } from './aftermath';
import { noteExposure, rest } from './depletion';
import { checkResults, engage, factFor, isFought, requestFor } from './engagements';
import { type Ending, ofType, SIDES } from './events';
import { beginTurn, enemyOf } from './forces';
import { spendGrowth } from './growth';
import type { Firefly, Turn } from './model';
import { march, planMarches } from './movement';
import { buyProtection } from './purchases';
import { runConvoys } from './supply';
import { collectIncome, updateControl, victory } from './upkeep';

export function resolve(input: TurnInput<Firefly>, dice: Dice): Outcome<Firefly> {
  const { setup, orders, umpire: results } = input;
  const turn = beginTurn(input);
  const yielding = SIDES.filter((side) => orders[side].surrender);
  if (yielding.length > 0) {
    return finish(turn, [], { winner: yielding.length > 1 ? 'draw' : enemyOf(yielding[0]), reason: 'surrender' });
  }

  const resting = turn.state.squads.filter((squad) => squad.depleted);
  spendGrowth(turn, orders.insurgents);
  const protection = buyProtection(turn, orders.coalition.protection);
  noteExposure(turn);
  const marches = SIDES.flatMap((side) => planMarches(turn, side, orders[side].moves));
  march(turn, marches);
  runConvoys(turn, protection, dice);

  const clashes = engage(turn, orders.coalition, dice);
  const fought = clashes.filter(isFought);
  checkResults(fought, results);
  const facts = fought.map((clash) => factFor(setup, clash, results.get(clash.area)));
  const requests = fought.filter((clash) => !results.has(clash.area)).map(requestFor);
  if (requests.length > 0) {
    // The players learn what they need at the table; all other orders stay secret until the turn is over.
    return { status: 'waiting', requests, facts, events: ofType(turn.events, 'blockade', 'supply', 'engagement') };
  }

  const closedRoutes = settle(turn, clashes, results, dice);
  noteExposure(turn);
  rest(turn, resting);
  updateControl(turn);
  collectIncome(turn, closedRoutes);
  return finish(turn, facts, victory(turn));
}

function finish({ state, events }: Turn, facts: Fact[], result: Ending | undefined): Outcome<Firefly> {
  if (result) events.push({ type: 'ended', ...result });
  return { status: 'resolved', state: { ...state, turn: state.turn + 1, ...(result && { result }) }, events, facts };
}
