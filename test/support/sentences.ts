import { join } from 'node:path';
import { sentenceOf } from '../../src/core/orders/print';
import { readMessage } from '../../src/input/messages/read';
import { positionsIn } from '../orders/positions';

/** Reads messages in a turn of a shipped campaign, and gives the orders as coin prints them, or the first problem. */
export function readerFor(system, campaign: string) {
  const positions = positionsIn(system, join(__dirname, '../../campaigns', campaign));
  return (side: string, turn: number, text: string, player?: string): string => {
    const position = positions[turn - 1];
    const { orders, unread, problems, lacking } = readMessage({ system, position, side, player, turn, campaign }, text);
    const [trouble] = [...problems, ...unread];
    const problem = trouble ? (trouble.why ?? trouble.text) : lacking;
    if (problem) return `Sent back: ${problem}`;
    return orders.map((order) => sentenceOf(system.orders.forms[side], position, order)).join('. ');
  };
}
