import { useMemo, useState } from 'preact/hooks';
import { actsInPhase, type Form, formOf, isPhased, type Order, type OrderBook } from '../../core/orders/form';
import { listOrders } from '../../core/orders/read';
import { writeOrderFile } from '../../core/orders/write-file';
import type { Problem } from '../../core/problems';
import { envelopeOf, problemOf, troublesOf } from '../../engine/message';
import { idleOrders, type TrialTurn } from '../../engine/trial';
import { readMessage } from '../../input/messages/read';
import { writeMessage } from '../../input/messages/write';
import { useUndo } from '../kit/store';
import { type Planner, withOrder } from './plan';

/** A side's orders as they are kept on the device. */
export interface SavedDraft {
  /** Each as an order file would hold it, by ids, which outlast a change to the map. */
  orders: readonly object[];
  word?: string;
  /** The indexes of the orders whose battles are to be fought by hand. */
  byHand?: readonly number[];
  /** The message. While it `isTyped`, it is what counts, and `orders` are those that were last understood. */
  text: string;
  isTyped?: boolean;
}

/** What a saved draft holds, in this page's campaign. */
export interface Contents {
  /** The operations given so far, by phase, and then the other orders. */
  orders: readonly Order[];
  word?: string;
  byHand: readonly Order[];
  text: string;
  /** What keeps typed text from being whole orders. Orders that were tapped have none. */
  problems: readonly Problem[];
  /** Some typed text is not understood, so a tap would overwrite it. */
  isLocked: boolean;
}

/** A side's orders in the making. */
export interface Draft extends Contents, Planner {
  book: OrderBook;
  forms: readonly Form[];
  /** How many of the orders are operations. */
  phasesGiven: number;
  /** What the last order that was given did to the others. */
  notes: readonly string[];
  /** Keystrokes in a row are one step of Undo, unless `isNewStep`. */
  type(text: string, isNewStep?: boolean): void;
  /** Puts an order in place of the one at `index`, or else after the others of its sort. Returns why, if it cannot. */
  give(order: Order, index?: number): string | undefined;
  setOrders(orders: readonly Order[], word?: string): void;
  replace(saved: SavedDraft): void;
  undo?(): void;
  redo?(): void;
}

export function draftOf(
  turn: TrialTurn,
  side: string,
  orders: readonly Order[],
  { word, byHand = [] }: Partial<Contents> = {},
): SavedDraft {
  const forms = turn.game.system.orders.forms[side];
  const lacking = idleOrders(turn, side).filter(
    (idle) => formOf(forms, idle).required && !orders.some(({ kind }) => kind === idle.kind),
  );
  const all = [...orders, ...lacking];
  const written = all.map((order) => writeOrderFile(forms, turn.position, [order]));
  const wishes = byHand.map((order) => JSON.stringify(order));
  const wished = all.filter((order) => wishes.includes(JSON.stringify(order)));
  const text = writeMessage(envelopeOf(turn, side), all, word, wished);
  return { orders: written, word, byHand: wished.map((order) => all.indexOf(order)), text };
}

/** Returns undefined if the orders name what this page's campaign lacks. */
function savedOrders({ game, position }: TrialTurn, side: string, { orders }: SavedDraft): Order[] | undefined {
  const add = (): never => {
    throw new Error('The draft does not fit.');
  };
  try {
    return orders.flatMap((file) => [...listOrders(game.system.orders, position, side, file, { add }).keys()]);
  } catch {
    return undefined;
  }
}

/** Reads a message as `coin take` would. */
export function readTyped(turn: TrialTurn, side: string, text: string): Contents {
  const book = turn.game.system.orders;
  const message = readMessage(envelopeOf(turn, side), text);
  const { orders, word, byHand, lacking } = message;
  const problems = troublesOf(message).map(problemOf);
  const isLocked = problems.length > 0;
  // A message fills its last phases with passes, and those are still open.
  const last = orders.findLastIndex((order) => actsInPhase(book, side, order));
  return {
    orders: orders.filter((order, index) => index <= last || !isPhased(book.forms[side], order)),
    word,
    byHand,
    text,
    problems: isLocked || !lacking ? problems : [{ message: lacking }],
    isLocked,
  };
}

export function contentsOf(turn: TrialTurn, side: string, saved: SavedDraft): Contents {
  const { word, text, isTyped } = saved;
  const orders = savedOrders(turn, side, saved);
  const byHand = orders?.filter((_, index) => saved.byHand?.includes(index)) ?? [];
  if (orders && !isTyped) {
    return {
      orders,
      word,
      byHand,
      text: writeMessage(envelopeOf(turn, side), orders, word, byHand),
      problems: [],
      isLocked: false,
    };
  }
  const typed = readTyped(turn, side, text);
  return typed.isLocked ? { ...typed, orders: orders ?? idleOrders(turn, side), word, byHand } : typed;
}

export function useDraft(planner: Planner, saved: SavedDraft, onSaved: (saved: SavedDraft) => void): Draft {
  const { turn, side } = planner;
  const book = turn.game.system.orders;
  const forms = book.forms[side];
  const contents = useMemo(() => contentsOf(turn, side, saved), [saved]);
  // Typing that leaves the orders as they are must not redraw the map, nor drop an order that is being made.
  const orders = useMemo(() => contents.orders, [JSON.stringify(contents.orders)]);
  const { change, undo, redo } = useUndo(saved, onSaved);
  const [last, setLast] = useState<{ saved: SavedDraft; notes?: readonly string[]; isKeystroke?: boolean }>();
  const replace = (next: SavedDraft, notes?: readonly string[]): void => {
    setLast({ saved: next, notes });
    change(next);
  };
  return {
    ...planner,
    ...contents,
    book,
    forms,
    orders,
    phasesGiven: orders.filter((order) => isPhased(forms, order)).length,
    notes: (last?.saved === saved && last.notes) || [],
    replace,
    setOrders: (next, word = contents.word) => replace(draftOf(turn, side, next, { ...contents, word })),
    type(text, isNewStep) {
      const next = { ...draftOf(turn, side, orders, contents), text, isTyped: true };
      change(next, !isNewStep && last?.saved === saved && last.isKeystroke);
      setLast({ saved: next, isKeystroke: !isNewStep });
    },
    give(order, index) {
      const given = withOrder(planner, orders, order, index);
      if (typeof given === 'string') return given;
      replace(draftOf(turn, side, given.orders, contents), given.notes);
      return undefined;
    },
    undo,
    redo,
  };
}
