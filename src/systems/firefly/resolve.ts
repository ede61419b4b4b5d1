import type { Dice } from '../../core/dice';
import { ALL_ONES } from '../../core/dice';
import { ofType } from '../../core/events';
import { findOrder, ofKind } from '../../core/orders/form';
import { checkEntries } from '../../core/problems';
import { playUntilWait, waitFor } from '../../core/requests';
import { winnerOver } from '../../core/sides';
import type { Fact } from '../../core/turn';
import type { Ending } from './events';
import { buyAssets } from './orders/buy';
import { foundCell } from './orders/found';
import { growCell } from './orders/grow';
import { buyProtection } from './orders/protect';
import { settle } from './rules/aftermath';
import { updateControl } from './rules/control';
import { noteExposure, rest } from './rules/depletion';
import { brief, clashesIn, isFought } from './rules/engagements';
import { factsOf, interimOf } from './rules/facts';
import { beginTurn } from './rules/forces';
import { march, planMarches } from './rules/movement';
import { checkResults, requestFor } from './rules/requests';
import { runConvoys } from './rules/supply';
import { collectIncome, victory } from './rules/upkeep';
import { SIDES, type Side } from './rules/values';
import type { Input, Order, Outcome, Position, Turn } from './types';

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

/** It stops at the table. No convoy runs, and every asset counts as needed. */
export function preview(position: Position, side: Side, own: readonly Order[]): Turn {
  const turn = beginTurn(position);
  const orders = { coalition: [], insurgents: [], [side]: own };
  play(turn, { ...position, orders, umpire: new Map(), isPreview: true }, ALL_ONES, []);
  return turn;
}

function play(turn: Turn, { orders, umpire: results, isPreview }: Input, dice: Dice, facts: Fact[]): void {
  const resting = turn.state.squads.filter((squad) => squad.depleted);
  // New cells come first, so the same orders can grow and move them.
  for (const order of ofKind(orders.insurgents, 'found')) foundCell(turn, order);
  for (const order of ofKind(orders.insurgents, 'grow')) growCell(turn, order);
  for (const order of ofKind(orders.coalition, 'protect')) buyProtection(turn, order);
  noteExposure(turn);
  march(
    turn,
    SIDES.flatMap((side) => planMarches(turn, side, ofKind(orders[side], 'move', 'raid'))),
  );
  if (!isPreview) runConvoys(turn, dice);

  const contacts = clashesIn(turn);
  const contested = contacts.filter(isFought).map(({ area }) => area.id);
  for (const order of ofKind(orders.coalition, 'buy'))
    buyAssets(turn, order, isPreview || contested.includes(order.area));
  const clashes = contacts.map((clash) => brief(turn, clash, dice));
  if (isPreview) return;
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
