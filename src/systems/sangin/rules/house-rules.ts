import { citation } from '../../../core/rulings';
import type { CampaignFile } from '../../../generated/sangin';
import type { RulingId } from '../../../generated/sangin-rulings';
import type { Experience } from './values';

type Written = NonNullable<CampaignFile['rules']>;
export type Rules = Required<Omit<Written, 'stray-shots'>> & { 'stray-shots': Record<Experience, number> };
export const cite = citation<RulingId>;

/** Our house rulings, for what the overhaul leaves open or leaves to the base game. */
export const HOUSE_RULES: Rules = {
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
};

export function rulesInForce(written: Written = {}): Rules {
  return { ...HOUSE_RULES, ...written, 'stray-shots': { ...HOUSE_RULES['stray-shots'], ...written['stray-shots'] } };
}
