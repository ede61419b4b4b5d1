import type { Dice } from '../../../core/dice';
import { ALL_PASS, type Orders, orderName } from '../orders/types';
import { playSteps } from './play';
import type { Setup, Side } from './setup';
import { copyState, type State } from './state';
import { startTurn } from './turn';
import { DIE } from './values';

/** Dice that give the same face for every roll, except those named. */
export function loadedDice(face: number, known: ReadonlyMap<string, number> = new Map()): Dice {
  const roll = (name: string): number => known.get(name) ?? face;
  return { roll, rollMany: (name) => [roll(name)], isGiven: () => false };
}

export interface Strike {
  order: string;
  phase: number;
  space: number;
}

/** RED's AIRSTRIKEs, whether or not they will run. */
export function strikesOrdered({ red }: Orders): Strike[] {
  return red.operations.flatMap((order, slot) =>
    order.kind === 'airstrike' ? { order: orderName('red', slot + 1), phase: slot + 1, space: order.space } : [],
  );
}

/** Dice on which the AIRSTRIKEs roll these faces in turn, and all else rolls 1. */
export function strikeDice(orders: Orders, faces: readonly number[]): Dice {
  const strikes = strikesOrdered(orders);
  return loadedDice(1, new Map(faces.map((face, index) => [strikes[index].order, face])));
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
