import { isPhased, type Order } from '../../core/orders/form';
import { sentenceOf } from '../../core/orders/print';
import { listOrders } from '../../core/orders/read';
import { IGNORE_PROBLEMS } from '../../core/problems';
import type { Opening } from '../../engine/turn';
import type { Message } from '../../input/messages/types';
import { ProblemList } from '../../input/problem-list';
import { withoutEntry, withValue } from '../../input/yaml/edit';
import type { Campaign } from '../folder/campaign';
import { recordPath } from '../folder/names';
import { readRecord, recordStep } from '../folder/records';
import type { FileStep } from '../folder/transaction';

/**
 * Marks the battles that a message asks to fight by hand. A mark that stood for an operation of the side's earlier orders
 * goes if that operation does. Returns the text of umpire.yaml, the operations that are then marked, and the
 * names of the battles that were wished.
 */
export function markBattles(
  campaign: Campaign,
  { number, position, umpire }: Opening,
  side: string,
  { orders, byHand }: Pick<Message, 'orders' | 'byHand'>,
): { text: string; marked: Order[]; wished: string[] } {
  const { orders: book, files } = campaign.system;
  const say = (order?: Order): string | undefined => order && sentenceOf(book.forms[side], position, order);
  const battleOf = (order: Order, index: number): string | undefined =>
    book.vocabulary.battleOf?.(side, index + 1, order);
  const marks: Record<string, unknown> = 'battles' in umpire.file ? { ...(umpire.file.battles as object) } : {};
  const isMarked = (name?: string): boolean => name !== undefined && marks[name] === 'manual';
  const file = new ProblemList().attempt(() => campaign.file(number, side)?.read(files.formats.orders[side]));
  const earlier = [...(file ? listOrders(book, position, side, file, IGNORE_PROBLEMS).keys() : [])];
  let { text } = umpire.source;
  for (const [index, order] of earlier.filter((each) => isPhased(book.forms[side], each)).entries()) {
    const name = battleOf(order, index);
    if (!name || !isMarked(name) || say(order) === say(orders[index])) continue;
    text = withoutEntry(text, ['battles', name]);
    delete marks[name];
  }
  const wished = byHand.flatMap((order) => battleOf(order, orders.indexOf(order)) ?? []);
  for (const name of wished) if (typeof marks[name] !== 'object') text = withValue(text, ['battles', name], 'manual');
  return {
    text,
    wished,
    marked: orders.filter((order, index) => byHand.includes(order) || isMarked(battleOf(order, index))),
  };
}

function wishesPath(turn: number, side: string): string {
  return recordPath(turn, `${side}-wishes.json`);
}

/** The battles that a side's last message asked to fight by hand. Their marks do not tell who made them. */
export function wishedBattles({ dir, newest }: Campaign, side: string): string[] {
  return readRecord<string[]>(dir, wishesPath(newest, side)) ?? [];
}

export function wishesStep(turn: number, side: string, wished: readonly string[]): FileStep {
  return wished.length > 0 ? recordStep(wishesPath(turn, side), wished) : { remove: wishesPath(turn, side) };
}
