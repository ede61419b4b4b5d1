// AIRSTRIKEs are the only dice of the phases, so whatever looks ahead or back has to find them.

import type { Dice } from '../../../core/dice';
import type { Event, EventOf } from '../events';
import { type Orders, orderName, type RedOrder } from '../orders/types';
import { lookaheadDice } from './turn';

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
  return lookaheadDice((name) => faces[strikes.findIndex(({ order }) => order === name)] ?? 1);
}

export function strikeOn(space: number): RedOrder {
  return { kind: 'airstrike', space };
}

/** Whether this is the roll of an AIRSTRIKE, with what it killed. */
export function isStrike(event: Event): event is EventOf<'airstrike'> {
  return event.type === 'airstrike';
}
