import type { BotOptions } from '../../../core/lab';
import type { Position } from '../../../core/turn';
import type { Orders } from '../orders/types';
import type { Side } from '../rules/values';
import type { Coin2 } from '../types';
import { PLAYERS } from './players';
import { drawFromBest } from './search';

/** Enough that games differ, and too little to spoil a clear choice. */
const NOISE = 0.15;
/** The different plans that are wanted to draw from, and the most drafts that are written to find them. */
const PLANS = 16;
const MOST_ATTEMPTS = 200;

/** Orders by rules of thumb. To be unpredictable, it varies its plan, and draws one of the variations that do best. */
export function doctrine<Own extends Side>(
  { setup, state }: Position<Coin2>,
  side: Own,
  { random, predictable }: BotOptions,
): Orders[Own] {
  const player = PLAYERS[side];
  const first = player.byDoctrine(setup, state, { random, noise: NOISE });
  if (predictable) return first;
  const plans = new Map([[JSON.stringify(first.operations), first]]);
  const style = { random, noise: 3 * NOISE };
  for (let count = 1; count < MOST_ATTEMPTS && plans.size < PLANS; count++) {
    const plan = count % 2 ? player.byDoctrine(setup, state, style) : player.vary(setup, state, style, first, first);
    plans.set(JSON.stringify(plan.operations), plan);
  }
  return drawFromBest(setup, state, side, random, [...plans.values()]);
}
