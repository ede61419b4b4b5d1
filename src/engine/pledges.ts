import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import type { OrdersBase, UmpireBase } from '../core/files';
import { actsInPhase, isPhased, type Order } from '../core/orders/form';
import { listOrders } from '../core/orders/read';
import { writeOrderFile } from '../core/orders/write-file';
import { IGNORE_PROBLEMS, type Problem } from '../core/problems';
import type { Envelope } from '../input/messages/types';
import type { Source } from '../input/source';

/** 160 bits: nobody can find two sets of orders with one pledge. */
const DIGITS = 40;

export const NO_PLEDGE = `This is not a pledge, which has ${DIGITS} digits and letters from a to f. Copy it again.`;

/** With a shorter word, the other side could try likely orders and words until the pledge fits. */
export const SHORTEST_WORD = 20;

/**
 * A hash of what the orders mean, however they were typed, and of their word. Stored campaigns replay only while this
 * recipe stays as it is: see docs/messages.md.
 */
export function pledgeOf(
  { system, position, side, turn }: Omit<Envelope, 'campaign'>,
  orders: readonly Order[],
  word: string,
): string {
  const forms = system.orders.forms[side];
  const last = orders.findLastIndex((order) => actsInPhase(system.orders, side, order));
  const file = writeOrderFile(
    forms,
    position,
    orders.filter((order, index) => index <= last || !isPhased(forms, order)),
  );
  const keys = Object.keys(file)
    .sort()
    .map((key) => `${key}=${JSON.stringify(file[key])}`);
  return bytesToHex(sha256([system.id, side, turn, ...keys, word.normalize('NFC')].join('\n'))).slice(0, DIGITS);
}

/** Normalises a pasted pledge. Returns undefined if the text is not one. */
export function readPledge(typed: string): string | undefined {
  const digits = typed.replace(/[\s`]/g, '').toLowerCase();
  return new RegExp(`^[0-9a-f]{${DIGITS}}$`).test(digits) ? digits : undefined;
}

/** Each recorded pledge that the side's orders do not keep. */
export function brokenPledges(
  turn: Pick<Envelope, 'system' | 'position' | 'turn'>,
  umpire: { file: UmpireBase; source: Source },
  orderFiles: Partial<Record<string, OrdersBase>>,
): Problem[] {
  const { system, position } = turn;
  return Object.entries(umpire.file.pledges ?? {}).flatMap(([side, typed]) => {
    const at = (message: string): Problem => umpire.source.locate(['pledges', side], message);
    const pledge = readPledge(String(typed));
    if (!system.sides.includes(side)) return at(`There is no such side. Write ${system.sides.join(' or ')}.`);
    if (!pledge) return at(NO_PLEDGE);
    const file = orderFiles[side];
    if (!file) return [];
    const orders = [...listOrders(system.orders, position, side, file, IGNORE_PROBLEMS).keys()];
    if (pledgeOf({ ...turn, side }, orders, String(file.word ?? '')) === pledge) return [];
    return at(
      `The orders of ${system.sideName(side)} do not match this pledge. Ask for the very orders, and the word, that were pledged.`,
    );
  });
}
