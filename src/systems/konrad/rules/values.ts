import { opponentIn } from '../../../core/sides';
import type { CampaignFile } from '../../../generated/konrad';

export const SIDES = ['german', 'soviet'] as const;
export type Side = (typeof SIDES)[number];

export const enemyOf = opponentIn(SIDES);

export const ARMS = ['infantry', 'armour'] as const;
export type Arm = (typeof ARMS)[number];
export type Strength = Record<Arm, number>;

/** DSUs of one side that a sector holds. */
export const STACKING = 2;
export const VICTORY_HEXES = 6;
export const HEX_POINTS = 100;
/** The attacker's least points for each level, lowest first. */
export const BASE_LEVELS = [
  { level: 'minor-loss', points: 200 },
  { level: 'draw', points: 400 },
  { level: 'minor-victory', points: 600 },
  { level: 'major-victory', points: 1000 },
] as const;
export type Level = (typeof BASE_LEVELS)[number]['level'];
/** What each RSU beyond the allowance adds to every level. */
export const EXTRA_RSU = {
  attacker: { tank: 400, other: 250 },
  defender: { tank: -250, other: -150 },
} as const;
export const MECH = { speed: 1, reach: 3, fp: 1 } as const;
/** 4 January. */
export const DEPOT_TURN = 4;
export const INITIATIVE_DIE = 6;
export const MORALE_DIE = 10;

export type Rules = Required<NonNullable<CampaignFile['rules']>>;

export const DEFAULT_RULES: Rules = {
  'german-initiative': 3,
  speed: 2,
  reinforce: true,
  'call-up': 1,
  'stand-in': true,
  'short-credit': false,
  'free-defender': 'tank',
  'lowest-level': 'Major Loss',
  'takes-sector': 'minor-victory',
  'repulse-is-retreat': true,
  morale: 7,
  'battle-fp': 1,
  'rest-fp': 1,
  rally: true,
  'infantry-percent': 10,
  'armour-percent': 20,
  rounding: 'nearest',
  supply: [100, 100, 100, 90, 80, 70, 60],
  'supply-scales': true,
  'standing-enemy': false,
  'mech-takes-place': false,
};
