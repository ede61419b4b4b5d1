import type { Dice } from '../../../core/dice';
import { ALL_PASS } from '../orders/types';
import type { Setup, State } from '../types';
import { playSteps } from './play';
import { copyState } from './position';
import { startTurn } from './turn';
import type { Side } from './values';
import { DIE } from './values';

/** Dice that give the same face for every roll, except those named. */
export function loadedDice(face: number, known: ReadonlyMap<string, number> = new Map()): Dice {
  const roll = (name: string): number => known.get(name) ?? face;
  return { roll, rollMany: (name) => [roll(name)], isGiven: () => false };
}

/** The position in which a side would redeploy if both passed. Nothing, if the turn would not come to that. */
export function beforeRedeployment(setup: Setup, state: State, side: Side): State | undefined {
  const turn = startTurn(setup, copyState(state), ALL_PASS, loadedDice(DIE));
  let found: State | undefined;
  turn.onStep = (step) => {
    if (step === `${side}-redeployment`) found = copyState(turn.state);
  };
  playSteps(turn);
  return found;
}
