import type { Board, Colour } from '../../core/board';
import type { Ruling } from '../../core/rulings';
import type { HistoryEntry } from '../../core/system';
import type { Picture } from '../map/picture';

/** One moment of a turn. It is shown as a map or, in a game that has none, as HTML. */
export interface Moment {
  label: string;
  view: Board | string;
  /** What led to it: in one step or, for a turn's last moment, in the whole turn. */
  entries: readonly HistoryEntry[];
}

export interface Chapter {
  turn: number;
  /** At least one. */
  moments: readonly Moment[];
}

/** A unit or a space that the history tells of. */
export interface Subject {
  id: string;
  name: string;
}

export interface PageSide {
  id: string;
  name: string;
  colour: Colour;
}

/** What a turn starts from: the text of its state.yaml, and of as much of its umpire.yaml as is public. */
export interface TurnStart {
  turn: number;
  state: string;
  umpire: string;
}

/**
 * All that the script of a campaign's page is given, besides the reports and plots in its HTML. All of it is public.
 */
export interface PageData {
  /** The rulings whose text differs in this campaign. */
  rulings: Ruling[];
  system: string;
  title: string;
  /** A few words under the title: the game, and how far it has got. */
  about: string;
  sides: readonly PageSide[];
  /** At least one. */
  chapters: readonly Chapter[];
  subjects: readonly Subject[];
  pictures: readonly Picture[];
  /** campaign.yaml, without its comments, its seed or the changes that are still to come. */
  campaign: string;
  start: TurnStart;
  /** The turn that is to be played. Absent once the campaign is over. */
  open?: TurnStart;
  /** That turn has begun and waits, so its orders are closed. */
  isUnderWay: boolean;
  /** Tells the open turn's dice from any others, and so this attempt at it. Orders are kept under it. */
  turnKey: string;
  /** Tells the campaign's map, forces and rules from any others. A game against a bot is kept under it. */
  rulesKey: string;
  /** The address that it opens at, if that is not the newest turn. */
  home?: string;
}

export function turnId(turn: number): string {
  return `turn-${turn}`;
}
