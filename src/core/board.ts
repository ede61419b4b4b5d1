import type { Place } from './place';

/** What a map shows, in no game's terms. Every string is plain text, and all of it is public. */
export interface Board {
  /** The campaign's name. */
  title: string;
  /** The moment shown: "Turn 5 of 15". */
  subtitle: string;
  /** In the order of `System.sides`. Pick one dark colour and one light, so that they differ by more than hue. */
  sides: readonly [BoardSide, BoardSide];
  /** A picture in the campaign's folder, from the `background` key. Places are then in its pixels. */
  background?: string;
  /** From the `draw-links` key: false where the picture has roads of its own. */
  drawLinks?: boolean;
  spaces: readonly Space[];
  /** Every adjacency. A pair may be listed from both ends, and once for each kind of link that joins it. */
  links: readonly Link[];
  tracks: readonly Track[];
  legend: readonly LegendEntry[];
  moves?: readonly Move[];
  battles?: readonly Battle[];
}

/** An index into `Board.sides`. */
export type SideIndex = 0 | 1;

/** Red and blue are dark; orange and grey are light. */
export type Colour = 'red' | 'blue' | 'orange' | 'grey';

interface BoardSide {
  name: string;
  colour: Colour;
}

export type Terrain = 'open' | 'mountain' | 'forest' | 'town';

export interface Space extends Place {
  id: string;
  name: string;
  /** A `road` is a space that pieces can stand on; a `refuge` is an area beyond the fighting. */
  kind: 'area' | 'road' | 'refuge';
  owner?: SideIndex;
  terrain?: Terrain;
  /** Shown beside the name: on a disc coloured by terrain, or on a road's shield. */
  value?: number;
  /** A road that is cut is drawn broken. */
  cut?: boolean;
  /** Where both sides stand: each one's strength in a few letters, "23 SP", in the order of `Board.sides`. */
  strengths?: readonly [string, string];
  markers: readonly Marker[];
  counters: readonly Counter[];
  /** What is there, in the game's words, a line for each fact. The page shows it when the space is picked. */
  description: readonly string[];
}

/** A `border` is plain adjacency: a shared edge where outlines touch, else a thin line. The rest are always drawn. */
export type LinkKind = 'border' | 'road' | 'trail' | 'covert';

export interface Link {
  from: string;
  to: string;
  kind: LinkKind;
}

/** A word on a flag under a space's name: "OPPOSE". */
export interface Marker {
  text: string;
  side?: SideIndex;
}

export type UnitSymbol =
  | 'infantry'
  | 'armour'
  | 'mechanised'
  | 'recon'
  | 'artillery'
  | 'airborne'
  | 'special'
  | 'irregular'
  | 'armed-irregular'
  | 'supply'
  | 'base';

export interface Counter {
  side: SideIndex;
  symbol: UnitSymbol;
  /** What orders and `Entry.about` call the piece, where that is not its label. */
  id?: string;
  /** Above the symbol: an id or a type. Up to 7 letters fit. */
  label: string;
  /** Below the symbol: a strength, or a count such as "×4". */
  value?: string;
  /** Hidden, idle or spent. */
  faded?: boolean;
  /** It stands for several pieces and is drawn as a pile. */
  stacked?: boolean;
  /** A unit's strength and status, in the game's words. The page shows it when the unit is followed. */
  description?: string;
  /** The units within it that have no counter of their own, such as a division's regiments. */
  parts?: readonly { id: string; description: string }[];
}

/** With `most`, a row of boxes from 0; without it, only the value. */
export interface Track {
  label: string;
  value: number | string;
  most?: number;
  side?: SideIndex;
}

/** A sample and its meaning. The map adds entries of its own for plain links, moves and battles. */
export type LegendEntry = { text: string } & (
  | { owner: SideIndex }
  | { terrain: Terrain }
  | { space: 'road' | 'cut-road' | 'refuge' }
  | { link: Exclude<LinkKind, 'border'> }
  | { marker: Marker }
  | { counter: Counter }
);

export interface Move {
  side: SideIndex;
  /** Ids of the spaces passed, from the first to the last. */
  through: readonly string[];
  /** Who moved, in a few letters: "1A 1B", "3 IF". */
  label: string;
  /** By air or by redeployment, and not along links: drawn dashed. */
  leap?: boolean;
}

export interface Battle {
  at: string;
  attacker: SideIndex;
  /** A word or two: "ASSAULT". */
  label: string;
}
