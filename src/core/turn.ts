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

/** A value that only its system can look into. Its role keeps it from being passed for another. */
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
  /** Only the next state will be read, so events need no blame, and there need be no facts. */
  stateOnly?: boolean;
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
  howToFix: string;
}

export type Outcome<T extends Types = Opaque> = { events: T['event'][]; facts?: Fact[] } & (
  | { status: 'resolved'; state: T['state'] }
  | {
      status: 'waiting';
      requests: readonly Request[];
      /** The position as the turn has published it so far, where that differs from its start. It holds no secret. */
      interim?: T['state'];
      /** Events held back from `events`. Only `Views.papers` may read them. */
      secrets?: T['event'][];
    }
);

type MakeFact = (name: string, value: string | readonly string[], path: Path, more?: Partial<Fact>) => Fact;

/** Makes binding facts that share their mend. Names and values are stored in frozen.yaml, so their wording is fixed. */
export function factMaker(howToFix: string): MakeFact {
  return (name, value, path, more) => {
    const text = typeof value === 'string' ? value : value.join(', ') || 'none';
    return { name, value: text, binding: true, path, howToFix, ...more };
  };
}
