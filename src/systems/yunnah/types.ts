import type { Entries, Named } from '../../core/entries';
import type { Names } from '../../core/names';
import type { SideScene } from '../../core/orders/scene';
import type * as turn from '../../core/turn';
import type { CampaignFile, FileTypes, UmpireFile } from '../../generated/yunnah';
import type { Ending, Event, Flight, Operation, Side, Site, Skills, Stance, Target } from './events';

export type Crew = 'green' | 'regular' | 'experienced';
export type Weapon = 'rifle' | 'srm' | 'lrm' | 'mg';
export type Rules = Required<NonNullable<CampaignFile['rules']>>;

export interface Model extends Named, Omit<NonNullable<CampaignFile['equipment']>[string], 'name'> {
  /** Set on the foot platoons that the Rebels raise on Yunnah. */
  weapon?: Weapon;
}

/** A unit as campaign.yaml gives it. */
export interface ListedUnit extends Partial<Skills> {
  name: string;
  side: Side;
  model: Model;
}

export interface Setup {
  rules: Rules;
  equipment: readonly Model[];
  models: Names<Model>;
  /** The order of battle, in campaign order. */
  units: ReadonlyMap<string, ListedUnit>;
}

/** Its skills are those that the state gives, which outrank those of campaign.yaml. */
export interface Unit extends Partial<Skills> {
  id: string;
  side: Side;
  model: Model;
  crew: Crew;
  /** Weeks until it is ready. */
  repair: number;
  transit: number;
  /** The target that it guards. Between weeks, the one that it guarded last. */
  post?: Site;
}

export interface Stores {
  credits: number;
  cargo: number;
  raised: number;
}

export interface SiteState {
  /** CF lost; at the Mines, buildings. */
  damage: number;
  rebuilding: number;
}

export interface State {
  turn: number;
  result?: Ending;
  /** Secret posts are `unknown` in a state that was read from its public file alone. */
  posts: 'public' | 'secret' | 'unknown';
  initiative: number;
  dropship: boolean;
  routed: boolean;
  crewsKilled: number;
  rebels: Stores;
  garrison: Stores;
  units: Unit[];
  sites: Record<Site, SiteState>;
}

export interface Scouting {
  recon: readonly { unit: string; target: Site }[];
  informant: readonly Site[];
}

export interface Strike {
  target: Target;
  /** None stands for all that can go. */
  units: string[];
  night: boolean;
  artillery: boolean;
  uprising: boolean;
  hotDrop: boolean;
  goOn: boolean;
}

export type Sabotage = Partial<Record<Site, number>>;

type Each<Kind extends string, Slots = unknown> = Kind extends string ? { kind: Kind } & Slots : never;

/** Units and models are exact ids. */
export type Order =
  | { kind: 'recon'; unit: string; target: Site }
  | ({ kind: 'attack' } & Strike)
  | { kind: 'train'; extra: number; srm: number; lrm: number; mg: number }
  | { kind: 'sabotage'; target: Site; attempts: number }
  | { kind: 'if-hunted'; answer: Flight }
  | { kind: 'if-attacked'; answer: Stance }
  | { kind: 'deploy'; target: Site; units: string[] }
  | { kind: 'buy'; model: string; count: number; experienced: boolean }
  | Each<'ask-informant' | 'rebuild', { targets: Site[] }>
  | Each<'reserve' | 'hide' | 'park' | 'force', { units: string[] }>
  | Each<'no-sabotage' | 'artillery' | 'no-artillery' | 'leave' | 'same-deployment' | 'pay-informant' | 'surrender'>
  | Each<Operation>;

export type Orders = readonly Order[];
export type OrderOf<Kind extends Order['kind']> = Order & { kind: Kind };

/** The questions that orders may answer beforehand. */
export interface Decisions {
  'if-attacked'?: Stance;
  'if-hunted'?: Flight;
  'defensive-artillery'?: boolean;
  sabotage?: Sabotage;
}

/** Its units are exact ids. */
export type BattleResult = NonNullable<UmpireFile['battles']>[string];

export interface Umpire {
  scouting: Entries<Scouting>;
  strikes: Entries<Strike | 'none' | 'as-ordered' | 'scout-first'>;
  battles: Entries<BattleResult>;
  decisions: Decisions;
}

export interface Yunnah extends FileTypes {
  side: Side;
  setup: Setup;
  state: State;
  orders: Record<Side, Orders>;
  umpire: Umpire;
  event: Event;
}

export type Scene = SideScene<Yunnah, Order>;

export type Position = turn.Position<Yunnah>;
export type Input = turn.TurnInput<Yunnah>;
export type Outcome = turn.Outcome<Yunnah>;
