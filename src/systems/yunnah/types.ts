import type { Names } from '../../core/names';
import type { Position as AnyPosition, TurnInput } from '../../core/turn';
import type { CampaignFile, GarrisonFile, RebelsFile, StateFile, UmpireFile } from '../../generated/yunnah';
import type { Event } from './events';

export type Side = 'rebels' | 'garrison';

/** A place that can be guarded. */
export type Site = 'starport' | 'geothermal-plant' | 'pr-building' | 'mines' | 'palace';
export type Target = Site | 'garrison';
export type Operation = NonNullable<GarrisonFile['operation']>;
export type Mission = Target | Operation;

export type WeightClass = 'light' | 'medium' | 'heavy' | 'assault';
export type Crew = 'green' | 'regular' | 'experienced';
export type Weapon = 'rifle' | 'srm' | 'lrm' | 'mg';
export type Tank = 'po' | 'behemoth';
export type Rules = Required<NonNullable<CampaignFile['rules']>>;
export type Ending = NonNullable<StateFile['result']>;

export interface Model {
  id: string;
  name: string;
  type: 'mech' | 'vehicle' | 'vtol' | 'aerospace' | 'infantry';
  tons: number;
  mp: number;
  jump?: boolean;
  probe?: boolean;
  class?: WeightClass;
  cost?: number;
  'on-world'?: boolean;
  /** Set on the foot platoons that the Rebels raise on Yunnah. */
  weapon?: Weapon;
}

export interface Setup {
  rules: Rules;
  equipment: readonly Model[];
  models: Names<Model>;
  /** The order of battle, in campaign order. */
  units: ReadonlyMap<string, { name: string; side: Side; model: Model }>;
}

export interface Unit {
  id: string;
  side: Side;
  model: Model;
  crew: Crew;
  /** Weeks until it is ready. */
  repair: number;
  transit: number;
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
  recon: { unit: string; target: Site }[];
  informant: Site[];
}

/** Its units are exact ids. */
export type Strike = NonNullable<RebelsFile['attack']>;
export type Training = Exclude<NonNullable<RebelsFile['train']>, boolean>;
export type Sabotage = Partial<Record<Site, number>>;

export interface Purchase {
  model: string;
  count: number;
  experienced: boolean;
}

export interface RebelOrders {
  scouting: Scouting;
  attack?: Strike;
  train?: Training;
  sabotage?: Sabotage;
  ifHunted?: RebelsFile['if-hunted'];
  defensiveArtillery: boolean;
  buy: Purchase[];
  leave: boolean;
  surrender: boolean;
}

export interface GarrisonOrders {
  deploy: { unit: string; site: Site }[];
  informant: boolean;
  hide?: string[];
  park: string[];
  ifAttacked?: GarrisonFile['if-attacked'];
  operation?: Operation;
  force?: string[];
  rebuild: Site[];
  buy: Purchase[];
  surrender: boolean;
}

/** Its units are exact ids. */
export type BattleResult = NonNullable<UmpireFile['battles']>[string];

/** `key` is the name as it was typed, for pointing at it. */
export type Entries<Value> = ReadonlyMap<string, { key: string; value: Value }>;

export interface Umpire {
  scouting: Entries<Scouting>;
  strikes: Entries<Strike | 'none' | 'as-ordered'>;
  battles: Entries<BattleResult>;
  ifAttacked?: GarrisonOrders['ifAttacked'];
  ifHunted?: RebelOrders['ifHunted'];
  sabotage?: Sabotage;
}

export interface Yunnah {
  side: Side;
  campaignFile: CampaignFile;
  stateFile: StateFile;
  orderFiles: { rebels: RebelsFile; garrison: GarrisonFile };
  umpireFile: UmpireFile;
  setup: Setup;
  state: State;
  orders: { rebels: RebelOrders; garrison: GarrisonOrders };
  umpire: Umpire;
  event: Event;
}

export type Position = AnyPosition<Yunnah>;
export type Input = TurnInput<Yunnah>;
