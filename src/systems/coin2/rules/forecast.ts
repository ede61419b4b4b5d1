import { ALL_PASS } from '../orders/types';
import type { Setup, State } from '../types';
import { playSteps } from './play';
import { copyState } from './position';
import { lookaheadDice, startTurn } from './turn';
import { DIE, type Side } from './values';

/** The position in which a side would redeploy if both passed. Returns undefined if the turn would not come to that. */
export function beforeRedeployment(setup: Setup, state: State, side: Side): State | undefined {
  const turn = startTurn(
    setup,
    copyState(state),
    ALL_PASS,
    lookaheadDice(() => DIE),
  );
  let found: State | undefined;
  turn.onStep = (step) => {
    if (step === `${side}-redeployment`) found = copyState(turn.state);
  };
  playSteps(turn);
  return found;
}
