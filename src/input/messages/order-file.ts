import type { Order } from '../../core/orders/form';
import { listOrders } from '../../core/orders/read';
import { joinLists } from '../../core/orders/write-file';
import { BadInput, IGNORE_PROBLEMS } from '../../core/problems';
import { isUneditedTemplate, readOrders, UNEDITED } from '../orders';
import { ProblemList } from '../problem-list';
import { Source } from '../source';
import { fixedWord } from '../yaml/conform';
import type { Line } from './lines';
import type { Envelope, Excerpt, Span } from './types';

interface OrderFileMessage {
  orders?: Order[];
  word?: string;
  /** The lines of the message that are no part of the file. */
  around: Line[];
  /** The sender's own comments within the file, which are unread. */
  comments: Span[];
  /** Why it gives no orders, if it has brackets or comments as YAML does, and so is no list of sentences. */
  problems?: Excerpt[];
}

const squeezed = (text: string): string => text.replace(/[#\s]+/g, ' ').trim();

/** Reads the order file that a message holds, if it holds one: the lines from the first key to the last. */
export function readAsOrderFile(envelope: Envelope, lines: readonly Line[]): OrderFileMessage | undefined {
  const { system, position, side, turn } = envelope;
  const keys = Object.keys(system.files.formats.orders[side].schema.properties ?? {});
  const own = lines.filter(({ role }) => role === 'own');
  const keyOf = ({ raw }: Line): string | undefined => fixedWord(/^([\w -]{1,40}):/.exec(raw)?.[1] ?? '', keys);
  if (!own.some((line) => keyOf(line) === 'turn')) return undefined;
  const first = own.findIndex((line) => keyOf(line) || line.raw.startsWith('#'));
  let last = own.findLastIndex(keyOf);
  while (/^(?:[ #]|- |$)/.test(own[last + 1]?.raw ?? '.') && !/^-+ ?$/.test(own[last + 1].raw)) last++;
  const within = new Set(own.slice(first, last + 1));
  const source = new Source('', lines.map((line) => (within.has(line) ? line.raw : '')).join('\n'));
  const found: OrderFileMessage = { around: lines.filter((line) => !within.has(line)), comments: [] };
  try {
    const allProblems = new ProblemList();
    const { file } = readOrders(system, side, source, turn, position, allProblems) ?? allProblems.refuse();
    if (isUneditedTemplate(system, side, source)) source.refuse([], UNEDITED);
    const book = system.orders;
    found.orders = joinLists(book.forms[side], [...listOrders(book, position, side, file, IGNORE_PROBLEMS).keys()]);
    found.word = file.word === undefined ? undefined : String(file.word);
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    const problems = error.problems.map(({ line = 1, column = 1, message }) => {
      const { raw } = lines[line - 1] ?? lines[0];
      return { line, column, text: raw.slice(column - 1), why: message };
    });
    return /[{[]|^#/m.test(source.text) ? { ...found, problems } : undefined;
  }
  const comments = source.comments();
  // Making it takes a rehearsal of every legal order.
  let template: string | undefined;
  const isInTemplate = (comment: string): boolean => {
    template ??= squeezed(envelope.template?.() ?? '');
    return template.includes(squeezed(comment));
  };
  for (const line of lines) {
    const comment = comments.get(line.number);
    const isCoins =
      comment !== undefined &&
      (/^ ?(?:Template \w{8}:|Drafted by the bot|yaml-language-server)/.test(comment) ||
        (line.raw.startsWith('#') && isInTemplate(comment)));
    if (comment?.trim() && !isCoins) {
      const start = line.start + line.raw.lastIndexOf(comment.trim());
      found.comments.push({ start, end: start + comment.trim().length });
    }
  }
  return found;
}
