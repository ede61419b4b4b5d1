import type { CampaignBase, OrdersBase, StateBase, UmpireBase } from './files';
import type { Path } from './problems';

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

export interface Position<T extends Types = Types> {
  setup: T['setup'];
  state: T['state'];
}

export interface TurnInput<T extends Types = Types> extends Position<T> {
  orders: T['orders'];
  umpire: T['umpire'];
}

/** Something that a person must supply before the turn can go on. It is public, so it holds no secret. */
export interface Request {
  /** A side, or `umpire`. */
  who: string;
  /** What is owed, as a phrase: "the result of battle red-3 in Doshi". */
  what: string;
  /** The path in umpire.yaml under which `lines` go; `[]` is the top level. */
  under: readonly string[];
  /** YAML to fill in, not indented. */
  lines: string;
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
  /** The fact is the premise of a result fought by hand, which `amend` checks as well. */
  fought?: boolean;
  /** Where in umpire.yaml a refusal points, and how to mend it. */
  path: Path;
  mend: string;
}

export type Outcome<T extends Types = Types> = { events: T['event'][]; facts?: Fact[] } & (
  | { status: 'resolved'; state: T['state'] }
  | {
      status: 'waiting';
      requests: Request[];
      /** Events held back from `events`. Only `Views.papers` may read them. */
      secrets?: T['event'][];
    }
);
