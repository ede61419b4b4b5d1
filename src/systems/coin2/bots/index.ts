import type { Bot } from '../../../core/lab';
import type { Orders } from '../orders/types';
import { ofSide } from '../rules/values';
import type { Coin2 } from '../types';
import { doctrine } from './doctrine';
import { PLAYERS } from './players';
import { search } from './search';

const PASSING: Orders = { red: { operations: [], activate: 'active' }, orange: { operations: [] } };

export const BOTS = new Map<string, Bot<Coin2>>([
  ['pass', { orders: (_, side) => PASSING[side] }],
  ['random', { orders: ({ setup, state }, side, { random }) => ofSide(PLAYERS, side).atRandom(setup, state, random) }],
  ['doctrine', { orders: ({ setup, state }, side, options) => doctrine(setup, state, side, options) }],
  ['search', { orders: ({ setup, state }, side, options) => search(setup, state, side, options) }],
]);
