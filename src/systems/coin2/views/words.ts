import { counted, listed } from '../../../core/words';
import type { BattleKind, NamedGroup } from '../events';
import { countsOf, IF_TYPES, merged, type NamedCounts, named, total } from '../rules/irregulars';
import { NONE, type Setup, type SpaceInfo, sideName } from '../rules/setup';
import type { Control, Ending } from '../rules/state';

/** For an id from an event, which is always on the map. */
export function spaceInfo(setup: Setup, id: string): SpaceInfo {
  return setup.spaces[setup.spaceNames.find(id) ?? NONE];
}

export function spaceName(setup: Setup, id: string): string {
  return setup.spaceNames.nameOf(id) ?? id;
}

export function spaceNames(setup: Setup, spaces: readonly number[]): string {
  return listed(spaces.map((space) => setup.spaces[space].name));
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

export function allIfs(group: NamedGroup): NamedCounts {
  return named(merged({ underground: countsOf(group.underground), active: countsOf(group.active) }));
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

export const BATTLE_TITLES: Record<BattleKind, string> = {
  assault: 'ASSAULT',
  offensive: 'OFFENSIVE',
  'ambush-mu': 'AMBUSH of an MU',
  'ambush-convoy': 'AMBUSH of a Convoy',
};

/** "ASSAULT in Doshi". */
export function battleTitle(setup: Setup, { kind, space }: { kind: BattleKind; space: string }): string {
  return `${BATTLE_TITLES[kind]} ${inSpace(setup, space)}`;
}

/** " (ruling E1)": the end of a sentence that a house ruling decided. */
export function cite(...ids: string[]): string {
  return ` (${agree(ids.length, 'rulings', 'ruling')} ${listed(ids)})`;
}

export function endingText({ winner, reason }: Ending): string {
  if (reason === 'control') return 'RED wins: it controls every province, and none is OPPOSE.';
  if (reason === 'meter') return 'ORANGE wins: the Propaganda Meter is at 0.';
  if (reason === 'time') return 'The campaign is a draw: its last turn is over and neither side has won.';
  if (winner === 'draw') return `The campaign is a draw: both sides surrendered${cite('K11')}.`;
  return `${sideName(winner)} wins: ${winner === 'red' ? 'ORANGE' : 'RED'} surrendered.`;
}
