import type { Names } from '../../core/names';
import type { Place } from '../../core/place';
import type { Path } from '../../core/problems';
import type { FileTypes } from '../../generated/coin2';
import type { Control, Ending, Event, IfResult, Outposts, RoeBreach } from './events';
import type { Orders } from './orders/types';
import type { Counts, Group } from './rules/irregulars';
import type { Rules, Side } from './rules/values';

export interface SpaceInfo {
  id: string;
  name: string;
  kind: 'province' | 'loc' | 'sanctuary';
  terrain: 'normal' | 'mountain' | 'forest';
  population: number;
  economy: number;
  stronghold: boolean;
  /** In campaign order. */
  adjacent: readonly number[];
  place: Place;
}

export type UnitType = 'tank' | 'mechanised' | 'infantry' | 'recon' | 'artillery' | 'airborne' | 'special';

export interface UnitInfo {
  id: string;
  name: string;
  strength: number;
  airAssault: boolean;
  type: UnitType;
  /** Its vehicles at full strength. Empty if the campaign does not list them. */
  toe: readonly { vehicle: string; count: number }[];
}

/** The map, the order of battle and the rules in force. */
export interface Setup {
  name: string;
  background: string | undefined;
  drawLinks: boolean | undefined;
  /** The umpire is asked about every battle. */
  asksAboutBattles: boolean;
  rules: Rules;
  spaces: readonly SpaceInfo[];
  units: readonly UnitInfo[];
  provinces: readonly number[];
  locs: readonly number[];
  sanctuaries: readonly number[];
  /** The province where CONVOY builds, or NONE. */
  convoyEntry: number;
  spaceNames: Names<number>;
  unitNames: Names<number>;
}

export interface Mu {
  /** NONE once it is destroyed. */
  at: number;
  sp: number;
  active: boolean;
  /** Of each kind in its TOE, as last counted after a battle fought by hand. `fielded` gives what it has now. */
  vehicles?: readonly number[];
}

export interface Convoy {
  /** 1 for C1. */
  number: number;
  at: number;
  depleted: boolean;
}

export interface Space extends Group {
  oppose: boolean;
  sabotaged: boolean;
  bases: number;
  /** As of the last control check. This and the tallies below are derived: see `recomputeTallies`. */
  control: Control;
  /** IFs in either state, and their SP. */
  ifs: number;
  ifSp: number;
  /** MUs of either status. */
  mus: number;
  /** SP of the ACTIVE MUs. */
  activeSp: number;
}

/** `units` and `spaces` run parallel to those of the Setup. */
export interface State {
  turn: number;
  meter: number;
  result: Ending | undefined;
  rp: Record<Side, number>;
  spLost: number;
  replenished: boolean;
  units: Mu[];
  /** By number. */
  convoys: Convoy[];
  spaces: Space[];
  penalties: Readonly<Record<Side, readonly string[]>>;
}

/** What the umpire saw of a battle fought by hand (M8). Each `path` or `at` is a place in umpire.yaml. */
export interface ObservedResult {
  path: Path;
  /** Percent of full strength left, by MU. */
  units: ReadonlyMap<number, { percent: number; at: Path }>;
  /** Of each kind in its TOE, by MU. */
  vehiclesLost: ReadonlyMap<number, { lost: readonly number[]; at: Path }>;
  /** For each type, what is left of each IF. */
  ifs: readonly (readonly IfResult[])[];
  multiplier: number;
  objectives: Partial<Record<Side, boolean>>;
  outposts: Outposts | undefined;
  trucks: number | undefined;
  trucksLost: number | undefined;
  roe: RoeBreach[];
  civilians: number;
  civilianVehicles: number;
  /** A link to the after-action report. */
  report: string | undefined;
}

export interface BattleMark {
  path: Path;
  mode: 'manual' | 'simulated' | 'late';
  seen?: ObservedResult;
}

/** The attacker's choices for a scenario. */
export interface ChosenForces {
  path: Path;
  holdBack: readonly number[];
  mix: Counts | undefined;
}

/** Battles are keyed by their names. */
export interface Umpire {
  battles: ReadonlyMap<string, BattleMark>;
  /** A battle's name, or `none`. */
  picks: Partial<Record<Side, string>>;
  forces: ReadonlyMap<string, ChosenForces>;
  /** When and where each battle is played. */
  schedule: ReadonlyMap<string, { time?: string; host?: string; link?: string }>;
  commit: ReadonlyMap<number, { amount: number; at: Path }>;
  /** Spaces where `commit` takes back what ORANGE's order file promised or left open. */
  withdrawn?: ReadonlySet<number>;
  redeploy: Partial<Record<Side, ReadonlyMap<number, { to: number; at: Path }>>>;
  penalties: Record<Side, readonly string[]>;
}

export interface Coin2 extends FileTypes {
  side: Side;
  setup: Setup;
  state: State;
  orders: Orders;
  umpire: Umpire;
  event: Event;
}
