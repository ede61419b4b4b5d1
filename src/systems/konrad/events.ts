import type { Scale } from './levels';
import type { Arm, Strength } from './model';
import type { Level, Side } from './rules';
import type { Supply } from './supply';

/** Why a DSU did not enter the next sector of its order. */
export type Halt =
  | { why: 'inactive'; until: number }
  | { why: 'unreleased'; until: number }
  | { why: 'mech-speed'; until: number }
  | { why: 'speed'; speed: number; own: boolean }
  | { why: 'gone' | 'attacked' | 'fought' | 'not-adjacent' | 'entered-enemy' | 'joined-defence' }
  | { why: 'no-reinforcing' | 'all-in-reserve' | 'full' | 'day-battle' | 'friendly' };

export type AttachmentBar = 'gone' | 'mech' | 'other-corps' | 'taken';

export type ReplacementBar =
  | { why: 'not-mech' | 'mech-gone' | 'inactive' | 'already' | 'not-division' | 'division-gone' }
  | { why: 'no-commander' | 'no-path' }
  | { why: 'too-far'; distance: number };

export interface Committed extends Strength {
  rsu: string;
  tank: boolean;
  fp: number;
  disordered: boolean;
}

/** One DSU as it goes into battle. */
export interface Force {
  dsu: string;
  /** Where an attacker came from. */
  from?: string;
  supply: Supply;
  attachments: string[];
  rsus: Committed[];
}

export interface BattleEvent {
  type: 'battle';
  sector: string;
  night: boolean;
  attacker: Side;
  attackers: Force[];
  defenders: Force[];
  scale: Scale;
  /** Only once the defender has set up. */
  hexes?: string[];
}

export interface ResultEvent {
  type: 'result';
  sector: string;
  attacker: Side;
  held: number;
  otherPoints: number;
  points: number;
  /** Absent below Minor Loss. */
  level?: Level;
  outcome: 'taken' | 'held' | 'no-survivors';
}

export type Phase = 'dawn' | 'day' | 'night' | 'recovery';

export type Event =
  | { type: 'phase'; phase: Phase }
  | { type: 'initiative'; roll: number; first: Side }
  | { type: 'activated'; dsu: string; enemy?: { dsu: string; sector: string } }
  | { type: 'released'; dsu: string }
  | { type: 'moved'; dsu: string; side: Side; through: string[]; attacks: boolean }
  | { type: 'halted'; dsu: string; before: string; night: boolean; halt: Halt }
  | { type: 'captured'; sector: string; side: Side; dsu: string }
  | { type: 'called-up'; rsu: string; sector: string }
  | BattleEvent
  | ResultEvent
  | { type: 'fought'; rsu: string; sector: string; lost: Strength; left: Strength; fp: number; disordered: boolean }
  | { type: 'destroyed'; dsu: string; sector: string }
  | { type: 'retreated'; dsu: string; side: Side; through: string[]; eliminated: boolean; choice: RetreatChoice }
  | { type: 'morale'; rsu: string; sector: string; roll: number; passed: boolean }
  | { type: 'not-attached'; attachment: string; dsu: string; why: AttachmentBar }
  | { type: 'supply'; dsu: string; supply: Supply }
  | { type: 'replacements'; rsu: string; arm: Arm; short: number; percent: number; supply: number; gained: number }
  | {
      type: 'no-replacements';
      rsu: string;
      arm: Arm;
      why: 'isolated' | 'retreated' | 'repulsed' | 'disordered' | 'denied';
    }
  | { type: 'rested'; rsu: string; from: number; to: number }
  | { type: 'rallied'; rsu: string }
  | { type: 'division-replaced'; mech: string; division: string; commander: string; distance: number; at: string }
  | { type: 'not-replaced'; mech: string; division: string; bar: ReplacementBar }
  | { type: 'ended'; winner: Side | 'draw'; worth?: Record<Side, number> };

/** What picked a retreat's end from those equally near. */
export type RetreatChoice = 'only' | 'ordered' | 'origin' | 'depot' | 'campaign-order';
