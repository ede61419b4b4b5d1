import type * as core from '../../core/events';
import type { Die, Side, Winner } from './rules/values';

export interface Ending {
  winner: Winner;
  reason: 'control' | 'time' | 'surrender';
}

export interface Casualties {
  kia: number;
  pow: number;
  serious: number;
}

/** A side is absent if nobody entered its VP. */
export type Vp = Partial<Record<Side, number>>;

/** Why an order ran only in part, or not at all. */
export type Obstacle =
  | { reason: 'absent' | 'cannot-stay' | 'not-a-route' | 'unready' | 'version-1' | 'squad-there' | 'no-foothold' }
  | { reason: 'contact-halts' | 'crossing' }
  | { reason: 'too-far'; from: string; via?: string }
  | { reason: 'coin' | 'growth'; cost: number; left: number }
  | { reason: 'most-cells' | 'most-cell-value' | 'most-protection'; most: number };

/** An order, or the part of it that did not run. */
export type OrderPart =
  | { order: 'move' | 'raid'; side: Side; piece: string; area: string }
  | { order: 'found'; area: string }
  | { order: 'grow'; piece: string; by: number }
  | { order: 'protect'; dice: number }
  | { order: 'buy'; asset: string; area: string };

export interface Moved {
  type: 'moved';
  side: Side;
  piece: string;
  /** From where it started to where it stopped. */
  through: string[];
  raid: boolean;
}

export interface Blockade {
  type: 'blockade';
  area: string;
  cells: { id: string; value: number }[];
  /** Squads there that came too late to guard it. */
  arrivals?: string[];
  faces: number[];
  /** Version 2 only. Each pair is a convoy die and the insurgent die that it cancels. */
  convoy?: { die: Die; faces: number[]; pairs: [number, number][] };
  /** The sixes in version 1; the successes left in version 2. */
  hits: number;
}

export interface SupplySet {
  type: 'supply';
  from: string;
  to: string;
  /** The levels that this turn's blockades cost. */
  lost: number;
  /** The house ruling that settled a change from a level below the best. */
  ruling?: 'supply-recovery' | 'repeat-disruption';
}

export interface EngagedSquad {
  id: string;
  condition: 'ready' | 'fatigued' | 'understrength' | 'unready';
  /** Its roll against being understrength. */
  strengthRoll?: number;
  /** Where it came from, if it moved. */
  from?: string;
}

export interface Engagement {
  type: 'engagement';
  area: string;
  squads: EngagedSquad[];
  cells: { id: string; value: number; from?: string }[];
  supply: string;
  assets: string[];
  /** Who is outnumbered decides it: the insurgents, the coalition or neither. */
  mission: 'ambush' | 'desperate-defence' | 'open';
}

export interface QualityRolls extends Casualties {
  type: 'quality-rolls';
  squad: string;
  area: string;
  die: Die;
  faces: number[];
  failures: number;
  wasDepleted: boolean;
}

export interface Income {
  type: 'income';
  side: Side;
  /** The coalition's fixed income. */
  fixed: number;
  /** The settlements controlled or the routes open, and what they give. */
  areas: string[];
  fromAreas: number;
  vp: number;
  fromVp: number;
  before: number;
  after: number;
}

export type Event =
  | (core.Skipped & OrderPart & Obstacle)
  | { type: 'cell-founded'; cell: string; area: string; cost: number }
  | { type: 'cell-grew'; cell: string; area: string; from: number; to: number; cost: number }
  | { type: 'protection-bought'; dice: number; total: number; cost: number }
  | Moved
  | { type: 'road-guarded'; area: string; squads: string[]; cells: string[] }
  | Blockade
  | SupplySet
  | { type: 'asset-bought'; asset: string; area: string; cost: number; use: 'briefed' | 'at-table' | 'unused' }
  | { type: 'asset-unneeded'; asset: string; area: string }
  | Engagement
  | { type: 'result'; area: string; winner: Winner; vp: Vp; fought: boolean; pieces: string[]; report?: string }
  | { type: 'cell-loss'; cell: string; area: string; from: number; to: number; entered: boolean }
  | QualityRolls
  | { type: 'fell-back'; side: Side; piece: string; area: string; to: string; by: 'umpire' | 'way-in' | 'first-free' }
  | { type: 'cornered'; side: Side; piece: string; area: string }
  | { type: 'raid-ended'; squad: string; area: string; to: string }
  | { type: 'route-closed'; area: string }
  | { type: 'rested'; squad: string; area: string; turns: number; needed: number; recovered: boolean }
  | { type: 'no-rest'; squad: string; area: string; turnsLost: number }
  | { type: 'control' | 'control-pending'; area: string; change: 'gained' | 'entered' | 'left'; turns: number }
  | Income
  | ({ type: 'ended' } & Ending);

export type EventOf<Type extends Event['type']> = core.EventOf<Event, Type>;
