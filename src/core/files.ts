import type { GivenRolls } from './dice';

/** What the files of every system have in common. Each system's schemas add the rest. */

/** Changes to a file's values, by dotted path. */
export interface Edit {
  reason: string;
  set?: Record<string, unknown>;
  add?: Record<string, number>;
  remove?: string[];
}

export interface Change extends Edit {
  'from-turn': number;
}

export interface Adjustment extends Edit {
  /** With `instead`, the turn is not played: the adjustment alone makes the next state. */
  when?: 'before' | 'after' | 'instead';
}

export type PostFormat = 'markdown' | 'text' | 'bbcode' | 'discord' | 'html';

export interface CampaignBase {
  /** Absent in format 1 only. */
  format?: number;
  system: string;
  name?: string;
  seed?: string | number;
  /** With `exact`, the state of turn 1 is read like any later one. */
  'first-state'?: 'complete' | 'exact';
  'post-format'?: PostFormat;
  /** When orders are due, in words that hold for every turn. */
  deadline?: string;
  /** The address at which the campaign's page is published. */
  page?: string;
  changes?: Change[];
}

export interface Result {
  /** A side, or `draw`. */
  winner: string;
  reason: string;
}

export interface StateBase {
  turn: number;
  result?: Result;
  /** A part of the position is secret, and stands in hidden.yaml. */
  hidden?: boolean;
}

export interface OrdersBase {
  turn: number;
  word?: string | number;
  /** The players who have sent their part, where the orders come one player at a time. */
  players?: string[];
  sentences?: string[];
}

export interface UmpireBase {
  rolls?: GivenRolls;
  pledges?: Readonly<Record<string, string>>;
  adjustments?: Adjustment[];
  defaulted?: Readonly<Record<string, { reason: string } | undefined>>;
  notes?: string[];
  /** When this turn's orders are due, in place of the campaign's deadline. */
  deadline?: string;
}
