import type { Dice } from '../../core/dice';
import { playUntilWait } from '../../core/requests';
import type { Fact, Outcome, Position, Preview, TurnInput } from '../../core/turn';
import type { Event } from './events';
import { ALL_IDLE, type Orders, withoutDeferredChoices } from './orders/types';
import { blame } from './rules/blame';
import { phasesFact } from './rules/facts';
import { playSteps } from './rules/play';
import { copyState } from './rules/position';
import { strikeDice } from './rules/strikes';
import { startTurn } from './rules/turn';
import { spacesHeld } from './rules/umpiring/plan';
import { Umpiring } from './rules/umpiring/referee';
import { NO_UMPIRE, withLateChoices } from './rules/umpiring/umpire';
import { SIDES, type Side } from './rules/values';
import type { Coin2, State } from './types';

export function resolve(input: TurnInput<Coin2>, dice: Dice): Outcome<Coin2> {
  const { outcome, drawUpFacts } = playLogged(input, dice);
  return input.stateOnly ? outcome : { ...outcome, facts: drawUpFacts() };
}

/** The enemy passes and keeps its MUs as they are, and every battle is simulated. AIRSTRIKEs roll `rolls`, or else 1. */
export function preview(
  { setup, state }: Position<Coin2>,
  side: Side,
  own: Orders[Side],
  rolls: readonly number[] = [],
): Preview<Coin2> {
  const orders: Orders = { ...ALL_IDLE, [side]: withoutDeferredChoices(own) };
  const input = { setup: { ...setup, asksAboutBattles: false }, state, orders, umpire: NO_UMPIRE };
  const { outcome } = playLogged(input, strikeDice(orders, rolls));
  return { state: outcome.status === 'resolved' ? outcome.state : state, events: outcome.events };
}

/** One turn with its log and its umpire. `watch` sees the position and the log so far before each step. */
export function playLogged(
  given: TurnInput<Coin2>,
  dice: Dice,
  watch?: (state: State, events: readonly Event[]) => void,
): { outcome: Outcome<Coin2>; drawUpFacts(): Fact[] } {
  const input = { ...given, ...withLateChoices(given.orders, given.umpire) };
  const { setup, umpire } = input;
  const state = copyState(given.state);
  state.penalties = {
    red: [...state.penalties.red, ...umpire.penalties.red],
    orange: [...state.penalties.orange, ...umpire.penalties.orange],
  };
  const events = SIDES.flatMap((side) =>
    umpire.penalties[side].map((text): Event => ({ type: 'penalty', side, text })),
  );
  const held = spacesHeld(input, dice);
  const referee = new Umpiring(umpire, held);
  const turn = startTurn(setup, state, input.orders, dice);
  turn.log = events;
  turn.referee = referee;
  turn.onStep = watch && (() => watch(state, events));
  const requests = playUntilWait(() => playSteps(turn));
  const outcome: Outcome<Coin2> =
    requests.length > 0
      ? { status: 'waiting', events, requests, interim: referee.interim(turn) }
      : { status: 'resolved', events, state };
  if (!input.stateOnly) blame(input, held, events);
  const cameToBattles = events.some((event) => event.type === 'step' && event.step === 'battles');
  return {
    outcome,
    drawUpFacts: () => (cameToBattles ? referee.facts.flatMap((drawUp) => drawUp()) : [phasesFact(setup, state)]),
  };
}
