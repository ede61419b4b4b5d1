import type { Opaque, Position, Types } from './turn';

/** The keys that lead to a value in campaign.yaml or state.yaml. */
export type Keys = readonly string[];

/** What the set-up page must know of a game besides its schemas, which give it every field. */
export interface Editing<T extends Types = Opaque> {
  /** The key of the map in campaign.yaml. */
  spaces: string;
  /** What the game calls one of them. */
  noun: string;
  /** A space that names no kind is of the first. */
  kinds: readonly SpaceKind[];
  /** The keys that list a space's neighbours. A shared border is proposed as the first. */
  links: readonly { key: string; label: string }[];
  /** Keys that only one space may have. */
  sole?: readonly string[];
  /** For a key of a space: the table in state.yaml whose entry for that space would overrule it. */
  overruledBy?: Readonly<Record<string, string>>;
  /** As they are written when a key is made into a label. */
  abbreviations: readonly string[];
  /** Absent where the page sets up only the map. */
  pieces?: Pieces;
  /** Without `pieces`, the tables of state.yaml that name spaces: forces, each with an `at`, and tables by space. */
  state?: { forces: readonly Keys[]; bySpace: readonly string[] };
  /** Orders and the map use a space's id, so people choose it. */
  showsIds?: boolean;
  /** Usual values under `rules:` that depend on other house rules, and so are not in `System.usualRules`. */
  usualRules?(setup: T['setup']): object;
  /** Sentences about what is valid, but seldom meant. */
  advice?(position: Position<T>): string[];
}

export interface SpaceKind {
  /** The value of `kind`, in a game that has that key. */
  id?: string;
  noun: string;
  /** It is drawn as a course, and not as an outline. */
  isRoad?: boolean;
  /** Further keys that a new one needs. */
  starts?: Readonly<Record<string, unknown>>;
  /** Keys that it may not have, in campaign.yaml or in `Pieces.bySpace`. An inner one is dotted. */
  lacks?: readonly string[];
}

export interface Pieces {
  /** Numbers of state.yaml that belong to no space. */
  tracks: readonly Keys[];
  /** The table in state.yaml of what each space holds, apart from the rosters' pieces. */
  bySpace: string;
  rosters: readonly Roster[];
}

/** Pieces that have ids. */
export interface Roster {
  noun: string;
  /** Their table in state.yaml. Each entry has `at`. */
  placed: Keys;
  /** Their table in campaign.yaml, if they have one. Only such pieces have ids that people choose. */
  listed?: string;
  /** A new one's id is this and a number. */
  prefix: string;
  /** The kinds of space where they may stand. */
  standsIn: readonly string[];
  /** The keys of its full strength in campaign.yaml, and of its present strength in state.yaml; and the usual full one. */
  strength?: { full: string; present: string; usual: number };
  /** Keys of an entry in state.yaml that have no use at the start. */
  lacks?: readonly string[];
}
