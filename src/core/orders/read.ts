import type { Path, Problems } from '../problems';
import type { Position, Types } from '../turn';
import { formOf, isPhased, type Order, type OrderBook, type SceneBase } from './form';
import { titleOf } from './pattern';
import { type FileItem, readOrderFile } from './read-file';
import { type ParsedOrder, readSentence } from './sentence';
import { tokensOf } from './tokens';
import { joinLists, writeOrderFile } from './write-file';

/** Completes a parsed order in the light of the orders before it. Returns an error message if it is unclear. */
export function settle({ form, order, extras }: ParsedOrder, scene: () => SceneBase): Order[] | string {
  const meant = form.settle?.(scene(), order, extras) ?? order;
  return typeof meant === 'string' ? meant : [meant].flat();
}

/** Finds conflicts between valid orders: too many for the phases, or two for one key of the file. */
export function conflictsIn<T extends Types>(
  book: OrderBook<T>,
  position: Position<T>,
  side: T['side'],
  orders: readonly Order[],
  reject: (order: Order, message: string) => void,
): void {
  const forms = book.forms[side];
  const count = book.phases?.count ?? 0;
  const extra = orders.filter((order) => isPhased(forms, order))[count];
  if (extra) reject(extra, `A turn has ${count} phases, so there is no room for this operation. Take one out.`);
  writeOrderFile(forms, position, orders, (order) =>
    reject(
      order,
      `${titleOf(formOf(forms, order))} is given twice for the same thing, and only one could count. Keep one.`,
    ),
  );
}

/** The orders that a validated file lists, in keys or in sentences, each with its place. */
export function listOrders<T extends Types>(
  book: OrderBook<T>,
  position: Position<T>,
  side: T['side'],
  file: object,
  problems: Problems,
): Map<Order, Path> {
  const forms = book.forms[side];
  const sentences = 'sentences' in file ? (file.sentences as string[]) : [];
  const items = [
    ...readOrderFile(forms, position, file, problems),
    ...sentences.map((sentence, index): FileItem => ({ sentence, forms, given: {}, path: ['sentences', index] })),
  ];
  const orders = new Map<Order, Path>();
  for (const item of items) {
    if ('order' in item) {
      orders.set(item.order, item.path);
      continue;
    }
    const reading = readSentence(item.forms, position, tokensOf(item.sentence.replace(/\.$/, '')), item.given);
    if ('problem' in reading) problems.add(item.path, reading.problem);
    for (const said of 'orders' in reading ? reading.orders : []) {
      const meant = settle(said, () => book.scene(position, side, [...orders.keys()]));
      if (typeof meant === 'string') problems.add(item.path, meant);
      else for (const order of meant) orders.set(order, item.path);
    }
  }
  if (items.some((item) => 'sentence' in item)) {
    conflictsIn(book, position, side, [...orders.keys()], (order, message) =>
      problems.add(orders.get(order) ?? [], message),
    );
  }
  return orders;
}

/** A validated order file, as `resolve` takes it. */
export function readOrders<T extends Types>(
  book: OrderBook<T>,
  position: Position<T>,
  side: T['side'],
  file: object,
  problems: Problems,
): T['orders'][T['side']] {
  const orders = listOrders(book, position, side, file, problems);
  const joined = 'sentences' in file ? joinLists(book.forms[side], [...orders.keys()]) : [...orders.keys()];
  return book.gather(position, side, joined, (order, message) => problems.add(orders.get(order) ?? [], message));
}
