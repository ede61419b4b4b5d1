import type { FieldNames } from '../../../core/field-names';
import { citation } from '../../../core/rulings';
import { counted, listed } from '../../../core/words';
import type { RulingId } from '../../../generated/coin2-rulings';
import type { Control, Ending, EventOf, NamedGroup, NamedVehicles } from '../events';
import { type BattleKind, traitsOf } from '../rules/battles/kinds';
import { countsOf, IF_TYPES, type NamedCounts, total } from '../rules/irregulars';
import { NONE, type Side, sideName } from '../rules/values';
import type { Setup, SpaceInfo } from '../types';

/** For an id from an event, which is always on the map. */
export function spaceInfo(setup: Setup, id: string): SpaceInfo {
  return setup.spaces[setup.spaceNames.find(id) ?? NONE];
}

export function spaceName(setup: Setup, id: string): string {
  return setup.spaceNames.nameOf(id) ?? id;
}

/** "in Doshi", "on Doshi Road". */
export function inSpace(setup: Setup, id: string): string {
  const space = spaceInfo(setup, id);
  return `${space.kind === 'loc' ? 'on' : 'in'} ${space.name}`;
}

export function ifCount(ifs: NamedCounts): number {
  return total(countsOf(ifs));
}

/** "2 L1 and 1 L2R". */
export function ifTypes(ifs: NamedCounts): string {
  return listed(IF_TYPES.flatMap((type) => (ifs[type] ? `${ifs[type]} ${type}` : [])));
}

/** "2 L1 IFs", "3 IFs (2 L1 and 1 L2R)", "no IF". */
export function ifsText(ifs: NamedCounts, state = ''): string {
  const count = ifCount(ifs);
  const types = IF_TYPES.filter((type) => ifs[type]);
  const adjective = state && `${state} `;
  if (count === 0) return `no ${adjective}IF`;
  if (types.length === 1) return counted(count, `${adjective}${types[0]} IF`);
  return `${counted(count, `${adjective}IF`)} (${ifTypes(ifs)})`;
}

export function groupCount({ underground, active }: NamedGroup): number {
  return ifCount(underground) + ifCount(active);
}

/** "2 UNDERGROUND L1 IFs and 1 ACTIVE L2 IF". */
export function groupText({ underground, active }: NamedGroup): string {
  const parts = [
    ...(ifCount(underground) > 0 ? [ifsText(underground, 'UNDERGROUND')] : []),
    ...(ifCount(active) > 0 ? [ifsText(active, 'ACTIVE')] : []),
  ];
  return listed(parts) || 'no IF';
}

/** The form of a verb that agrees with a count: `agree(1, 'move')` is "moves". */
export function agree(count: number, plural: string, singular = `${plural}s`): string {
  return count === 1 ? singular : plural;
}

export function controlText(control: Control): string {
  return control === 'none' ? 'uncontrolled' : `${sideName(control)}-controlled`;
}

export function controlCell(control: Control): string {
  return control === 'none' ? 'nobody' : sideName(control);
}

/** The verb for each kind of move that does not follow the links of the map. */
export const LEAPS: Partial<Record<EventOf<'moved'>['by'], readonly [plural: string, singular?: string]>> = {
  'air-lift': ['fly', 'flies'],
  redeployment: ['redeploy'],
};

/** "ASSAULT in Doshi". */
export function battleTitle(setup: Setup, { kind, space }: { kind: BattleKind; space: string }): string {
  return `${traitsOf({ kind }).title} ${inSpace(setup, space)}`;
}

/** " (ruling E1)": the end of a sentence that a house ruling decided. */
export const cite = citation<RulingId>;

/** "10 T-62 and 2 BTR-70". */
export function vehiclesText(vehicles: NamedVehicles): string {
  const kinds = Object.entries(vehicles).map(([vehicle, count]) => `${count} ${vehicle}`);
  return listed(kinds) || 'no vehicle';
}

export function penaltyText(side: Side, text: string): string {
  return `${sideName(side)} has a lasting penalty from now on: ${text}`;
}

export function endingText({ winner, reason }: Ending): string {
  if (reason === 'control') return 'RED wins: it controls every province, and none is OPPOSE.';
  if (reason === 'meter') return 'ORANGE wins: the Propaganda Meter is at 0.';
  if (reason === 'time') return 'The campaign is a draw: its last turn is over and neither side has won.';
  if (winner === 'draw') return `The campaign is a draw: both sides surrendered${cite('K11')}.`;
  return `${sideName(winner)} wins: ${winner === 'red' ? 'ORANGE' : 'RED'} surrendered.`;
}

export const fieldNames: FieldNames = {
  meter: 'the Propaganda Meter',
  red: "RED's forces",
  'red.rp': "RED's RP",
  'red.sp-lost': "RED's total SP lost",
  'red.replenished': 'whether a REPLENISH ran this season',
  'red.units': "RED's MUs",
  'red.units.*': 'MU $1',
  'red.units.*.at': 'place of MU $1',
  'red.units.*.sp': 'SP of MU $1',
  'red.units.*.vehicles-lost': 'vehicles counted as lost by MU $1',
  'red.units.*.vehicles-lost.*': '$2 counted as lost by MU $1',
  'red.convoys': "RED's Convoys",
  'red.convoys.*': 'Convoy $1',
  'red.convoys.*.at': 'place of Convoy $1',
  'red.convoys.*.depleted': 'depletion of Convoy $1',
  'red.penalties': "RED's penalties",
  orange: "ORANGE's resources",
  'orange.rp': "ORANGE's RP",
  'orange.penalties': "ORANGE's penalties",
  spaces: "markers and ORANGE's pieces",
  'spaces.*': 'markers and IFs in $1',
  'spaces.*.bases': 'Bases in $1',
  'spaces.*.oppose': 'OPPOSE in $1',
  'spaces.*.sabotaged': 'sabotage of $1',
  'spaces.*.underground': 'UNDERGROUND IFs in $1',
  'spaces.*.underground.*': 'UNDERGROUND $2 IFs in $1',
  'spaces.*.active': 'ACTIVE IFs in $1',
  'spaces.*.active.*': 'ACTIVE $2 IFs in $1',
};
