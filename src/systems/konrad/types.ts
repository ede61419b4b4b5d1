import type { Terrain } from '../../core/board';
import type { Named } from '../../core/entries';
import type { Names } from '../../core/names';
import type { Hold } from '../../core/orders/hold';
import type { SideScene } from '../../core/orders/scene';
import type { Surrender } from '../../core/orders/surrender';
import type { Place } from '../../core/place';
import type { Path } from '../../core/problems';
import type * as turn from '../../core/turn';
import type { FileTypes, StateFile } from '../../generated/konrad';
import type { Event } from './events';
import type { Rules, Side, Strength } from './rules/values';

export interface Sector extends Named {
  firstOwner: Side;
  /** In campaign order. */
  adjacent: Sector[];
  depot?: Side;
  value: number;
  terrain: Terrain;
  place: Place;
}

export interface Rsu extends Named {
  dsu: Dsu;
  full: Strength;
  tank: boolean;
}

export interface Dsu extends Named {
  side: Side;
  corps?: string;
  speed: number;
  enters?: Sector;
  mech?: { active: number; release: number };
  rsus: Rsu[];
}

interface Attachment extends Named {
  side: Side;
  level: 'corps' | 'army' | 'airstrike';
  corps?: string;
}

export interface Setup {
  name: string;
  background?: string;
  drawLinks?: boolean;
  lastTurn?: number;
  sectors: Sector[];
  dsus: Dsu[];
  attachments: Attachment[];
  rules: Rules;
  names: { sectors: Names<Sector>; dsus: Names<Dsu>; rsus: Names<Rsu>; attachments: Names<Attachment> };
}

/** An RSU in play. */
export interface Regiment extends Strength {
  rsu: Rsu;
  fp: number;
  disordered: boolean;
}

/** A DSU in play. */
export interface Unit {
  dsu: Dsu;
  at: Sector;
  commander?: string;
  /** Only a Mech Corps has these two. */
  activated: boolean;
  replaced?: Dsu;
  regiments: Regiment[];
}

export interface State {
  turn: number;
  result?: StateFile['result'];
  owners: Map<Sector, Side>;
  /** In campaign order. */
  units: Unit[];
}

/** Units, sectors and attachments are named by their ids. */
export type Order =
  | { kind: 'move'; dsu: string; way: string[] }
  | { kind: 'night-attack'; dsu: string; sector: string }
  | { kind: 'commit'; dsu: string; rsus: string[] }
  | { kind: 'reserve'; dsu: string; rsus: string[] }
  | { kind: 'attach'; dsu: string; attachments: string[] }
  | { kind: 'retreat'; dsu: string; sectors: string[] }
  | { kind: 'replace'; mech: string; division: string }
  | Hold
  | Surrender;

export type OrderOf<Kind extends Order['kind']> = Extract<Order, { kind: Kind }>;

/** The position at dawn, with a side's earlier orders. */
export type Scene = SideScene<Konrad, Order>;

/** What the umpire has entered for one battle so far. */
export interface BattleEntry {
  path: Path;
  weather?: string;
  notes: string[];
  hexes: string[];
  defenderSetUp: boolean;
  tank: Map<Rsu, boolean>;
  held?: number;
  otherPoints: number;
  report?: string;
  losses: Map<Rsu, Strength>;
  disordered: Rsu[];
  armourRecovery?: boolean;
}

export interface Konrad extends FileTypes {
  side: Side;
  setup: Setup;
  state: State;
  /** In the order written, which settles who gets the last place in a sector. */
  orders: Record<Side, readonly Order[]>;
  umpire: { battles: Map<Sector, BattleEntry>; notes: string[] };
  event: Event;
}

export type Position = turn.Position<Konrad>;
export type Input = turn.TurnInput<Konrad>;
export type Outcome = turn.Outcome<Konrad>;
