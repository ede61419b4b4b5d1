import type { Order } from '../../core/orders/form';
import type { Problem } from '../../core/problems';
import type { System } from '../../core/system';
import type { Position } from '../../core/turn';

/** Whose message it is, and for which turn. */
export interface Envelope {
  system: System;
  position: Position;
  side: string;
  turn: number;
  /** The campaign's name. */
  campaign: string;
  /** The comments of the side's template, which say nothing of the sender's own. */
  template?(): string;
}

export type LineProblem = Problem & { line: number };

export interface Message {
  /** The operations by phase, then the rest. With problems, only those that were understood. */
  orders: Order[];
  word?: string;
  /** Text that was no order, and could not bear on them. */
  passedOver: { line: number; text: string }[];
  /** Any of these sends the message back. */
  problems: LineProblem[];
  /** What whole orders must have besides. It also sends the message back, but a draft may still lack it. */
  lacking?: string;
  /** Its heading or signature is the other side's. */
  namesEnemy?: boolean;
}
