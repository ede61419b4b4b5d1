import type { Names } from '../../core/names';
import type { Path } from '../../core/problems';
import type { CampaignFile, StateFile } from '../../generated/sangin';
import type { Rules } from './rules';
import type { Armour, Attachment, Experience, Level, Optic, Role, Side, Skill, Wound } from './tables';
import type { Weapon } from './weapons';

type Night = NonNullable<CampaignFile['night']>;
export type Condition = NonNullable<Night['conditions']>[string] & { id: string };
export type NightGear = NonNullable<Night['gear']>[string] & { id: string };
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
  rules: Rules;
  names: {
    figures: Names<string>;
    vehicles: Names<string>;
    /** Figures and vehicles. */
    pieces: Names<string>;
    weapons: Names<string>;
    armour: Names<Armour>;
    lights: Names<string>;
  };
}

/** Injury tokens from one attack. */
export interface Hit {
  tokens: number;
  lowArmourPen: number;
  suppression: number;
}

export interface Ground {
  cover: number;
  concealment: number;
  overhead: boolean;
}

/** What is marked on a character card. */
export interface Figure {
  level: Level;
  wound: Wound;
  suppression: number;
  tempo: number;
  hits: readonly Hit[];
  down: boolean;
  ground: Ground;
  fired: readonly string[];
  ran: boolean;
  lit: boolean;
  spent: Map<string, number>;
  seat?: { vehicle: string; role: Role };
}

/** A line of sight, which holds both ways. Crew use their vehicle's lines. */
export interface Line {
  from: string;
  to: string;
  range: number;
  /** In order from `from`. */
  near: readonly string[];
  exposed: readonly string[];
}

export interface State {
  turn: number;
  result?: StateFile['result'];
  /** A night condition; absent by day. */
  light?: string;
  figures: Map<string, Figure>;
  vehicles: Map<string, { speed: number; spent: Map<string, number> }>;
  sight: readonly Line[];
}

export interface Declared {
  target: string;
  optic?: Optic;
  torch?: boolean;
}

export type Action =
  | ({ kind: 'spot' } & Declared)
  | ({ kind: 'shoot'; weapon?: string; suppressive?: boolean } & Declared)
  | { kind: 'cqb'; target: string; weapon?: string }
  | { kind: 'reload'; weapon?: string }
  | { kind: 'move'; to: string; ap: number; run: boolean; casualty?: string }
  | { kind: 'mount'; vehicle: string; role: Role }
  | { kind: 'drive'; speed: number; to?: string }
  | { kind: 'aim' | 'recover' | 'tempo' | 'hide' | 'blend-in' | 'dismount' };
export type ActionOf<Kind extends Action['kind']> = Extract<Action, { kind: Kind }>;

export interface Orders {
  activations: ReadonlyMap<string, readonly Action[]>;
  surrender: boolean;
}

/** The table after a move. */
export type Placement =
  | { kind: 'unchanged' }
  | { kind: 'refused'; reason: string }
  | { kind: 'placed'; ground: Ground; lines: readonly (Line & { path: Path })[] };

/** Each is looked up by action name. */
export interface Umpire {
  move(name: string): Placement | undefined;
  blast(name: string): ReadonlyMap<string, number> | undefined;
  modifiers: ReadonlyMap<string, { amount: number; reason: string }>;
}
