import type { OrangeOrder, RedOrder } from './orders/types';
import type { BattleKind, MatrixName } from './rules/battles/kinds';
import type { ConvoyFate, Ratio, Row } from './rules/battles/rows';
import type { IfType, NamedCounts } from './rules/irregulars';
import type { Side } from './rules/values';

export type Control = Side | 'none';

export interface Ending {
  winner: Side | 'draw';
  reason: 'control' | 'meter' | 'time' | 'surrender';
}

/** Why an order, or a part of one, did not run. */
export type Reason =
  | 'no-rp'
  | 'repeated'
  | 'once-a-turn'
  | 'nothing-named'
  | 'not-province'
  | 'not-loc'
  | 'sanctuary'
  | 'not-controlled'
  | 'not-oppose'
  | 'already-oppose'
  | 'already-suppressed'
  | 'not-taxable'
  | 'no-mu'
  | 'no-active-mu'
  | 'no-if'
  | 'no-active-if'
  | 'no-underground-if'
  | 'no-such-ifs'
  | 'no-base'
  | 'no-convoy'
  | 'no-entry'
  | 'convoy-gone'
  | 'convoy-elsewhere'
  | 'convoy-to-loc'
  | 'convoy-blocked'
  | 'destroyed'
  | 'inactive'
  | 'air-assault'
  | 'not-air-assault'
  | 'elsewhere'
  | 'too-many'
  | 'already-used'
  | 'undamaged'
  | 'none-damaged'
  | 'pinned'
  | 'already-there'
  | 'not-adjacent'
  | 'no-route'
  | 'broken-route'
  | 'stopped-at-origin'
  | 'nothing-to-do'
  | 'under-assault'
  | 'already-rallied'
  | 'pool-empty'
  | 'none-asked'
  | 'base-limit'
  | 'too-few-ifs'
  | 'all-reinforced';

export type TurnStep =
  | 'phase'
  | 'battles'
  | 'drain'
  | 'activate'
  | 'sabotage'
  | 'resources'
  | 'depletion'
  | 'red-redeployment'
  | 'orange-redeployment'
  | 'reset'
  | 'status';

export type OperationKind = RedOrder['kind'] | OrangeOrder['kind'];

export type RpCause = 'operation' | 'pass' | 'refund' | 'ambush' | 'capture' | 'activate' | 'aid' | 'bases' | 'oppose';

export type MeterCause =
  'opposition' | 'losses' | 'replenish' | 'season' | 'mission' | 'roe' | 'civilians' | 'civilian-vehicles';

export type Outposts = 'held' | 'taken' | 'abandoned';

/** The rules of engagement that cost a point for the first breach in a battle. */
export type RoeBreach = 'urban-fire' | 'buildings' | 'mosque';

/** What an unfinished battle waits for. */
export type Awaited = 'result' | 'decision' | 'pick' | 'commit' | 'earlier';

/** What adds 1 each to the leave-behind multiplier. */
export type Hindrance = 'origin' | 'destination' | 'mountain' | 'battle';

export interface Rearguard {
  enemySp: number;
  hindrances: Hindrance[];
}

/** Vehicles as files and events hold them, without the kinds of which there is none. */
export type NamedVehicles = Record<string, number>;

export interface NamedGroup {
  underground: NamedCounts;
  active: NamedCounts;
}

export interface BattleSides {
  units: { id: string; sp: number; active: boolean }[];
  ifs: NamedGroup;
  convoy?: string;
  /** The Convoy is depleted as the battle begins. */
  depleted?: boolean;
  /** As counted for the ratio. */
  redSp: number;
  orangeSp: number;
}

export interface MatrixResult {
  matrix: MatrixName;
  ratio: Ratio;
  row: Row;
  /** The row's loss of IFs, then the same after mountains. Neither is capped at the IFs that fight. */
  rowIfs: number;
  ifs: number;
  mountain: boolean;
  /** SP that the MUs really lose. */
  sp: number;
}

