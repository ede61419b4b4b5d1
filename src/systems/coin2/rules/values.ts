import { opponentIn } from '../../../core/sides';
import type { CampaignFile } from '../../../generated/coin2';
import { matricesUnder } from './battles/kinds';
import type { Counts } from './irregulars';

export type Side = 'red' | 'orange';

export const SIDES = ['red', 'orange'] as const;

/** Spaces and MUs are known by their index in campaign order. This stands for no space, MU or Convoy. */
export const NONE = -1;

export const enemyOf = opponentIn<Side>(SIDES);

/** `pair[side]`, which V8 looks up slowly in code that serves both sides. */
export function ofSide<Pair extends Record<Side, unknown>>(pair: Pair, side: Side): Pair[Side] {
  return side === 'red' ? pair.red : pair.orange;
}

export function sideName(side: Side): string {
  return side.toUpperCase();
}

export type RulesFile = NonNullable<CampaignFile['rules']>;

type Option<Key extends keyof RulesFile> = NonNullable<RulesFile[Key]>;

/** The rulebook's numbers, under the keys by which `rules:` in campaign.yaml overrides them. */
export const DEFAULT_RULES = {
  turns: 15,
  'propaganda-every': 3,
  'rp-cap': 15,
  pool: 30,
  'bases-per-space': 2,
  'ifs-per-base': 2,
  'level-2-bases': 2,
  'mus-per-move': 3,
  'mus-per-replenish': 3,
  'sweep-sp': 6,
  'clearance-sp': 2,
  'hidden-march': 3,
  'depletion-roll': 1,
  'replenish-modifier': 1,
  'mountain-percent': 50,
  costs: {
    suppress: 4,
    'red-march': 2,
    'air-lift': 3,
    airstrike: 2,
    'route-clearance': 1,
    sortie: 2,
    sweep: 3,
    assault: 5,
    convoy: 15,
    replenish: 5,
    activate: 1,
    rally: 1,
    reinforce: 2,
    liberate: 1,
    'orange-march': 1,
    'orange-march-loc': 0,
    offensive: 2,
    ambush: 1,
  } satisfies Required<RulesFile['costs']>,
  income: {
    'red-pass': 2,
    'orange-pass': 1,
    'per-convoy': 2,
    'per-economy': 2,
    'tax-per-population': 1,
    'tax-per-base': 1,
    'per-base': 1,
    'per-oppose': 1,
    'convoy-depleted': 3,
    'convoy-destroyed': 6,
  },
  meter: { top: 25, 'population-per-point': 5, 'sp-per-point': 20, replenish: 1, season: 1 },
  'by-hand': {
    battles: 2,
    airstrikes: 12,
    'if-eliminated': 60,
    'trucks-depleted': 50,
    'trucks-destroyed': 75,
    'civilians-per-point': 5,
    'most-vehicles': 40,
    'most-ifs': 6,
  },
  /** SP of each type of IF. */
  strengths: [3, 5, 9, 15] as Counts,
  aid: {
    red: [20, 16, 12].map((meter) => ({ meter, rp: 5 })),
    orange: [12, 8, 4].map((meter) => ({ meter, rp: 2 })),
  },
  matrices: matricesUnder('borrow'),
  'ratio-rounding': 'nearest' as Option<'ratio-rounding'>,
  'missing-rows': 'borrow' as Option<'missing-rows'>,
  'mu-losses': 'spread' as Option<'mu-losses'>,
  'inactive-mus-guard-locs': false,
  'inactive-mus-pin': false,
  'one-rally-per-space': false,
  'reinforce-limit': undefined as number | undefined,
};

export type Rules = typeof DEFAULT_RULES;

export const PHASES = 4;
export const DIE = 6;
export const DEFAULT_MU_STRENGTH = 10;

/** Whether a Propaganda Turn follows this turn (A9, K9). */
export function isPropagandaDue(rules: Rules, turn: number): boolean {
  return turn % rules['propaganda-every'] === 0 && turn < rules.turns;
}
