import { opponentIn } from '../../../core/sides';
import type { CampaignFile } from '../../../generated/firefly';

export type Rules = Required<NonNullable<CampaignFile['rules']>>;
export type Die = Rules['protection-die'];

export const FACES: Readonly<Record<Die, number>> = { d6: 6, d8: 8, d10: 10, d12: 12 };

/** In Force on Force, any die succeeds on this or more. */
export const SUCCESS = 4;

/** Cells roll dice with this many faces; in version 1 only the highest face counts. */
export const CELL_DIE = 6;

export const DEFAULT_RULES: Readonly<Rules> = {
  'supply-version': 2,
  'supply-levels': ['Abundant', 'Normal', 'Poor'],
  guards: true,
  'arrivals-guard': false,
  pairing: 'by-value',
  'levels-lost': 'each-success',
  'supply-recovery': 'full',
  'repeat-disruption': 'holds',
  'protection-dice': 1,
  'protection-die': 'd8',
  'protection-cost': 4,
  'most-protection': 3,
  'contact-halts': true,
  crossing: 'pass',
  'unused-assets': 'free',
  'squad-value': 1,
  outnumbered: 2,
  'defeat-loss': 1,
  loser: 'falls-back',
  'serious-wounds-roll': true,
  depletion: 'fatigue',
  'understrength-figures': 2,
  away: 'no-cell-adjacent',
  'rest-turns': 1,
  'special-forces-rest-turns': 2,
  'broken-rest': 'restarts',
  'coin-income': 3,
  'coin-per-settlement': 1,
  'vp-per-coin': 2,
  'growth-per-route': 1,
  'vp-per-growth': 5,
  'raids-close-routes': true,
  'growth-cost': 1,
  'cell-cost': 2,
  'new-cell-value': 1,
  'new-cells': 'on-routes',
  'most-cell-value': 3,
  'most-cells': 12,
  control: 'until-entered',
  'control-turns': 2,
  'last-turn': 12,
};

export const SIDES = ['coalition', 'insurgents'] as const;
export type Side = (typeof SIDES)[number];
export type Winner = Side | 'draw';
export const enemyOf = opponentIn(SIDES);

/** Whether VP earn either side anything. */
export function isScored(rules: Rules): boolean {
  return rules['vp-per-coin'] > 0 || rules['vp-per-growth'] > 0;
}
