import type * as core from '../../core/events';
import type { Arm, Level, Side, Strength } from './rules/values';

export type RsuKind = 'tank' | 'other';
/** A side's RSUs in one battle. */
export type Commitment = Record<RsuKind, number>;

export interface Shift {
  role: 'attacker' | 'defender';
  kind: RsuKind;
  /** RSUs beyond the allowance; negative for an unused allowance that earns credit. */
  extra: number;
  each: number;
}

/** A battle's victory levels and how they came about. */
export interface Scale {
  attack: Commitment;
  defence: Commitment;
  shifts: Shift[];
  shift: number;
  levels: { level: Level; points: number }[];
}

export type Supply = { percent: number } & (
  | { source: 'isolated' | 'carried' | 'no-path' }
  | { source: 'depot'; distance: number }
);

/** Why a DSU did not enter the next sector of its order. */
export type MoveObstacle =
  | { reason: 'inactive'; until: number }
  | { reason: 'unreleased'; until: number }
  | { reason: 'mech-speed'; until: number }
  | { reason: 'speed'; speed: number; own: boolean }
  | { reason: 'gone' | 'attacked' | 'fought' | 'not-adjacent' | 'entered-enemy' | 'joined-defence' }
  | { reason: 'no-reinforcing' | 'all-in-reserve' | 'full' | 'day-battle' | 'friendly' };

export type AttachReason = 'gone' | 'mech' | 'other-corps' | 'taken';

export type ReplaceObstacle =
  | { reason: 'not-mech' | 'mech-gone' | 'inactive' | 'already' | 'not-division' | 'division-gone' }
  | { reason: 'no-commander' | 'no-path' }
  | { reason: 'too-far'; distance: number };

interface Committed extends Strength {
  rsu: string;
  tank: boolean;
  fp: number;
  disordered: boolean;
}

/** One DSU as it goes into battle. */
export interface Force {
  dsu: string;
  commander?: string;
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
  weather?: string;
  /** Only once the defender has set up. */
  hexes?: string[];
}

/** All that is public of a battle until its defender has set up. */
interface Contact {
  type: 'contact';
  sector: string;
  night: boolean;
  attacker: Side;
  attackers: Pick<Force, 'dsu' | 'commander'>[];
  defenders: Pick<Force, 'dsu' | 'commander'>[];
}

export interface ResultEvent {
  type: 'result';
  sector: string;
  attacker: Side;
  held: number;
  otherPoints: number;
  report?: string;
  points: number;
  /** Absent below Minor Loss. */
  level?: Level;
  outcome: 'taken' | 'held' | 'no-survivors';
}

export type Phase = 'dawn' | 'day' | 'night' | 'recovery';

export type Event =
  | { type: 'phase'; phase: Phase }
  | { type: 'initiative'; roll: number; first: Side }
  | { type: 'activated'; dsu: string; enemy?: { dsu: string; sector: string; moved: boolean } }
  | { type: 'released'; dsu: string }
  | { type: 'moved'; dsu: string; side: Side; through: string[]; attacks: boolean }
  | (core.Skipped & { order: 'move' | 'night-attack'; dsu: string; before: string } & MoveObstacle)
  | { type: 'captured'; sector: string; side: Side; dsu: string }
  | { type: 'called-up'; rsu: string; sector: string }
  | BattleEvent
  | Contact
  | ResultEvent
  | {
      type: 'fought';
      rsu: string;
      sector: string;
      lost: Strength;
      isEntered: boolean;
      left: Strength;
      fp: number;
      disordered: boolean;
    }
  | { type: 'destroyed'; dsu: string; sector: string }
  | { type: 'retreated'; dsu: string; side: Side; through: string[]; eliminated: boolean; choice: RetreatChoice }
  | { type: 'morale'; rsu: string; sector: string; roll: number; passed: boolean }
  | (core.Skipped<AttachReason> & { order: 'attach'; attachment: string; dsu: string })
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
  | (core.Skipped & { order: 'replace'; mech: string; division: string } & ReplaceObstacle)
  | { type: 'ended'; winner: Side | 'draw'; worth?: Record<Side, number> };

/** What picked a retreat's end from those equally near. */
export type RetreatChoice = 'only' | 'ordered' | 'origin' | 'depot' | 'campaign-order';

export type EventOf<Type extends Event['type']> = core.EventOf<Event, Type>;
