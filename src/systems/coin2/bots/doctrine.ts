import type { BotOptions } from '../../../core/lab';
import type { Position } from '../../../core/turn';
import type { Orders } from '../orders/types';
import type { Side } from '../rules/values';
import type { Coin2 } from '../types';
import { PLAYERS } from './players';
import { drawFromBest } from './search';

/** Enough noise to vary games, and too little to change a clear choice. */
const NOISE = 0.15;
/** How many different plans to choose among, and the most attempts to find them. */
const PLANS = 16;
const MOST_ATTEMPTS = 200;

/** The heuristic bot. To be unpredictable, it makes several plans and picks one of the best at random. */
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
