import type { Terrain } from '../../core/board';
import type { Entries, Located, Named } from '../../core/entries';
import type { Names } from '../../core/names';
import type { Hold } from '../../core/orders/hold';
import type { SideScene } from '../../core/orders/scene';
import type { Surrender } from '../../core/orders/surrender';
import type { Place } from '../../core/place';
import type { Path } from '../../core/problems';
import type * as turn from '../../core/turn';
import type { FileTypes } from '../../generated/firefly';
import type { Casualties, Ending, Event, Vp } from './events';
import type { Die, Rules, Side, Winner } from './rules/values';

export interface Area extends Named {
  kind: 'country' | 'settlement' | 'infiltration-route';
  base: boolean;
  terrain: Terrain;
  /** Its neighbours, in campaign order. */
  links: Map<Area, 'road' | 'trail'>;
  place: Place;
}

/** What the campaign says of a squad. */
export interface Profile extends Named {
  quality: Die;
  morale: Die;
  experience?: string;
  specialForces: boolean;
}

export interface Asset extends Named {
  cost: number;
}

export interface Setup {
  name: string;
  background?: string;
  drawLinks?: boolean;
  rules: Rules;
  areas: Area[];
  profiles: Profile[];
  assets: Asset[];
  names: { areas: Names<Area>; squads: Names<Profile>; assets: Names<Asset> };
}

export interface Piece {
  id: string;
  at: Area;
}

export interface Squad extends Piece {
  profile: Profile;
  depleted: boolean;
  rested: number;
}

export interface Cell extends Piece {
  value: number;
}

export interface State {
  turn: number;
  result?: Ending;
  coin: number;
  /** An index into the supply ladder: 0 is the best. */
  supply: number;
  /** In campaign order. */
  squads: Squad[];
  growth: number;
  /** By number. */
  cells: Cell[];
  controlled: Set<Area>;
  /** For a settlement that is about to change hands, the turns in a row that have counted towards it. */
  challenged: Map<Area, number>;
  /** Only while a turn waits: the roads that were blocked. The state then has only the pieces that the turn has shown. */
  soFar?: { blocked: ReadonlySet<string> };
}

/** Pieces, areas and assets are named by their ids. */
export interface MoveOrder {
  kind: 'move' | 'raid';
  piece: string;
  /** The area to reach, after the one to pass if the order chooses its road. */
  way: string[];
}

export type Order =
  | MoveOrder
  | { kind: 'found'; area: string }
  | { kind: 'grow'; cell: string; by: number }
  | { kind: 'protect'; dice: number }
  | { kind: 'buy'; area: string; assets: string[] }
  | Hold
  | Surrender;

export type OrderOf<Kind extends Order['kind']> = Order & { kind: Kind };

/** The position after a side's earlier orders have spent what they cost, before anyone moves. */
export type Scene = SideScene<Firefly, Order>;

/** How an engagement went at the table. */
export interface EngagementResult {
  path: Path;
  /** Until it is given, the result is still awaited. */
  winner?: Winner;
  vp: Vp;
  casualties: Entries<Casualties>;
  cellLosses: Entries<number>;
  report?: string;
  assets: Located<Asset>[];
  retreat?: Located<Area>;
}

export interface Firefly extends FileTypes {
  side: Side;
  setup: Setup;
  state: State;
  orders: Record<Side, readonly Order[]>;
  umpire: Map<Area, EngagementResult>;
  event: Event;
}

/** A turn being played: the engine's steps change `state` and add to `events`. */
export interface Turn {
  setup: Setup;
  state: State;
  events: Event[];
  /** The areas that each piece left this turn, the latest first. */
  left: Map<Piece, Area[]>;
  /** Squads that were in the combat zone at some moment of the turn. */
  exposed: Set<Squad>;
}

export type Position = turn.Position<Firefly>;
export type Input = turn.TurnInput<Firefly>;
export type Outcome = turn.Outcome<Firefly>;
