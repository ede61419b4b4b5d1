import { useMemo, useRef, useState } from 'preact/hooks';
import { actsInPhase, type Form, isPhased, type Order, type OrderBook } from '../../core/orders/form';
import { joinLists, writeOrderFile } from '../../core/orders/write-file';
import { envelopeOf } from '../../engine/message';
import { idleOrders, type TrialTurn } from '../../engine/trial';
import { readMessage } from '../../input/messages/read';
import type { Envelope, Message } from '../../input/messages/types';
import { writeMessage } from '../../input/messages/write';

/** A side's orders in the making. The text is all that is kept: each tap writes it anew, and the rest is read from it. */
export interface Draft {
  turn: TrialTurn;
  side: string;
  book: OrderBook;
  forms: readonly Form[];
  envelope: Envelope;
  text: string;
  message: Message;
  /** The text is understood, and lacks nothing. */
  isWhole: boolean;
  /** Those of the last text that was understood: the operations given so far, by phase, and then the others. */
  orders: readonly Order[];
  /** How many of them are operations. */
  phasesGiven: number;
  type(text: string): void;
  /** As `type`, for a whole text that Undo can take back. */
  replace(text: string): void;
  /** Stores the text as it is. */
  keep(): void;
  /** Puts an order in place of the one at `index`, or else after the others of its sort. */
  give(order: Order, index?: number): void;
  setOrders(orders: readonly Order[]): void;
  undo?(): void;
}

export function useDraft(turn: TrialTurn, side: string, text: string, onText: (text: string) => void): Draft {
  const book = turn.game.system.orders;
  const forms = book.forms[side];
  const envelope = useMemo(() => envelopeOf(turn, side), [turn, side]);
  const message = useMemo(() => readMessage(envelope, text), [envelope, text]);
  const understood = useRef<Pick<Message, 'orders' | 'word'>>({ orders: idleOrders(turn, side) });
  if (message.problems.length === 0) understood.current = message;
  const all = understood.current.orders;
  const phasedOf = (given: readonly Order[]): Order[] => given.filter((order) => isPhased(forms, order));

  // A message fills its last phases with passes. They count as still open, unless they were tapped.
  const [tapped, setTapped] = useState(0);
  const phasesGiven = Math.max(tapped, all.findLastIndex((order) => actsInPhase(book, side, order)) + 1);
  const orders = useMemo(
    () => [...phasedOf(all).slice(0, phasesGiven), ...all.filter((order) => !isPhased(forms, order))],
    [writeMessage(envelope, all), phasesGiven],
  );

  const [earlier, setEarlier] = useState<readonly { text: string; tapped: number }[]>([]);
  const replace = (next: string, nowTapped = 0): void => {
    setEarlier([...earlier, { text, tapped }]);
    setTapped(nowTapped);
    onText(next);
  };
  const setOrders = (next: readonly Order[]): void =>
    replace(writeMessage(envelope, joinLists(forms, [...next]), understood.current.word), phasedOf(next).length);
  const takesPlaceOf = (order: Order, other: Order): boolean => {
    let clashes = false;
    writeOrderFile(forms, turn.position, joinLists(forms, [other, order]), () => {
      clashes = true;
    });
    return clashes;
  };
  const last = earlier.at(-1);
  return {
    turn,
    side,
    book,
    forms,
    envelope,
    text,
    message,
    isWhole: message.problems.length === 0 && !message.lacking,
    orders,
    phasesGiven: phasedOf(orders).length,
    replace,
    keep: () => onText(text),
    setOrders,
    type(next) {
      setTapped(0);
      onText(next);
    },
    give(order, index) {
      const placed = index === undefined ? [...orders, order] : orders.with(index, order);
      setOrders(placed.filter((other) => other === order || !takesPlaceOf(order, other)));
    },
    undo:
      last &&
      (() => {
        setEarlier(earlier.slice(0, -1));
        setTapped(last.tapped);
        onText(last.text);
      }),
  };
}
