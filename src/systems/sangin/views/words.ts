import type { FieldNames } from '../../../core/field-names';
import { citation } from '../../../core/rulings';
import { capitalised, counted, listed, signed } from '../../../core/words';
import type { RulingId } from '../../../generated/sangin-rulings';
import type { Check, Ground, Posture } from '../events';
import type { Level, Side, Skill, Wound } from '../rules/values';
import type { Weapon } from '../rules/weapons';
import type { Setup } from '../types';

export const WOUND_NAMES: Record<Wound, string> = {
  unharmed: 'Unharmed',
  'lightly-wounded': 'Lightly Wounded',
  'heavily-wounded': 'Heavily Wounded',
  'combat-ineffective': 'Combat Ineffective',
  kia: 'KIA',
};

export const SKILL_NAMES: Record<Skill, string> = {
  spot: 'Spot',
  rifle: 'Rifle',
  cqb: 'CQB',
  'infantry-weapons': 'Infantry Weapons',
  'crew-served-weapons': 'Crew Served Weapons',
};

export const POSTURE_NAMES: Record<Posture, string> = {
  steady: '',
  'gone-to-ground': 'Gone To Ground',
  pinned: 'Pinned',
};

export function sideName(side: Side): string {
  return side.toUpperCase();
}

export function levelName(level: Level): string {
  return capitalised(level);
}

export function weaponName(setup: Setup, id: string): string {
  return setup.weapons.get(id)?.name ?? setup.names.weapons.nameOf(id) ?? id;
}

export function rowName(tokens: number): string {
  if (tokens === 0) return 'Plate Hit';
  return tokens >= 5 ? '5+ tokens' : counted(tokens, 'token');
}

export function rangeText({ 'min-range': least = 0, 'max-range': most }: Weapon): string {
  if (most !== undefined) return `${least} to ${most}"`;
  return least > 0 ? `${least}" or more` : 'any range';
}

export function groundText({ cover, concealment, overhead }: Ground): string {
  const parts = [
    cover > 0 && `cover ${cover}`,
    concealment > 0 && `concealment ${concealment}`,
    overhead && 'overhead cover',
  ];
  return listed(parts.filter((part) => part !== false));
}

/** "Rifle 60, cover -20 = 40; shot-A-2 rolls 37". */
export function checkText({ name, skill, base, modifiers, chance, roll }: Check): string {
  const terms = modifiers.map(({ label, amount, ruling }) => `, ${label} ${signed(amount)}${cite(ruling)}`);
  return `${SKILL_NAMES[skill]} ${base}${terms.join('')}${terms.length > 0 ? ` = ${chance}` : ''}; ${name} rolls ${roll}`;
}

export const cite = citation<RulingId>;

export const fieldNames: FieldNames = {
  'figures.*': '$1',
  'figures.*.spotted': 'spotted level of $1',
  'figures.*.wound': 'injury state of $1',
  'figures.*.tempo': 'Tempo of $1',
  'figures.*.hits': 'untested hits of $1',
  'figures.*.down': 'knock-down of $1',
  'figures.*.overhead': 'overhead cover of $1',
  'figures.*.fired': 'weapons just fired by $1',
  'figures.*.ran': 'running of $1',
  'figures.*.lit': 'torch of $1',
  'figures.*.spent': 'shots spent by $1',
  'figures.*.in': 'vehicle of $1',
  'figures.*.role': 'seat of $1',
  'vehicles.*': '$1',
  sight: 'lines of sight',
  'sight.*': 'lines of sight from $1',
  'sight.*.*': 'line from $1 to $2',
  'seen.*': 'those in sight of $1',
  'unseen.*': 'those out of sight of $1',
  'last-moves.*': 'last move of $1',
  'unmeasured.*': 'unmeasured $1',
  live: 'sides that play live',
};
