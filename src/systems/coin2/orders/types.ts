import type { Group } from '../rules/irregulars';
import { PHASES, type Side } from '../rules/values';

/** A count that takes whatever is there. */
export const ALL = 1_000_000_000;

export interface Clearance {
  /** The LoC. */
  space: number;
  unit: number;
  assault: boolean;
}

/** Spaces and MUs are indices, Convoys their numbers. A list of MUs names each once. */
export type RedOrder =
  | { kind: 'suppress'; spaces: readonly number[] }
  /** Either `units`, with `convoy` NONE, or a Convoy. An empty `via` leaves the route to the rules. */
  | { kind: 'march'; units: readonly number[]; convoy: number; to: number; via: readonly number[] }
  | { kind: 'air-lift'; units: readonly number[]; to: number }
  | { kind: 'airstrike'; space: number }
  | { kind: 'route-clearance'; entries: readonly Clearance[] }
  /** `to` is NONE to stay. */
  | { kind: 'sortie'; unit: number; to: number }
  | { kind: 'sweep'; spaces: readonly number[] }
  | { kind: 'assault'; space: number }
  | { kind: 'convoy' }
  /** No `units`, or `convoy` NONE, leaves that choice to the rules. */
  | { kind: 'replenish'; space: number; units: readonly number[]; convoy: number }
  | { kind: 'logistics' }
  | { kind: 'pass' };

export interface RallyEntry {
  space: number;
  /** Swap IFs for a Base instead of recruiting. */
  base: boolean;
  /** The most to recruit, or ALL. */
  recruits: number;
}

export interface MarchEntry {
  space: number;
  /** A count, ALL, or IFs by state and type. */
  group: number | Group;
}

export type OrangeOrder =
  | { kind: 'rally'; entries: readonly RallyEntry[] }
  | { kind: 'reinforce'; space: number }
  | { kind: 'liberate'; spaces: readonly number[] }
  | { kind: 'march'; to: number; from: readonly MarchEntry[] }
  | { kind: 'offensive'; space: number }
  | { kind: 'ambush'; space: number; target: 'mu' | 'convoy'; with: number }
  | { kind: 'tax'; spaces: readonly number[] }
  | { kind: 'pass' };

export type RedOrderOf<Kind> = Extract<RedOrder, { kind: Kind }>;
export type OrangeOrderOf<Kind> = Extract<OrangeOrder, { kind: Kind }>;

/** Destinations by MU (RED) or by space (ORANGE); or `later`, for a choice that comes in mid-turn. */
export type Redeployment = ReadonlyMap<number, number> | 'later';

export interface RedOrders {
  /** Missing ones are PASS. */
  operations: readonly RedOrder[];
  /** `none` is the empty list. */
  activate: 'all' | 'active' | readonly number[];
  redeploy?: Redeployment;
  surrender?: boolean;
}

export interface OrangeOrders {
  operations: readonly OrangeOrder[];
  /** By space: a count, ALL, or `later`. */
  commit?: ReadonlyMap<number, number | 'later'>;
  redeploy?: Redeployment;
  surrender?: boolean;
}

export type Orders = { red: RedOrders; orange: OrangeOrders };

export const PASS = { kind: 'pass' } as const;

export const ALL_PASS: Orders = { red: { operations: [], activate: [] }, orange: { operations: [] } };

/** A turn in which nothing is ordered but these operations of one side. */
export function onlyThese(side: Side, operations: readonly (RedOrder | OrangeOrder)[]): Orders {
  return { ...ALL_PASS, [side]: { ...ALL_PASS[side], operations } };
}

/** Both sides pass, and RED pays for the MUs that are ACTIVE. */
export const ALL_IDLE: Orders = { ...ALL_PASS, red: { operations: [], activate: 'active' } };

/** The orders with each choice that was left for mid-turn left to the rules instead. */
export function withoutDeferredChoices<Own extends RedOrders | OrangeOrders>(own: Own): Own {
  const redeploy = own.redeploy === 'later' ? undefined : own.redeploy;
  if (!('commit' in own)) return { ...own, redeploy };
  return { ...own, redeploy, commit: new Map([...(own.commit ?? [])].filter(([, amount]) => amount !== 'later')) };
}

const namesOf = (side: Side): string[] => Array.from({ length: PHASES }, (_, slot) => `${side}-${slot + 1}`);

export const ORDER_NAMES: Readonly<Record<Side, readonly string[]>> = {
  red: namesOf('red'),
  orange: namesOf('orange'),
};

export function sideOfOrder(order: string): Side {
  return ORDER_NAMES.red.includes(order) ? 'red' : 'orange';
}

export function phaseOfOrder(order: string): number {
  return ORDER_NAMES[sideOfOrder(order)].indexOf(order) + 1;
}

/** "red-2": the name of an order, and of its battle or roll. Phases count from 1. */
export function orderName(side: Side, phase: number): string {
  return ORDER_NAMES[side][phase - 1];
}

/** "AIR LIFT". */
export function operationTitle(kind: RedOrder['kind'] | OrangeOrder['kind']): string {
  return kind.toUpperCase().replace('-', ' ');
}
