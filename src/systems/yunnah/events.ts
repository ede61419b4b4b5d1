import type * as core from '../../core/events';
import type { GarrisonFile, RebelsFile, StateFile } from '../../generated/yunnah';
import type { RulingId } from '../../generated/yunnah-rulings';

export type Side = 'rebels' | 'garrison';

/** A place that can be guarded. */
export type Site = 'starport' | 'geothermal-plant' | 'pr-building' | 'mines' | 'palace';
export type Target = Site | 'garrison';
export type Operation = NonNullable<GarrisonFile['operation']>;
export type Mission = Target | Operation;

export type WeightClass = 'light' | 'medium' | 'heavy' | 'assault';
export type Tank = 'po' | 'behemoth';
export type Stance = NonNullable<GarrisonFile['if-attacked']>;
export type Flight = NonNullable<RebelsFile['if-hunted']>;
export type Ending = NonNullable<StateFile['result']>;

/** The terms of a turn of arrival by Elastic Defense. */
export interface Arrival {
  turn: number;
  /** Absent for aerospace flying from a working Starport. */
  sum?: { base: number; mp: number; slow: number; jump: number; blackout: number };
}

/** BattleTech's target numbers, so lower is better. */
export interface Skills {
  gunnery: number;
  piloting: number;
}

/** How one unit starts a battle. */
export interface Placing extends Skills {
  unit: string;
  model: string;
  crew: string;
  start: 'board' | 'hidden' | 'elastic' | 'park' | 'shutdown' | 'buildings';
  arrival?: Arrival;
  /** Aerospace without a working Starport. */
  halfFuel?: boolean;
  /** The d6 rolled for it when the Garrison defends its base. */
  alert?: number;
}

export interface Support {
  from: number;
  /** Absent while the Geothermal Plant is destroyed. */
  behemothsFrom?: number;
  /** A d6 for each battle turn from `from` on, as far as they were rolled beforehand. */
  faces: number[];
  arrivals: { turn: number; tank: Tank }[];
}

/** Everything that the set-up sheets of one battle say. */
export interface Briefing {
  battle: string;
  mission: Mission;
  form?: Stance | Flight;
  rebels: Placing[];
  garrison: Placing[];
  night?: boolean;
  hotDrop?: boolean;
  artillery?: boolean;
  uprising?: { roll: number; platoons: number };
  support?: Support;
  /** What is left of the target: CF, or buildings at the Mines. */
  standing?: number;
  /** Cull the Unrest: the 2d6 that give the number of buildings. */
  buildings?: number[];
  /** Tons of Rebel cargo at stake. */
  cargo?: number;
  evacuation?: { tons: number; ships: number };
  /** The Garrison's informant works in this battle. */
  informed?: boolean;
  /** The tons of guards that set the allowance for hidden units. */
  allowance?: number;
  /** Stand-up fight: how many Rebel units may hide, and how many of them the informant reveals. */
  mayHide?: number;
  revealed?: number;
}

/** An order, or a part of one, that can fail by itself. */
export type OrderPart =
  | 'deploy'
  | 'informant'
  | 'recon'
  | 'attack'
  | 'join'
  | 'go-on'
  | 'artillery'
  | 'uprising'
  | 'hot-drop'
  | 'operation'
  | 'rebuild'
  | 'sabotage'
  | 'train'
  | 'recruit'
  | 'arm'
  | 'buy'
  | 'leave';

/** Why an order that was understood did not run. */
export type Obstacle =
  | { reason: 'gone' | 'repair' | 'transit' | 'withdrawn' | 'scouting' | 'no-units' | 'no-infantry' }
  | { reason: 'destroyed' | 'struck' | 'intact' | 'rebuilding' }
  | { reason: 'no-dropship' | 'air-superiority' | 'combat' | 'action' | 'not-for-sale' }
  | { reason: 'rebels-pick' | 'garrison-picks' | 'not-routed'; have: number }
  | { reason: 'slow' | 'credits' | 'initiative' | 'platoons' | 'most-recruits'; need: number; have: number };

export type Skip = core.Skipped & { side: Side; order: OrderPart; subject?: string } & Obstacle;

export type Fate = 'damaged' | 'withdrawn' | 'destroyed';

export type InitiativeCause =
  | { cause: 'artillery' | 'uprising' | 'search-won' | 'search-withdrew' }
  | { cause: 'target' | 'losing-face'; target: Site }
  | { cause: 'sabotage'; target: Site; count: number }
  | { cause: 'cull' | 'uprising-lost'; count: number }
  | { cause: 'support'; tank: Tank; class: WeightClass; count: number }
  | { cause: 'unit'; unit: string; side: Side; fate: Fate; class: WeightClass };

export interface Payment {
  cause: 'informant' | 'mines' | 'recruits' | 'weapons' | 'purchase' | 'crews' | 'dropships' | 'income';
  count: number;
  each: number;
  model?: string;
}

export type Event =
  | { type: 'pick'; side: Side; initiative: number }
  | { type: 'deployed'; guards: Guards[]; reserve: string[] }
  | { type: 'loyalty'; roll: number; initiative: number; success: boolean }
  | { type: 'scouted'; strike: string; target: Site; unit?: string; roll?: number[]; seen?: Guards[] }
  | { type: 'strike'; strike: string; target: Target }
  | { type: 'no-strike'; strike: string }
  | { type: 'undefended'; target: Target; units: string[] }
  | { type: 'unspent'; order: 'artillery' | 'uprising' | 'sabotage'; target: Target }
  | { type: 'launched'; mission: Operation }
  | { type: 'unopposed'; mission: Operation }
  | { type: 'briefed'; briefing: Briefing }
  | {
      type: 'fought';
      battle: string;
      mission: Mission;
      winner: Side | 'draw';
      chase?: true;
      failed?: true;
      report?: string;
    }
  | { type: 'casualty'; side: Side; unit: string; fate: Fate; unscored?: RulingId }
  | { type: 'crew-killed'; unit: string }
  | { type: 'salvaged'; side: Side; unit: string; green: boolean }
  | { type: 'repair'; unit: string; weeks: number; ruling?: RulingId }
  | { type: 'left-behind'; units: string[] }
  | { type: 'cargo'; tons: number; left: number }
  | { type: 'damaged'; target: Site; damage: number; left: number; lasts: boolean }
  | { type: 'destroyed'; target: Site }
  | { type: 'palace'; held?: number; ruined: boolean }
  | { type: 'rebuilding'; target: Site; delay: number }
  | { type: 'sabotage'; target: Site; units: string[]; roll: number[]; success: boolean }
  | { type: 'rebuilt'; target: Site }
  | { type: 'trained'; free: number; units: { unit: string; model: string }[] }
  | { type: 'joined'; units: string[] }
  | { type: 'bought'; side: Side; model: string; units: string[]; weeks: number; experienced: boolean }
  | { type: 'ready'; unit: string; from: 'repair' | 'transit' }
  | { type: 'blockaded'; unit: string }
  | ({ type: 'initiative'; amount: number; now: number } & InitiativeCause)
  | ({ type: 'credits'; side: Side; amount: number; now: number } & Payment)
  | Skip
  | ({ type: 'ended' } & Ending);

export interface Guards {
  target: Site;
  units: string[];
}

export type EventOf<Type extends Event['type']> = core.EventOf<Event, Type>;
