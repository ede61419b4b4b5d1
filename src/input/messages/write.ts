import { isPhased, type Order } from '../../core/orders/form';
import { sentenceOf } from '../../core/orders/print';
import type { Envelope } from './types';

/** Orders as a message that `readMessage` takes back exactly. */
export function writeMessage(
  { system, position, side, turn }: Envelope,
  orders: readonly Order[],
  word?: string,
  byHand: readonly Order[] = [],
): string {
  const { forms, phases } = system.orders;
  const say = (order: Order): string =>
    sentenceOf(forms[side], position, order) + (byHand.includes(order) ? ' (by hand)' : '');
  const given = orders.filter((order) => isPhased(forms[side], order));
  const idle = Array<Order | undefined>(Math.max(0, (phases?.count ?? 0) - given.length)).fill(phases?.idle);
  const lines = [
    ...[...given, ...(idle as Order[])].map((order, index) => `${index + 1}. ${say(order)}`),
    ...orders.filter((order) => !isPhased(forms[side], order)).map(say),
  ];
  const dice =
    word === undefined ? [] : [`Word: ${/^[\p{L}\p{N}]+(?:-[\p{L}\p{N}]+)*$/u.test(word) ? word : `"${word}"`}`];
  return `${[`${system.sideName(side)}, turn ${turn}`, ...(lines.length > 0 ? lines : ['No orders']), ...dice].join('\n')}\n`;
}

/** Too long to guess: 120 bits, in six groups that are easy to read out. */
export function randomWord(): string {
  const digits = [...crypto.getRandomValues(new Uint8Array(15))].map((byte) => byte.toString(16).padStart(2, '0'));
  return (digits.join('').match(/.{5}/g) ?? []).join('-');
}
