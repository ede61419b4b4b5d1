import { type Random, randomInt } from '../../../core/lab';
import type { OrangeOrder, Orders, PASS, RedOrder } from '../orders/types';
import { PHASES, type Side } from '../rules/values';
import type { Setup, State } from '../types';
import { orangeDoctrine } from './orange/doctrine';
import type { KeptOrders, PlanningStyle } from './planner';
import { randomOrange, randomRed } from './random';
import { redDoctrine } from './red/doctrine';

/** The ways in which one side's orders come about. */
export interface Player<Own> {
  atRandom(setup: Setup, state: State, random: Random): Own;
  byDoctrine(setup: Setup, state: State, style: PlanningStyle): Own;
  /** Like `orders`, but for a phase or two, and perhaps those after them. It may borrow from `other`. */
  vary(setup: Setup, state: State, style: PlanningStyle, orders: Own, other: Own): Own;
}

function playerOf<Order extends RedOrder | OrangeOrder, Own extends { operations: readonly Order[] }>(
  atRandom: Player<Own>['atRandom'],
  byDoctrine: (setup: Setup, state: State, style: PlanningStyle, given?: KeptOrders<Order>) => Own,
): Player<Own> {
  return {
    atRandom,
    byDoctrine,
    vary(setup, state, style, { operations }, other) {
      const { random } = style;
      const slot = randomInt(random, PHASES);
      const second = randomInt(random, PHASES);
      const given: (Order | typeof PASS | undefined)[] = operations.slice();
      const way = randomInt(random, 5);
      if (way === 0) [given[slot], given[second]] = [given[second], given[slot]];
      else if (way === 1) given[slot] = other.operations[second];
      else if (way === 2) given[slot] = atRandom(setup, state, random).operations[second];
      else given[slot] = undefined;
      if (way > 0 && random() < 0.5) given.length = slot + 1;
      return byDoctrine(setup, state, style, given);
    },
  };
}

export const PLAYERS: { [Each in Side]: Player<Orders[Each]> } = {
  red: playerOf(randomRed, redDoctrine),
  orange: playerOf(randomOrange, orangeDoctrine),
};
