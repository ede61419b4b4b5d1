import { sum } from '../../../core/collections';
import type { Ground, Posture } from '../events';
import type { Figure, Gear, Position, Setup, State } from '../types';
import { GONE_TO_GROUND, LEVELS, PINNED, type Rules, type Side, WOUND_SUPPRESSION, type Wound } from './values';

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
  return sum(figure.hits.map((hit) => hit.tokens));
}

export function postureAt(suppression: number): Posture {
  if (suppression >= PINNED) return 'pinned';
  return suppression >= GONE_TO_GROUND ? 'gone-to-ground' : 'steady';
}

export function actionPoints(rules: Rules, posture: Posture): number {
  if (posture === 'pinned') return rules['pinned-ap'];
  return Math.max(0, rules['action-points'] - (posture === 'gone-to-ground' ? rules['gone-to-ground-ap'] : 0));
}

/** The nearest suppression that the meter and the wound allow. */
export function boundSuppression(rules: Rules, wound: Wound, suppression: number): number {
  const limit = WOUND_SUPPRESSION[wound];
  const [least, most] = rules['wound-suppression'] === 'floor' ? [limit ?? 0, PINNED] : [0, limit ?? PINNED];
  return Math.min(most, Math.max(least, suppression));
}

/** Whether the other force knows that the figure is there. */
export function isDetected({ level }: Figure): boolean {
  return LEVELS.indexOf(level) > LEVELS.indexOf('undetected');
}

export function sideOf({ setup }: Position, id: string): Side {
  return known(setup.cards, id).side;
}

export function playsOnLive({ setup, state }: Position, side: Side): boolean {
  return setup.rules['stay-live'] && state.live.includes(side);
}

export function forceOf(position: Position, side: Side): [string, Figure][] {
  return [...position.state.figures].filter(([id]) => sideOf(position, id) === side);
}

export function lossesOf(position: Position, side: Side): number {
  return forceOf(position, side).filter(([, figure]) => outOfAction(figure.wound)).length;
}

export function crewOf({ state }: Position, vehicle: string): [string, Figure][] {
  return [...state.figures].filter(([, figure]) => figure.seat?.vehicle === vehicle);
}

/** The speed of the vehicle that a figure is in. */
export function speedOf({ state }: Position, figure: Figure): number {
  return figure.seat ? known(state.vehicles, figure.seat.vehicle).speed : 0;
}

/** A weapon at hand, with the tally that its shots go on. */
export interface Arm extends Gear {
  spent: Map<string, number>;
}

/** A gunner's mounted weapon comes first. */
export function armsOf({ setup, state }: Position, id: string): Arm[] {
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
  const { unmeasured } = state;
  return {
    ...state,
    figures: new Map([...state.figures].map(([id, figure]) => [id, { ...figure, spent: new Map(figure.spent) }])),
    vehicles: new Map([...state.vehicles].map(([id, vehicle]) => [id, { ...vehicle, spent: new Map(vehicle.spent) }])),
    sight: new Map(state.sight),
    glimpses: new Map(state.glimpses),
    checked: new Set(state.checked),
    lastMoves: new Map(state.lastMoves),
    unmeasured: {
      ...unmeasured,
      sight: new Set(unmeasured.sight),
      cover: new Set(unmeasured.cover),
      solidCover: new Set(unmeasured.solidCover),
    },
  };
}

export function nameOf(setup: Setup, id: string): string {
  return setup.names.pieces.nameOf(id) ?? id;
}
