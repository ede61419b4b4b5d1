import { ofKind } from '../../../core/orders/form';
import type { Event } from '../events';
import type { Konrad, Order, OrderOf, Position, Regiment, Rsu, Sector, Setup, State, Unit } from '../types';
import { SIDES, type Side } from './values';

/** An attack that has been made and is not yet settled. */
export interface Attack {
  side: Side;
  /** Each attacker, with the sector it came from. */
  units: Map<Unit, Sector>;
}

/** The position as the day changes it, and what the later phases must remember. */
export interface Day extends Position {
  orders: Konrad['orders'];
  events: Event[];
  attacks: Map<Sector, Attack>;
  battlefields: Set<Sector>;
  /** Sectors entered so far. */
  steps: Map<Unit, number>;
  enteredEnemy: Set<Unit>;
  fought: Set<Unit>;
  retreated: Map<Unit, 'retreated' | 'repulsed'>;
  /** The RSUs that were ordered into reserve, and have not been called up. */
  reserves: Set<Rsu>;
  /** RSUs that failed a morale check today, and so cannot rally yet. */
  shaken: Set<Rsu>;
  /** DSUs that took a sector in a battle with friendly armour, and whether the umpire lets them recover wrecks. */
  salvage: Map<Unit, boolean>;
}

export function copyState(state: State): State {
  const units = state.units.map((unit) => ({ ...unit, regiments: unit.regiments.map((each) => ({ ...each })) }));
  return { ...state, owners: new Map(state.owners), units };
}

export function newDay({ setup, state }: Position, orders: Konrad['orders']): Day {
  return {
    setup,
    state: copyState(state),
    orders,
    events: [],
    attacks: new Map(),
    battlefields: new Set(),
    steps: new Map(),
    enteredEnemy: new Set(),
    fought: new Set(),
    retreated: new Map(),
    reserves: new Set(SIDES.flatMap((side) => reservesIn(setup, orders[side]))),
    shaken: new Set(),
    salvage: new Map(),
  };
}

/** Stands for every RSU of a DSU. */
export const ALL_RSUS = 'all';

export function rsusNamed({ names }: Setup, { dsu, rsus }: OrderOf<'commit' | 'reserve'>): Rsu[] {
  const isAll = rsus.includes(ALL_RSUS) && !names.rsus.find(ALL_RSUS);
  return names.dsus.find(dsu)?.rsus.filter(({ id }) => isAll || rsus.includes(id)) ?? [];
}

/** The RSUs that are ordered into reserve, and those that a COMMIT leaves out. */
function reservesIn(setup: Setup, orders: readonly Order[]): Rsu[] {
  const commits = ofKind(orders, 'commit');
  const fighting = commits.flatMap((order) => rsusNamed(setup, order));
  const leftOut = commits
    .flatMap(({ dsu }) => setup.names.dsus.find(dsu)?.rsus ?? [])
    .filter((rsu) => !fighting.includes(rsu));
  return [...leftOut, ...ofKind(orders, 'reserve').flatMap((order) => rsusNamed(setup, order))];
}

export function committed(day: Day, unit: Unit): Regiment[] {
  return unit.regiments.filter(({ rsu }) => !day.reserves.has(rsu));
}
