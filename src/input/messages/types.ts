import type { Order } from '../../core/orders/form';
import type { System } from '../../core/system';
import type { Position } from '../../core/turn';

/** Whose message it is, and for which turn. */
export interface Envelope {
  system: System;
  position: Position;
  side: string;
  /** The sender, where a side has several players. */
  player?: string;
  turn: number;
  /** The campaign's name. */
  campaign: string;
  /** The comments of the side's template, which say nothing of the sender's own. */
  template?(): string;
}

/** A stretch of a message, by its offsets. */
export interface Span {
  start: number;
  end: number;
  /** What is wrong with it, if coin can tell. */
  why?: string;
}

/** Text as it stands in a message. The line and the column count from 1. */
export interface Excerpt {
  line: number;
  column: number;
  text: string;
  why?: string;
}

/** The coordinator's words in place of the commander's. With no words, the text is passed over. */
export interface Edit extends Excerpt {
  to: string;
}

export interface Message {
  /** What was understood, without the unread text: the operations by phase, and then the rest. */
  orders: Order[];
  word?: string;
  /** The orders whose battles the commander asks to fight by hand. */
  byHand: Order[];
  /** Text that is neither an order nor a harmless mark. Only a person may pass over it. */
  unread: Excerpt[];
  /** Text that keeps the message from being taken until it is changed, such as a second order for one phase. */
  problems: Excerpt[];
  /** What whole orders must have besides. It also keeps the message from being taken, but a draft may still lack it. */
  lacking?: string;
}
