import type { CampaignBase, OrdersBase, StateBase, UmpireBase } from './files';
import type { Path } from './problems';
import type { Request } from './requests';

/** The types that one system works with. A `...File` is a validated file; the rest are the engine's own forms. */
export interface Types {
  side: string;
  campaignFile: CampaignBase;
  stateFile: StateBase;
  orderFiles: Record<string, OrdersBase>;
  umpireFile: UmpireBase;
  /** Map, forces and rules in force. */
  setup: unknown;
  state: unknown;
  /** Each side's orders, by side. */
  orders: Record<string, unknown>;
  umpire: unknown;
  /** Plain JSON, with ids as users know them: `resolve --json` prints it. */
  event: { type: string };
}

declare const role: unique symbol;

/** An opaque type: only its system can look inside. `Role` stops one such type from being passed as another. */
export interface Hidden<Role extends string> {
  readonly [role]: Role;
}

/** The types of any system, as the layers above the systems see them. */
export interface Opaque extends Types {
  setup: Hidden<'setup'>;
  state: Hidden<'state'>;
  orders: Record<string, Hidden<'orders'>>;
  umpire: Hidden<'umpire'>;
}

export type Setup = Opaque['setup'];
export type State = Opaque['state'];
export type SideOrders = Opaque['orders'][string];

export interface Position<T extends Types = Opaque> {
  setup: T['setup'];
  state: T['state'];
}

export interface TurnInput<T extends Types = Opaque> extends Position<T> {
  orders: T['orders'];
  umpire: T['umpire'];
  /** The caller wants only the next state, so the system may skip facts and the search for what made an order fail. */
  stateOnly?: boolean;
  /** Set by `System.preview`: nobody is asked anything, and battles that need people stay unfought. */
  isPreview?: boolean;
  /** An earlier turn had a briefing, so papers need not repeat the standing rules. It changes no outcome. */
  isBriefed?: boolean;
}

/** How far a previewed turn came, and all that happened on the way. */
export interface Preview<T extends Types = Opaque> {
  state: T['state'];
  events: T['event'][];
}

/**
 * Something that people were told while the turn waited, such as a battle's forces. It is stored in frozen.yaml.
 * When a later run gives another value and the fact is `binding`, that run is refused.
 */
export interface Fact {
  name: string;
  /** Short and readable: a refusal shows the old and the new value. Stored, so its wording is a file format. */
  value: string;
  binding: boolean;
  /** A result fought by hand depends on this fact, so `amend` checks it as well. */
  fought?: boolean;
  /** The fact is a measurement that `coin answer --set` may correct. This says of what: "the range from A to Z". */
  correctable?: string;
  /** Where in umpire.yaml the error points if the fact changes. */
  path: Path;
  howToFix: string;
}

export type Outcome<T extends Types = Opaque> = {
  events: T['event'][];
  /** Events held back from `events`: for the papers of a waiting turn or, of a resolved one, for the campaign's end. */
  secrets?: T['event'][];
  facts?: Fact[];
} & (
  | { status: 'resolved'; state: T['state'] }
  | {
      status: 'waiting';
      requests: readonly Request[];
      /** The position as the turn has published it so far, where that differs from its start. It holds no secret. */
      interim?: T['state'];
    }
);

type MakeFact = (name: string, value: string | readonly string[], path: Path, more?: Partial<Fact>) => Fact;

/**
 * Returns a maker of binding facts with the same `howToFix`. Names and values go into frozen.yaml, so never reword
 * them.
 */
export function factMaker(howToFix: string): MakeFact {
  return (name, value, path, more) => {
    const text = typeof value === 'string' ? value : value.join(', ') || 'none';
    return { name, value: text, binding: true, path, howToFix, ...more };
  };
}
