/** The rulebook's numbers, and then ours for what it leaves open. */

import type { CampaignFile } from '../../../generated/sangin';

export const SIDES = ['blue', 'red'] as const;
export type Side = (typeof SIDES)[number];

export type Skill = 'spot' | 'rifle' | 'cqb' | 'infantry-weapons' | 'crew-served-weapons';
export type Experience = 'conscript' | 'novice' | 'average' | 'veteran' | 'elite';
export type Role = 'driver' | 'gunner' | 'commander' | 'passenger';

export const LEVELS = ['covert', 'hidden', 'undetected', 'contact', 'confirmed', 'engaged'] as const;
export type Level = (typeof LEVELS)[number];

export const SPOTTING: Record<Level, { ap: number; modifier: number; radio: number; firstFree: boolean }> = {
  covert: { ap: 2, modifier: -75, radio: 0, firstFree: false },
  hidden: { ap: 1, modifier: -75, radio: 0, firstFree: false },
  undetected: { ap: 1, modifier: 0, radio: 0, firstFree: false },
  contact: { ap: 1, modifier: 0, radio: 10, firstFree: false },
  confirmed: { ap: 1, modifier: 0, radio: 10, firstFree: true },
  engaged: { ap: 1, modifier: 40, radio: 10, firstFree: true },
};

export const WOUNDS = ['unharmed', 'lightly-wounded', 'heavily-wounded', 'combat-ineffective', 'kia'] as const;
export type Wound = (typeof WOUNDS)[number];

/** By tokens left after armour, from Plate Hit to 5+: the highest d10 face that gives each of WOUNDS. */
export const INJURY_TABLE: readonly (readonly number[])[] = [
  [7, 9, 10, 10, 10],
  [3, 7, 8, 9, 10],
  [2, 5, 7, 9, 10],
  [1, 3, 6, 9, 10],
  [1, 2, 4, 8, 10],
  [1, 1, 4, 7, 10],
];

export const WOUND_SUPPRESSION: Partial<Record<Wound, number>> = { 'lightly-wounded': 20, 'heavily-wounded': 60 };
export const GONE_TO_GROUND = 50;
export const PINNED = 100;
export const MOST_TEMPO = 5;
export const TEMPO_UP_TO = 9;
export const CLOSE_RANGE = 6;
export const CQB_BONUS = 20;
export const SUPPRESSOR = 10;
/** Inches from a line of fire, or from a place that is fired at. */
export const AT_RISK = 1;
export const STANDING = 'standing';
/** Where a figure goes if nobody says, since that is plain on the table. */
export const SOMEWHERE = 'a new position';
export const MOST_ACTIONS = 20;
/** The umpire's words for an empty list of figures, and for an enemy that need not be named. */
export const NONE = 'none';
export const ANY = 'any';

export const OPTICS = {
  'close-combat-optic': { shoot: 10, spot: 0, whileMoving: true },
  'magnified-optic': { shoot: 10, spot: 10, whileMoving: false },
} as const;
export type Optic = keyof typeof OPTICS;
export type Attachment = Optic | 'suppressor';

export interface Armour {
  name: string;
  value: number;
  initiative: number;
}

export const ARMOUR: Record<string, Armour> = {
  'early-body-armour': { name: 'Early Body Armour', value: 3, initiative: -2 },
  'body-armour': { name: 'Body Armour', value: 5, initiative: -2 },
  'light-body-armour': { name: 'Light Body Armour', value: 3, initiative: -1 },
};

type RulesFile = NonNullable<CampaignFile['rules']>;
export type Rules = Required<Omit<RulesFile, 'stray-shots'>> & { 'stray-shots': Record<Experience, number> };
/** Our house rulings, for what the overhaul leaves open or leaves to the base game. */
export const DEFAULT_RULES: Rules = {
  'action-points': 3,
  'initiative-ties': 'campaign-order',
  'minor-ap': 1,
  'tempo-ap': 1,
  'spot-to-shoot': true,
  revealed: 'contact',
  'attack-reveals': true,
  'move-reveals': true,
  'hide-ap': 2,
  'blend-in-ap': 3,
  'fired-rifle': 20,
  'fired-heavy': 30,
  'gone-to-ground-spot': -20,
  'running-spot': 20,
  'running-target': -20,
  'running-figure': -20,
  'down-target': -10,
  'get-up-ap': 1,
  aim: 20,
  magazine: 6,
  'tokens-per-die': 1,
  burst: -20,
  scatter: 6,
  'area-fire': -20,
  'stray-shots': { conscript: 25, novice: 20, average: 15, veteran: 10, elite: 5 },
  bystanders: 'ask',
  'fire-on-casualties': false,
  reach: 2,
  'bare-hands': 1,
  'cqb-defence': true,
  'suppression-per-pip': 1,
  'misses-suppress': true,
  'suppression-penalty': 50,
  'gone-to-ground-ap': 1,
  'pinned-ap': 0,
  recovery: 10,
  'wound-suppression': 'floor',
  witnesses: 'all',
  'witness-when': 'wound',
  'last-standing': true,
  'last-round': 0,
  'stay-live': true,
  'table-dice': false,
};

export function rulesInForce(written: RulesFile = {}): Rules {
  return {
    ...DEFAULT_RULES,
    ...written,
    'stray-shots': { ...DEFAULT_RULES['stray-shots'], ...written['stray-shots'] },
  };
}
