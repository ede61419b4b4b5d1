import type { Bot } from '../../../core/lab';
import type { Orders } from '../orders/types';
import type { Coin2 } from '../types';
import { PLAYERS } from './players';
import { search } from './search';

const PASSING: Orders = { red: { operations: [], activate: 'active' }, orange: { operations: [] } };

/** Enough that games differ, and too little to spoil a clear choice. */
const WHIM = 0.2;

export const BOTS = new Map<string, Bot<Coin2>>([
  ['pass', { orders: (_, side) => PASSING[side] }],
  ['random', { orders: ({ setup, state }, side, { random }) => PLAYERS[side].atRandom(setup, state, random) }],
  [
    'doctrine',
    { orders: ({ setup, state }, side, { random }) => PLAYERS[side].byDoctrine(setup, state, { random, whim: WHIM }) },
  ],
  ['search', { orders: ({ setup, state }, side, mind) => search(setup, state, side, mind) }],
]);
