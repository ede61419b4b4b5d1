import { ofType } from '../../../core/events';
import { idsOf } from '../../../core/names';
import { sum } from '../../../core/numbers';
import type { Ending } from '../events';
import type { Area, Turn } from '../types';
import { isRoute, settlements } from './forces';
import type { Side } from './values';

export function collectIncome(turn: Turn, closedRoutes: readonly Area[]): void {
  const { setup, state } = turn;
  const { rules } = setup;
  const open = setup.areas.filter((area) => isRoute(area) && !closedRoutes.includes(area));
  state.coin = earn(turn, 'coalition', state.coin, [...state.controlled], {
    fixed: rules['coin-income'],
    perArea: rules['coin-per-settlement'],
    vpForOne: rules['vp-per-coin'],
  });
  state.growth = earn(turn, 'insurgents', state.growth, open, {
    fixed: 0,
    perArea: rules['growth-per-route'],
    vpForOne: rules['vp-per-growth'],
  });
}

interface Rates {
  fixed: number;
  perArea: number;
  vpForOne: number;
}

function earn({ events }: Turn, side: Side, before: number, areas: Area[], rates: Rates): number {
  const { fixed, perArea, vpForOne } = rates;
  const vp = sum(ofType(events, 'result').map((result) => result.vp[side]));
  const fromVp = vpForOne === 0 ? 0 : Math.floor(vp / vpForOne);
  const fromAreas = areas.length * perArea;
  const after = before + fixed + fromAreas + fromVp;
  events.push({ type: 'income', side, fixed, areas: idsOf(areas), fromAreas, vp, fromVp, before, after });
  return after;
}

export function victory({ setup, state }: Turn): Ending | undefined {
  if (state.controlled.size === settlements(setup).length) return { winner: 'coalition', reason: 'control' };
  const last = setup.rules['last-turn'];
  return last > 0 && state.turn >= last ? { winner: 'insurgents', reason: 'time' } : undefined;
}
