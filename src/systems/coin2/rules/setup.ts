import type { Names } from '../../../core/names';
import type { Place } from '../../../core/place';
import { opponentIn } from '../../../core/sides';
import type { Rules } from './values';

export type Side = 'red' | 'orange';

export const SIDES = ['red', 'orange'] as const;

/** Spaces and MUs are known by their index in campaign order. This stands for no space, MU or Convoy. */
export const NONE = -1;

export interface SpaceInfo {
  id: string;
  name: string;
  kind: 'province' | 'loc' | 'sanctuary';
  terrain: 'normal' | 'mountain' | 'forest';
  population: number;
  economy: number;
  stronghold: boolean;
  /** In campaign order. */
  adjacent: readonly number[];
  place: Place;
}

export type UnitType = 'tank' | 'mechanised' | 'infantry' | 'recon' | 'artillery' | 'airborne' | 'special';

export interface UnitInfo {
  id: string;
  name: string;
  strength: number;
  airAssault: boolean;
  type: UnitType;
  /** Its vehicles at full strength. Empty if the campaign does not list them. */
  toe: readonly { vehicle: string; count: number }[];
}

/** The map, the order of battle and the rules in force. */
export interface Setup {
  name: string;
  background: string | undefined;
  drawLinks: boolean | undefined;
  /** The umpire is asked about every battle. */
  asksAboutBattles: boolean;
  rules: Rules;
  spaces: readonly SpaceInfo[];
  units: readonly UnitInfo[];
  provinces: readonly number[];
  locs: readonly number[];
  sanctuaries: readonly number[];
  /** The province where CONVOY builds, or NONE. */
  convoyEntry: number;
  spaceNames: Names<number>;
  unitNames: Names<number>;
}

export const enemyOf = opponentIn<Side>(SIDES);

export function sideName(side: Side): string {
  return side.toUpperCase();
}

export function isAdjacent(setup: Setup, from: number, to: number): boolean {
  return setup.spaces[from].adjacent.includes(to);
}

export function isProvince(setup: Setup, space: number): boolean {
  return setup.spaces[space].kind === 'province';
}

export function unitIds(setup: Setup, units: readonly number[]): string[] {
  return units.map((unit) => setup.units[unit].id);
}
