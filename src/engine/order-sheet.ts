import { isRecord } from '../core/collections';
import type { Option } from '../core/orders/choose';
import { formOf, type Order, type OrderBook } from '../core/orders/form';
import { type MenuItem, menuOf } from '../core/orders/menu';
import { sentenceOf } from '../core/orders/print';
import { writeOrderFile } from '../core/orders/write-file';
import type { System } from '../core/system';
import type { Position } from '../core/turn';
import { templateMark } from '../input/orders';
import { Source } from '../input/source';
import { oneLine, toYaml } from '../input/yaml/write';
import type { Snapshot } from './position';

/** Mail that wraps at 72 columns leaves a line this long alone, even when it is quoted in a reply. */
const WIDTH = 68;

const UNQUOTED = /^\p{L}[\p{L}\p{N} ,()'’._-]*$/u;

export interface WrittenOrders {
  turn: number;
  word?: string;
  players?: readonly string[];
  orders: readonly Order[];
}

/** As people write one: a single key needs no braces, and a sentence no quotes. */
function listItem(item: unknown): string {
  if (typeof item === 'string' && UNQUOTED.test(item)) return item;
  return isRecord(item) && Object.keys(item).length === 1 ? oneLine(item).slice(1, -1) : oneLine(item);
}

/** The text of an order file. With `inWords`, the orders are sentences wherever the file can take them. */
export function orderFileText(
  book: OrderBook,
  at: Position,
  side: string,
  written: WrittenOrders,
  inWords = false,
): string {
  const { turn, word, players, orders } = written;
  const forms = book.forms[side];
  const say = (order: Order): string => sentenceOf(forms, at, order);
  const isKeyed = (order: Order): boolean =>
    !inWords || Boolean(formOf(forms, order).phased || formOf(forms, order).required);
  const sentences = orders.filter((order) => !isKeyed(order)).map(say);
  const keys = writeOrderFile(forms, at, orders.filter(isKeyed), undefined, inWords ? say : undefined);
  const isPhases = (key: string): boolean => forms.some((form) => form.phased && form.at.startsWith(`${key}[]`));
  const lines = Object.entries<unknown>({ turn, players, ...keys, word }).map(([key, value]) =>
    isPhases(key)
      ? `${key}:\n${(value as unknown[]).map((item) => `  - ${listItem(item)}\n`).join('')}`
      : toYaml({ [key]: value }),
  );
  return (
    lines.join('') +
    (sentences.length > 0 ? `sentences:\n${sentences.map((item) => `  - ${listItem(item)}\n`).join('')}` : '')
  );
}

function menuFor(system: System, position: Position, side: string, nameOf?: (option: Option) => string): MenuItem[] {
  const book = system.orders;
  return menuOf(
    book,
    book.scene(system.views.asSeenBy?.(position, side) ?? position, side, []),
    book.forms[side],
    nameOf,
  );
}

/** What stands before an order's choices, if it cannot simply be given now. */
function caveatOf({ status, choices }: MenuItem): string[] {
  if (status === 'legal') return [];
  if (status === 'illegal') return ['Not possible as the turn begins'];
  return [`It costs more than you have now${choices.length > 0 ? '. Once you can pay:' : ''}`];
}

/** Formats text as wrapped YAML comments. A line break in a name cannot escape the comment. */
function commentLines(lines: readonly string[]): string {
  const rows = lines.flatMap((line) => {
    const indent = /^ */.exec(line)?.[0] ?? '';
    const room = WIDTH - indent.length - 4;
    const parts =
      line
        .trim()
        .replace(/\s+|\u0085/g, ' ')
        .match(new RegExp(`\\S.{0,${room - 1}}(?= |$)|\\S{${room}}`, 'gu')) ?? [];
    return parts.map((part, index) => `# ${indent}${index > 0 ? '  ' : ''}${part}\n`);
  });
  return rows.join('');
}

/** An order file to fill in, with the position and the legal orders as comments. It survives plain-text mail. */
export function orderTemplate(system: System, position: Snapshot, side: string, name: string): string {
  const book = system.orders;
  const { turn } = position.file;
  const idle = book.phases ? Array<Order>(book.phases.count).fill(book.phases.idle) : [];
  const orders = orderFileText(book, position, side, {
    turn,
    orders: [...idle, ...(book.start?.(position, side) ?? [])],
  });
  const folded = orders.replace(/^( *)(.*\[.*)$/gm, (line, indent, rest) =>
    line.length > WIDTH ? indent + rest.replaceAll(', ', `,\n${indent}  `) : line,
  );
  // A file names spaces by their ids, which also keep its lines short.
  const menu = menuFor(system, position, side, (option) => option.space ?? option.label).flatMap((item) => [
    `${item.title}: ${item.price}`,
    ...item.ways.map((way) => `  - ${way}`),
    // A choice that is part of the sentence, as in REDEPLOY later, needs no line of its own.
    ...[...caveatOf(item), ...item.choices.filter((choice) => !item.ways[0].endsWith(` ${choice}`))].map(
      (choice) => `    ${choice}`,
    ),
  ]);
  const where = book.phases ? 'in place of a pass, or under sentences' : 'under sentences';
  return [
    commentLines([`${system.sideName(side)}'s orders for ${name}.`, ...system.views.forces(position, side)]),
    `# Template ${templateMark(system, side, new Source('', folded))}: delete this line to give it unchanged.\n${folded}sentences:\n`,
    commentLines([
      `Write each order as shown, after "- ", ${where}. Parts in [brackets] may be left out. Below each are its legal choices as the turn begins.`,
      ...menu,
    ]),
    commentLines([
      'Any text of your own is mixed into sealed dice, so that nobody can know the rolls beforehand:',
      'word: TEXT',
    ]),
  ].join('\n');
}
