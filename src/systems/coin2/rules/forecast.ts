import { ALL_PASS } from '../orders/types';
import { loadedDice } from './blame';
import { playTurn } from './play';
import type { Setup, Side } from './setup';
import { copyState, type State } from './state';
import { startTurn } from './turn';
import { DIE } from './values';

/** The position in which a side would redeploy if both passed. Nothing, if the turn would not come to that. */
export function beforeRedeployment(setup: Setup, state: State, side: Side): State | undefined {
  const turn = startTurn(setup, copyState(state), ALL_PASS, loadedDice(DIE));
  let found: State | undefined;
  turn.onStep = (step) => {
    if (step === `${side}-redeployment`) found = copyState(turn.state);
  };
  playTurn(turn);
  return found;
}
