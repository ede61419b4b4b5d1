import { sum } from '../../../core/collections';
import { ofType } from '../../../core/events';
import { idsOf } from '../../../core/names';
import type { Ending } from '../events';
import type { Area, Turn } from '../types';
import { isRoute, settlements } from './forces';
import type { Side } from './values';

export function collectIncome({ setup, state, events }: Turn, closedRoutes: readonly Area[]): void {
  const { rules } = setup;
  const earn = (side: Side, purse: 'coin' | 'growth', areas: readonly Area[], each: number, fixed = 0): void => {
    const vp = sum(ofType(events, 'result').map((result) => result.vp[side] ?? 0));
    const rate = rules[`vp-per-${purse}`];
    const [before, fromAreas, fromVp] = [state[purse], areas.length * each, rate === 0 ? 0 : Math.floor(vp / rate)];
    state[purse] += fixed + fromAreas + fromVp;
    events.push({
      type: 'income',
      side,
      fixed,
      areas: idsOf(areas),
      fromAreas,
      vp,
      fromVp,
      before,
      after: state[purse],
    });
  };
  const open = setup.areas.filter((area) => isRoute(area) && !closedRoutes.includes(area));
  earn('coalition', 'coin', [...state.controlled], rules['coin-per-settlement'], rules['coin-income']);
  earn('insurgents', 'growth', open, rules['growth-per-route']);
}

export function victory({ setup, state }: Turn): Ending | undefined {
  if (state.controlled.size === settlements(setup).length) return { winner: 'coalition', reason: 'control' };
  const last = setup.rules['last-turn'];
  return last > 0 && state.turn >= last ? { winner: 'insurgents', reason: 'time' } : undefined;
}
