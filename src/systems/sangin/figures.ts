import type { Posture } from './events';
import type { Rules } from './rules';
import { GONE_TO_GROUND, PINNED, type Side, WOUND_SUPPRESSION, type Wound } from './tables';
import type { Figure, Gear, Ground, Setup, State } from './types';

/** The cards and what is marked on them. */
export interface Table {
  readonly setup: Setup;
  readonly state: State;
}

export const OPEN_GROUND: Ground = { cover: 0, concealment: 0, overhead: false };

/** Looks up an id that a reader has already checked. */
export function known<Value>(values: ReadonlyMap<string, Value>, id: string): Value {
  const value = values.get(id);
  if (value === undefined) throw new Error(`No entry for ${id}`);
  return value;
}

export function outOfAction(wound: Wound): boolean {
  return wound === 'combat-ineffective' || wound === 'kia';
}

export function tokensOn(figure: Figure): number {
  return figure.hits.reduce((sum, hit) => sum + hit.tokens, 0);
}

export function postureAt(suppression: number): Posture {
  if (suppression >= PINNED) return 'pinned';
  return suppression >= GONE_TO_GROUND ? 'gone-to-ground' : 'steady';
}

/** The nearest suppression that the meter and the wound allow. */
export function boundSuppression(rules: Rules, wound: Wound, suppression: number): number {
  const limit = WOUND_SUPPRESSION[wound];
  const [least, most] = rules['wound-suppression'] === 'floor' ? [limit ?? 0, PINNED] : [0, limit ?? PINNED];
  return Math.min(most, Math.max(least, suppression));
}

export function sideOf({ setup }: Table, id: string): Side {
  return known(setup.cards, id).side;
}

export function forceOf(table: Table, side: Side): [string, Figure][] {
  return [...table.state.figures].filter(([id]) => sideOf(table, id) === side);
}

export function lossesOf(table: Table, side: Side): number {
  return forceOf(table, side).filter(([, figure]) => outOfAction(figure.wound)).length;
}

export function crewOf({ state }: Table, vehicle: string): [string, Figure][] {
  return [...state.figures].filter(([, figure]) => figure.seat?.vehicle === vehicle);
}

/** The speed of the vehicle that a figure is in. */
export function speedOf({ state }: Table, figure: Figure): number {
  return figure.seat ? known(state.vehicles, figure.seat.vehicle).speed : 0;
}

/** A weapon at hand, with the tally that its shots go on. */
export interface Arm extends Gear {
  spent: Map<string, number>;
}

/** A gunner's mounted weapon comes first. */
export function armsOf({ setup, state }: Table, id: string): Arm[] {
  const { seat, spent } = known(state.figures, id);
  const carried = known(setup.cards, id).gear.map((gear) => ({ ...gear, spent }));
  const gun = seat?.role === 'gunner' && known(setup.vehicles, seat.vehicle).gun;
  return gun ? [{ ...gun, spent: known(state.vehicles, seat.vehicle).spent }, ...carried] : carried;
}

export function shotsLeft(rules: Rules, { weapon, count, spent }: Arm): number {
  const magazine = weapon.reload ? 1 : rules.magazine || Number.POSITIVE_INFINITY;
  return Math.max(0, (weapon['single-shot'] ? count : magazine) - (spent.get(weapon.id) ?? 0));
}

export function copyState(state: State): State {
  return {
    ...state,
    figures: new Map([...state.figures].map(([id, figure]) => [id, { ...figure, spent: new Map(figure.spent) }])),
    vehicles: new Map([...state.vehicles].map(([id, vehicle]) => [id, { ...vehicle, spent: new Map(vehicle.spent) }])),
  };
}