/** Events follow the `step`, `order` or `battle` event that they belong to. */
export type Event =
  | { type: 'step'; step: TurnStep; phase?: number }
  | { type: 'order'; order: string; side: Side; phase: number; operation: OperationKind }
  | {
      type: 'skipped';
      order: string;
      reason: Reason;
      space?: string;
      unit?: string;
      convoy?: string;
      /** The numbers behind the reason, where it has any. */
      need?: number;
      have?: number;
      forces?: { control: Control; redSp: number; orangeSp: number };
      rearguard?: Rearguard;
      /** IFs held back as a rearguard. */
      ifs?: NamedCounts;
      /** The enemy order without which this would have run. */
      causedBy?: string;
    }
  | { type: 'passed'; order: string; failed: boolean }
  /** `amount` is what was due; `lost` is the part of it above the cap. `count` is what it was reckoned from. */
  | { type: 'rp'; side: Side; cause: RpCause; amount: number; lost: number; total: number; count?: number }
  /** `due` is the fall before the floor of 0, and `count` what it was reckoned from. */
  | { type: 'meter'; cause: MeterCause; due: number; amount: number; total: number; count?: number }
  | {
      type: 'moved';
      side: Side;
      by: OperationKind | 'redeployment';
      /** From the origin to where the pieces stopped. */
      through: string[];
      units?: string[];
      convoy?: string;
      ifs?: NamedGroup;
      /** The destination that IFs on a LoC kept the MUs from. */
      shortOf?: string;
      /** More IFs were ordered to move than were there. */
      asked?: number;
      /** The enemy order behind either shortfall. */
      causedBy?: string;
      /** In a redeployment: whether the side's own choice was followed. */
      chosen?: boolean;
    }
  | { type: 'searched'; space: string; sp: number; per: number; found: NamedCounts }
  | { type: 'exposed'; space: string; ifs: NamedCounts; by: 'battle' }
  | { type: 'exposed'; space: string; ifs: NamedCounts; by: 'march'; movers: number; mus: number }
  | { type: 'sheltered'; space: string; ifs: NamedCounts }
  | { type: 'support'; space: string; oppose: boolean; by: 'suppress' | 'liberate' | 'airstrike' | 'battle' }
  | { type: 'airstrike'; order: string; space: string; roll: number; given: boolean; killed: NamedCounts }
  | { type: 'strike-held'; order: string; space: string }
  /** With `hidden`, every IF there is UNDERGROUND. */
  | { type: 'strike-released'; order: string; space: string; hidden: boolean }
  /** These AIRSTRIKEs fall in their phases after all if their battles come to be simulated. */
  | { type: 'phases-provisional'; strikes: string[] }
  | { type: 'logistics'; convoys: number; economy: number; sabotaged: string[] }
  | { type: 'replenished'; space: string; units: { id: string; from: number; to: number }[] }
  | { type: 'recruited'; space: string; ifs: NamedCounts; bases: number; allowed: number; poolLeft: number }
  | { type: 'base-built'; space: string; ifs: NamedCounts; bases: number }
  | { type: 'bases-lost'; space: string; count: number; by: 'airstrike' | 'overrun' | 'battle' }
  | { type: 'reinforced'; space: string; from: NamedCounts; to: NamedCounts; limited: boolean }
  | { type: 'taxed'; space: string; population: number; bases: number; rp: number; exposed: NamedCounts }
  | {
      type: 'convoy';
      convoy: string;
      space: string;
      fate: 'built' | 'used-up' | 'captured' | 'removed' | ConvoyFate;
      /** It was depleted already. */
      wasDepleted?: boolean;
    }
  | { type: 'declared'; battle: string; kind: BattleKind; space: string; unit?: string }
  | { type: 'lapsed'; battle: string; kind: BattleKind; space: string; missing: Missing; causedBy?: string }
  | {
      type: 'battle';
      battle: string;
      kind: BattleKind;
      space: string;
      attacker: Side;
      control: Control;
      sides: BattleSides;
      /** What the matrix gives, whether or not it is used. */
      result: MatrixResult;
    }
  | {
      type: 'losses';
      battle: string;
      space: string;
      /** `vehicles` is what an MU with a TOE has left. */
      units: { id: string; lost: number; left: number; vehicles?: NamedVehicles }[];
      ifs: NamedCounts;
    }
  | {
      type: 'scenario';
      battle: string;
      units: { id: string; sp: number; percent: number; active: boolean; vehicles?: NamedVehicles }[];
      heldBack: string[];
      ifs: NamedCounts;
      /** ORANGE chose the IFs. */
      chosen: boolean;
      airstrikes: number;
      /** Smaller forces, where these are too large to host. Their losses are multiplied by `multiplier`. */
      scaled?: { multiplier: number; vehicles: Record<string, NamedVehicles>; ifs: NamedCounts };
    }
  | {
      type: 'seen';
      battle: string;
      /** `began` and `left` are percentages of full strength. */
      units: { id: string; began: number; left: number; sp: number; lost: number; vehiclesLost?: NamedVehicles }[];
      ifs: { type: IfType; left: IfResult; eliminated: boolean }[];
      multiplier: number;
      outposts?: Outposts;
      convoy?: { trucks: number; lost: number; fate: ConvoyFate };
      objectives?: Record<Side, boolean>;
      roe: RoeBreach[];
      /** A link to the after-action report. */
      report?: string;
      /** Losses as seen, then with all that multiplies or adds to them, before any cap. */
      spSeen: number;
      spDue: number;
      ifsSeen: number;
      extraIf: boolean;
      ifsDue: number;
    }
  /** The battle is unfinished. It is provisional if it comes `after` other unfinished ones in its space. */
  | { type: 'awaited'; battle: string; kind: BattleKind; space: string; need: Awaited; after: string[] }
  /** The turn stops to wait. */
  | { type: 'paused'; before: TurnStep }
  | { type: 'late'; battle: string }
  /** The umpire marked a battle that does not take place. */
  | { type: 'no-battle'; battle: string }
  | { type: 'penalty'; side: Side; text: string }
  | { type: 'control'; space: string; from: Control; to: Control; redSp: number; orangeSp: number }
  | { type: 'activated'; paid: string[]; unpaid: string[]; destroyed: string[] }
  | { type: 'sabotage'; space: string; sabotaged: boolean; was: boolean; redSp: number; orangeSp: number }
  | {
      type: 'depletion';
      convoy: string;
      space: string;
      roll: number;
      given: boolean;
      modifier: number;
      depleted: boolean;
    }
  | { type: 'choice-ignored'; side: Side; unit?: string; from: string; to: string; mustMove: boolean }
  | { type: 'stranded'; space: string }
  | { type: 'stood-down'; units: string[]; paid: string[] }
  | { type: 'hidden'; count: number }
  | { type: 'status'; active: string[]; inactive: string[] }
  | { type: 'ended'; winner: Ending['winner']; reason: Ending['reason'] };

/** What a battle lapsed for want of. `active-ifs` means that only UNDERGROUND ones were there. */
export type Missing = 'mus' | 'ifs' | 'active-ifs' | 'underground-ifs' | 'convoy';

export type EventOf<Type extends Event['type']> = Extract<Event, { type: Type }>;

/** What is left of an IF after a battle fought by hand: a percentage, or only its fate. */
export type IfResult = number | 'destroyed' | 'survived';
