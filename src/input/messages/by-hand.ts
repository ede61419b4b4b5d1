import { fold } from '../../core/names';
import type { Order } from '../../core/orders/form';
import { sentenceOf } from '../../core/orders/print';
import type { Envelope } from './types';

const BY_HAND = /\b(?:manual(?:ly)?|by hand|hand fought)\b/;
const ASKING =
  "please pls plz thanks i we i'd we'd would like want to can could let's be fight fought play played do run make it this that one the my our a as in on at is attack battle out phase op";

/** The one operation whose battle `text` asks to fight by hand, if it says nothing else. It stands `beside` that order. */
export function battleWished(envelope: Envelope, orders: Order[], text: string, beside?: Order): Order | undefined {
  const { system, position, side } = envelope;
  const { forms, vocabulary } = system.orders;
  const plain = fold(text.replace(/[()[\],.:;!?]/g, ' '));
  if (!BY_HAND.test(plain)) return undefined;
  const words = plain.replace(BY_HAND, '').split(' ').filter(Boolean);
  const fitting = orders.filter((order, index) => {
    if (!vocabulary.battleOf?.(side, index + 1, order) || (beside && beside !== order)) return false;
    const known = fold(`${ASKING} ${index + 1} ${sentenceOf(forms[side], position, order)}`).split(' ');
    return words.every((word) => known.includes(word));
  });
  return fitting.length === 1 ? fitting[0] : undefined;
}
