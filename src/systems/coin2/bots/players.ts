import type { Random } from '../../../core/lab';
import type { OrangeOrder, Orders, PASS, RedOrder } from '../orders/types';
import type { Setup, Side } from '../rules/setup';
import type { State } from '../rules/state';
import { startTurn } from '../rules/turn';
import { PHASES } from '../rules/values';
import { below } from './chance';
import { type Doctrine, follow, type Temper } from './draft';
import { ORANGE_DOCTRINE } from './orange-doctrine';
import { ORANGE_REPERTOIRE, RED_REPERTOIRE, type Repertoire, randomOrange, randomOrder, randomRed } from './random';
import { RED_DOCTRINE } from './red-doctrine';

/** The ways in which one side's orders come about. */
export interface Player<Own> {
  atRandom(setup: Setup, state: State, random: Random): Own;
  byDoctrine(setup: Setup, state: State, temper: Temper): Own;
  /** Like `orders`, but for one phase and perhaps those after it. */
  vary(setup: Setup, state: State, temper: Temper, orders: Own): Own;
}

function playerOf<Order extends RedOrder | OrangeOrder, Own extends { operations: readonly Order[] }>(
  atRandom: Player<Own>['atRandom'],
  doctrine: Doctrine<Order, Own>,
  repertoire: Repertoire<Order>,
): Player<Own> {
  return {
    atRandom,
    byDoctrine: (setup, state, temper) => follow(doctrine, setup, state, temper),
    vary(setup, state, temper, { operations }) {
      const { random } = temper;
      const slot = below(random, PHASES);
      const given: (Order | typeof PASS | undefined)[] = operations.slice(0, random() < 0.5 ? slot : PHASES);
      given[slot] =
        random() < 0.5 ? randomOrder(startTurn(setup, state), random, repertoire, setup.rules['rp-cap']) : undefined;
      return follow(doctrine, setup, state, temper, given);
    },
  };
}

export const PLAYERS: { [Each in Side]: Player<Orders[Each]> } = {
  red: playerOf(randomRed, RED_DOCTRINE, RED_REPERTOIRE),
  orange: playerOf(randomOrange, ORANGE_DOCTRINE, ORANGE_REPERTOIRE),
};
