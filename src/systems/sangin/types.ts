import type { Entries } from '../../core/entries';
import type { Names } from '../../core/names';
import type { Path } from '../../core/problems';
import type * as turn from '../../core/turn';
import type { CampaignFile, FileTypes } from '../../generated/sangin';
import type { Ending, Event, Ground, Line, Pair } from './events';
import type { Action, Orders } from './orders/types';
import type { Armour, Attachment, Experience, Level, Role, Rules, Side, Skill, Wound } from './rules/values';
import type { Weapon } from './rules/weapons';

type Night = NonNullable<CampaignFile['night']>;
export type Condition = NonNullable<Night['conditions']>[string] & { id: string };
export type NightGear = NonNullable<Night['gear']>[string] & { id: string };
type Stance = NonNullable<CampaignFile['stances']>[string];
export type RangeBand = NonNullable<CampaignFile['range-bands']>[number];
export type Vehicle = Omit<NonNullable<CampaignFile['vehicles']>[string], 'weapon'> & {
  id: string;
  name: string;
  gun?: Gear;
};

export interface Gear {
  weapon: Weapon;
  /** Of a Single Shot weapon. */
  count: number;
  attachments: readonly Attachment[];
}

/** What is printed on a character card. */
export interface Card {
  id: string;
  name: string;
  side: Side;
  class?: string;
  experience: Experience;
  initiative: number;
  armour?: Armour;
  skills: Partial<Record<Skill, number>>;
  gear: readonly Gear[];
  radio: boolean;
  nightGear: readonly NightGear[];
}

export interface Setup {
  cards: ReadonlyMap<string, Card>;
  vehicles: ReadonlyMap<string, Vehicle>;
  /** Only the rows that have no ?? left. */
  weapons: ReadonlyMap<string, Weapon>;
  /** The cells that each other row still lacks. */
  unfinished: ReadonlyMap<string, readonly string[]>;
  conditions: ReadonlyMap<string, Condition>;
  stances: ReadonlyMap<string, Stance>;
  rangeBands: readonly RangeBand[];
  rules: Rules;
  /** A piece that joins later is out of everyone's sight, and is not asked about. */
  joinsUnseen: boolean;
  names: {
    figures: Names<string>;
    vehicles: Names<string>;
    /** Figures and vehicles. */
    pieces: Names<string>;
    weapons: Names<string>;
    armour: Names<Armour>;
    lights: Names<string>;
    stances: Names<string>;
  };
}

/** Injury tokens from one attack. */
export interface Hit {
  tokens: number;
  lowArmourPen: number;
  suppression: number;
}

/** What is marked on a character card. */
export interface Figure {
  level: Level;
  wound: Wound;
  suppression: number;
  tempo: number;
  hits: readonly Hit[];
  down: boolean;
  /** Absent when it stands. */
  stance?: string;
  ground: Ground;
  fired: readonly string[];
  ran: boolean;
  lit: boolean;
  spent: Map<string, number>;
  seat?: { vehicle: string; role: Role };
}

export interface State {
  turn: number;
  result?: Ending;
  /** A night condition; absent by day. */
  light?: string;
  figures: Map<string, Figure>;
  vehicles: Map<string, { speed: number; spent: Map<string, number> }>;
  /** These three are keyed by `pairKey`. */
  sight: Map<string, Line>;
  /** What the umpire has said of pairs that have no measured line. */
  glimpses: Map<string, Pair & { seen: boolean }>;
  /** Lines whose `near` was given after the last move on the table. */
  checked: Set<string>;
  /** What is asked when a check needs it. Of two measured pieces, those with no line cannot see each other. */
  unmeasured: {
    sight: Set<string>;
    /** Figures of whose shelter nothing is known, and those of which only the concealment is. */
    cover: Set<string>;
    solidCover: Set<string>;
    bystanders: boolean;
  };
  /** The sides that play on live without sending orders. */
  live: readonly Side[];
  /** In words, by piece. */
  lastMoves: Map<string, string>;
}

export type WrittenLine = Line & { checked: boolean; path: Path };

/** The whole table after a move, where the umpire gives it unasked. */
export type Placement =
  | { kind: 'unchanged' }
  | { kind: 'refused'; reason: string }
  | { kind: 'placed'; ground: Ground; lines: readonly WrittenLine[] };

/** What can be asked of the table at one moment of a round. */
export interface Answers extends Ground {
  range: number | 'seen' | 'unseen';
  /** The actions given under this name end the activation, unless the table rules one of them out. */
  ends: boolean;
  watcher: readonly string[];
  witnesses: readonly string[];
  near: readonly string[];
  caught: readonly string[];
}

/** Each is looked up by an action's name; `table` by a moment's, folded. */
export interface Umpire {
  actions: Entries<readonly Action[]>;
  table: Entries<Partial<Answers>>;
  moves: Entries<Placement>;
  blasts: Entries<ReadonlyMap<string, number>>;
  modifiers: Entries<{ amount: number; reason: string }>;
}

export interface Sangin extends FileTypes {
  side: Side;
  setup: Setup;
  state: State;
  orders: Record<Side, Orders>;
  umpire: Umpire;
  event: Event;
}

export type Position = turn.Position<Sangin>;
export type Input = turn.TurnInput<Sangin>;
export type Outcome = turn.Outcome<Sangin>;
