import type { Dice } from '../../core/dice';
import type { Outcome, TurnInput } from '../../core/turn';
import type { Event } from './events';
import { blame } from './rules/blame';
import { playTurn } from './rules/play';
import { SIDES } from './rules/setup';
import { copyState, type State } from './rules/state';
import { startTurn } from './rules/turn';
import { phasesFact } from './rules/umpiring/facts';
import { spacesHeld } from './rules/umpiring/plan';
import { Umpiring } from './rules/umpiring/referee';
import { withdrawnCommits, withLateChoices } from './rules/umpiring/umpire';
import type { Coin2 } from './types';

/** One turn with its log and its umpire. `watch` sees the position and the log so far before each step. */
export function resolve(
  given: TurnInput<Coin2>,
  dice: Dice,
  watch?: (state: State, events: readonly Event[]) => void,
): Outcome<Coin2> {
  const { setup } = given;
  const umpire = { ...given.umpire, withdrawn: withdrawnCommits(given.orders, given.umpire) };
  const input = { ...given, umpire, orders: withLateChoices(given.orders, umpire) };
  const state = copyState(given.state);
  state.penalties = {
    red: [...state.penalties.red, ...umpire.penalties.red],
    orange: [...state.penalties.orange, ...umpire.penalties.orange],
  };
  const log = SIDES.flatMap((side) => umpire.penalties[side].map((text): Event => ({ type: 'penalty', side, text })));
  const held = spacesHeld(input, dice);
  const referee = new Umpiring(umpire, held);
  const turn = startTurn(setup, state, input.orders, dice);
  turn.log = log;
  turn.referee = referee;
  turn.onStep = watch && (() => watch(state, log));
  playTurn(turn);
  const { requests, facts } = referee;
  if (!log.some((event) => event.type === 'step' && event.step === 'battles')) facts.push(phasesFact(turn));
  let isBlamed = false;
  return {
    ...(requests.length > 0 ? { status: 'waiting', requests } : { status: 'resolved', state }),
    facts,
    // Blame plays the phases again several times, and a replay never reads the events.
    get events(): Event[] {
      if (!isBlamed) blame(input, held, log);
      isBlamed = true;
      return log;
    },
  };
}
