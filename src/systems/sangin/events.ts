import type * as core from '../../core/events';
import type { StateFile } from '../../generated/sangin';
import type { RulingId } from '../../generated/sangin-rulings';
import type { Action } from './orders/types';
import type { Level, Optic, Role, Side, Skill, Wound } from './rules/values';
import type { Zone } from './rules/weapons';

export interface Modifier {
  label: string;
  amount: number;
  /** The house ruling that sets the amount. */
  ruling?: RulingId;
}

export interface Check {
  /** The name of the roll. */
  name: string;
  skill: Skill;
  base: number;
  modifiers: Modifier[];
  chance: number;
  roll: number;
  passed: boolean;
}

export type Ending = NonNullable<StateFile['result']>;
export type Posture = 'steady' | 'gone-to-ground' | 'pinned';

/** Why an action that was understood could not be taken. */
export type Obstacle =
  | { reason: 'no-ap'; cost: number; left: number }
  | { reason: 'no-sight' | 'not-spotted' | 'not-enemy' | 'not-casualty' | 'seen' | 'aboard'; other: string }
  | { reason: 'casualty'; other: string; wound: Wound }
  | { reason: 'out-of-reach'; other: string; range: number; reach: number }
  | { reason: 'out-of-range'; weapon: string; range: number }
  | { reason: 'not-carried' | 'empty' | 'used-up' | 'loaded'; weapon: string }
  | { reason: 'single-shot' | 'no-role' | 'not-for-cqb'; weapon: string }
  | { reason: 'known' | 'already'; level: Level }
  | { reason: 'in-stance'; stance: string }
  | { reason: 'posture'; posture: Posture }
  | { reason: 'moving' | 'enemy-vehicle'; vehicle: string }
  | { reason: 'no-seat'; vehicle: string; role: Role }
  | { reason: 'umpire'; note: string }
  | { reason: 'unarmed' | 'place-unseen' | 'no-tempo' | 'aimed' | 'calm' | 'down' | 'laden' | 'held' }
  | { reason: 'on-foot' | 'not-driver' | 'driven' };

export interface InitiativeEntry {
  figure: string;
  initiative: number;
  armour: number;
  total: number;
  /** The d100 that broke a tie. */
  roll?: number;
}

export interface Save {
  roll: number;
  lowArmourPen: number;
  needs: number;
  saved: boolean;
}

/** An action that was taken. `action` is its name, such as A-2. */
export interface Taken {
  figure: string;
  action: string;
  cost: number;
}

export type Event =
  | { type: 'initiative'; order: InitiativeEntry[] }
  | { type: 'activation'; figure: string }
  | { type: 'out-of-action'; figure: string; wound: Wound; ordered: boolean }
  | { type: 'action-points'; figure: string; ap: number; posture: Posture; suppression: number; holds: boolean }
  | { type: 'get-up'; figure: string; cost: number }
  | (core.Skipped<Obstacle['reason']> & Obstacle & { figure: string; given: Action })
  | { type: 'unused'; figure: string; what: Optic | 'torch'; why: 'absent' | 'moving' }
  | ({ type: 'spot'; target: string; range?: number; free: boolean; check: Check } & Taken)
  | ({ type: 'shot'; target: string; weapon: string; range?: number; readied?: number; check: Check } & Taken)
  | ({ type: 'area-fire'; place: string; weapon: string; range?: number; check: Check } & Taken)
  | { type: 'burst'; figure: string; target: string; distance?: number; check: Check }
  | {
      type: 'stray';
      name: string;
      figure: string;
      target: string;
      base: number;
      suppression: number;
      chance: number;
      roll: number;
    }
  | { type: 'scatter'; figure: string; target?: string; inches: number; clock: number }
  | { type: 'blast'; figure: string; distance: number; zone?: Zone }
  | ({ type: 'cqb'; target: string; weapon?: string; check: Check } & Taken)
  | { type: 'defence'; figure: string; check: Check }
  | { type: 'hit'; figure: string; by: string; firepower: number; tokens: number; total: number }
  | {
      type: 'suppressed';
      figure: string;
      /** The name of the roll. */
      name: string;
      faces: number[];
      amount: number;
      missed: boolean;
      casualty: boolean;
      from: number;
      to: number;
    }
  | { type: 'witness'; figure: string; casualty: string; amount: number; from: number; to: number }
  | { type: 'recovery' | 'wound-suppression'; figure: string; from: number; to: number }
  | {
      type: 'injury';
      figure: string;
      /** The name of the roll on the injury table. */
      name: string;
      tokens: number;
      saves: Save[];
      left: number;
      roll: number;
      rolled: Wound;
      was: Wound;
      wound: Wound;
    }
  | { type: 'level'; figure: string; from: Level; to: Level; cause: 'spot' | 'decay' | 'attack' | 'move' }
  | { type: 'tempo'; figure: string; from: number; to: number }
  | ({ type: 'spend-tempo'; ap: number; tempo: number } & Taken)
  | ({ type: 'aim' | 'hide' | 'blend-in' | 'recover' | 'hold' } & Taken)
  | ({ type: 'stance'; stance: string } & Taken)
  | ({ type: 'reload'; weapon: string } & Taken)
  | ({ type: 'move'; to: string; run: boolean; casualty?: string; body: boolean } & Taken)
  | ({ type: 'mount'; vehicle: string; role: Role } & Taken)
  | ({ type: 'dismount'; vehicle: string } & Taken)
  | ({ type: 'drive'; vehicle: string; wanted: number; from: number; speed: number; to?: string } & Taken)
  | { type: 'roll-on'; vehicle: string; from: number; speed: number; stopped?: string }
  | { type: 'placed'; piece: string; ground?: Ground; lines: Line[] }
  | { type: 'end-of-round' }
  | { type: 'forgotten'; pairs: number }
  | { type: 'surrender'; side: Side }
  | { type: 'result'; result: Ending; losses: Record<Side, number> };

export type EventOf<Type extends Event['type']> = core.EventOf<Event, Type>;

export interface Ground {
  cover: number;
  concealment: number;
  overhead: boolean;
}

/** Two pieces. Sight holds both ways, and crew use their vehicle's. */
export interface Pair {
  from: string;
  to: string;
}

/** A line of sight. It has a range only if that has been measured. */
export interface Sighting extends Pair {
  range?: number;
  /** In order from `from`. */
  near: readonly string[];
  exposed: readonly string[];
}

export interface Line extends Sighting {
  range: number;
}
