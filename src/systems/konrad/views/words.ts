import { sum } from '../../../core/collections';
import type { Named } from '../../../core/entries';
import type { FieldNames } from '../../../core/field-names';
import { fold } from '../../../core/names';
import { citation } from '../../../core/rulings';
import { capitalised, counted, listed } from '../../../core/words';
import type { RulingId } from '../../../generated/konrad-rulings';
import type { Commitment, RsuKind, Supply } from '../events';
import { restrictionOf } from '../rules/mech';
import { ARMS, type Level, type Rules, type Side, type Strength } from '../rules/values';
import type { Setup, State, Unit } from '../types';

const MONTHS = 'January February March April May June July August September October November December'.split(' ');
const MONTH_DAYS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

/** Turn 1 is 1 January. */
export function dateOf(turn: number): string {
  let [day, month] = [((turn - 1) % 365) + 1, 0];
  while (day > MONTH_DAYS[month]) day -= MONTH_DAYS[month++];
  return `${day} ${MONTHS[month]}`;
}

export function sideName(side: Side): string {
  return capitalised(side);
}

/** Whether an id is only the name in a plainer spelling, and so not worth showing beside it. */
export function isSpeltAlike({ id, name }: Named): boolean {
  return fold(id) === fold(name) || fold(id) === fold(name.normalize('NFD').replace(/\p{M}/gu, ''));
}

/** "Tata (B1)". */
export function withId(named: Named): string {
  return isSpeltAlike(named) ? named.name : `${named.name} (${named.id})`;
}

export function sectorName(setup: Setup, id: string): string {
  return withId({ id, name: setup.names.sectors.nameOf(id) ?? id });
}

export function levelName(level: Level | undefined, rules: Rules): string {
  return level ? level.split('-').map(capitalised).join(' ') : rules['lowest-level'];
}

export const cite = citation<RulingId>;

export const KIND_NAMES: Record<RsuKind, string> = { tank: 'tank', other: 'non-tank' };

export function commitmentText(commitment: Commitment): string {
  const kinds = (['tank', 'other'] as const).filter((kind) => commitment[kind] > 0);
  return listed(kinds.map((kind) => counted(commitment[kind], `${KIND_NAMES[kind]} RSU`)));
}

/** "400 infantry and 12 armour". */
export function strengthText(strength: Strength): string {
  return listed(ARMS.filter((arm) => strength[arm] > 0).map((arm) => `${strength[arm]} ${arm}`)) || 'nothing';
}

export function supplyText(supply: Supply): string {
  switch (supply.source) {
    case 'isolated':
      return 'none: isolated';
    case 'carried':
      return `${supply.percent}%: carried by the troops`;
    case 'no-path':
      return `${supply.percent}%: no friendly path to a depot`;
    case 'depot':
      return `${supply.percent}%: ${supply.distance ? `${counted(supply.distance, 'sector')} from` : 'at'} a depot`;
  }
}

/** Where a Mech Corps stands with its dates; empty for a division. */
export function mechStatus(state: State, unit: Unit): string {
  if (!unit.dsu.mech) return '';
  const restriction = restrictionOf(state, unit);
  if (!restriction) return `Mech Corps, ${unit.replaced ? `in place of ${unit.replaced.id}` : 'released'}`;
  const status = restriction.reason === 'inactive' ? 'inactive until' : 'active, released on';
  return `Mech Corps, ${status} ${dateOf(restriction.until)}`;
}

export function strengthOf(units: readonly Unit[]): Strength {
  const regiments = units.flatMap((unit) => unit.regiments);
  const [infantry, armour] = ARMS.map((arm) => sum(regiments.map((regiment) => regiment[arm])));
  return { infantry, armour };
}

export const fieldNames: FieldNames = {
  owners: 'owners of the sectors',
  'owners.*': 'owner of $1',
  dsus: 'the DSUs',
  'dsus.*': 'DSU $1',
  'dsus.*.at': 'sector of DSU $1',
  'dsus.*.active': 'activation of DSU $1',
  'dsus.*.replaced': 'division that $1 replaced',
  rsus: 'the RSUs',
  'rsus.*': 'RSU $1',
  'rsus.*.infantry': 'infantry SP of RSU $1',
  'rsus.*.armour': 'armour SP of RSU $1',
  'rsus.*.fp': 'FP of RSU $1',
  'rsus.*.disordered': 'disorder of RSU $1',
};
