import { ofKind } from '../../../core/orders/kinds';
import type { Event } from '../events';
import type { Konrad, Position, Regiment, Rsu, Sector, State, Unit } from '../types';
import type { Side } from './values';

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
  calledUp: Set<Rsu>;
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
    calledUp: new Set(),
    shaken: new Set(),
    salvage: new Map(),
  };
}

/** Stands for every RSU of a DSU. */
export const ALL_RSUS = 'all';

export function inReserve(day: Day, rsu: Rsu): boolean {
  const named = ofKind(day.orders[rsu.dsu.side], 'reserve').flatMap(({ dsu, rsus }) =>
    dsu === rsu.dsu.id ? rsus : [],
  );
  const isAll = named.includes(ALL_RSUS) && !day.setup.names.rsus.find(ALL_RSUS);
  return (isAll || named.includes(rsu.id)) && !day.calledUp.has(rsu);
}

export function committed(day: Day, unit: Unit): Regiment[] {
  return unit.regiments.filter(({ rsu }) => !inReserve(day, rsu));
}
