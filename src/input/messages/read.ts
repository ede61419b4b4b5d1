import { actsInPhase, formOf, type Order, type SceneBase } from '../../core/orders/form';
import { titleOf } from '../../core/orders/pattern';
import { conflictsIn, settle } from '../../core/orders/read';
import type { ParsedOrder } from '../../core/orders/sentence';
import { joinLists } from '../../core/orders/write-file';
import { damageIn } from '../yaml/text';
import { battleWished } from './by-hand';
import { exampleOf, explain } from './explain';
import { type Fragment, fragmentsOf } from './fragments';
import { type Line, linesOf } from './lines';
import { isHeading } from './marks';
import { readAsOrderFile } from './order-file';
import { inPhaseOrder } from './phases';
import { SentenceReader } from './sentences';
import { type Contents, type Statement, StatementReader } from './statements';
import type { Edit, Envelope, Excerpt, Message, Span } from './types';

const MOST_LINES = 5000;
const LONGEST_LINE = 4000;
/** Of the sender's own lines together. Quoted mail may be longer. */
const MOST_CHARACTERS = 25_000;
const MOST_ORDERS = 600;
/** Finding why text is no order takes time, and the first few reasons are enough to go on with. */
const MOST_EXPLAINED = 20;
const LONGEST_EXPLAINED = 300;

/** The text that the places of a reading refer to: the message with plain line ends, and with the edits made in turn. */
export function editedText(text: string, edits: readonly Edit[] = []): string {
  const clean = text
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/[\ufeff\u200b\u2060\u200e\u200f\u00ad]/g, '');
  return edits.reduce((whole, { line, column, text: old, to }) => {
    const before = whole + '\n'.repeat(Math.max(0, line - whole.split('\n').length));
    const start = before.split('\n', line - 1).reduce((length, each) => length + each.length + 1, column - 1);
    return before.slice(0, start) + to + old.replace(/[^\n]/g, '') + before.slice(start + old.length);
  }, clean);
}

/** Reads one message. Each piece of it is an order, a harmless mark or unread; see docs/messages.md. */
class MessageReader {
  private readonly reader: SentenceReader;
  private readonly unread: Contents['unread'];
  private readonly problems: Span[] = [];
  /** Where each order was given. */
  private readonly sources = new Map<Order, Span>();
  private fragments: Fragment[] = [];

  constructor(
    private readonly envelope: Envelope,
    private readonly text: string,
    private readonly lines: readonly Line[],
    asides: Span[],
  ) {
    this.reader = new SentenceReader(envelope);
    this.unread = asides;
  }

  read(): Message {
    const { envelope, lines, reader, problems } = this;
    const file = readAsOrderFile(envelope, lines);
    this.fragments = fragmentsOf(file?.orders ? file.around : lines, reader);
    const contents = new StatementReader(envelope, reader, this.fragments).read();
    const { statements, words, denials, unread, stoppedAt } = contents;
    const tooFar = stoppedAt ?? statements[MOST_ORDERS]?.start;
    if (tooFar !== undefined) return refused(this.text, tooFar);
    if (file?.problems && unread.length > 0) return { orders: [], byHand: [], unread: [], problems: file.problems };
    this.unread.push(...unread, ...statements.flatMap(({ remarks }) => remarks), ...(file?.comments ?? []));
    if (file?.orders) this.unread.push(...statements, ...words);
    else if (words[1]) problems.push({ ...words[1], why: 'The word for the dice is given twice. Keep one.' });
    const orders = file?.orders ?? this.ordersOf(statements);
    this.unread.push(...denials.filter(({ denies }) => orders.some(denies)), ...this.unreadLines(statements));
    const pieces = this.merged(statements);
    const sources = [...this.sources];
    const wishes = pieces.map(({ start, end }) => {
      const lineStart = this.text.lastIndexOf('\n', start);
      const beside = sources.findLast(([, source]) => source.start < start && source.end > lineStart + 1);
      return battleWished(envelope, orders, this.text.slice(start, end), beside?.[0]);
    });
    const left = pieces.filter((_, index) => !wishes[index]);
    return {
      orders,
      word: file?.orders ? file.word : words[0]?.word,
      byHand: orders.filter((order) => wishes.includes(order)),
      unread: left.map((span, index) => {
        const why = span.why ?? (index < MOST_EXPLAINED ? this.whyUnread(span, statements) : undefined);
        return excerptOf(this.text, { ...span, why });
      }),
      problems: problems.toSorted((a, b) => a.start - b.start).map((span) => excerptOf(this.text, span)),
      lacking: lackingIn(envelope, orders, denials.length > 0),
    };
  }

  private lineAt(offset: number): Line {
    return this.lines.find(({ end }) => end >= offset) ?? this.lines[0];
  }

  /** What a sentence means after the orders so far. Returns an error message if that is unclear. */
  private settled(said: ParsedOrder): Order[] | string {
    const { system, position, side } = this.envelope;
    const scene = (): SceneBase => system.orders.scene(position, side, [...this.sources.keys()]);
    const meant = settle(said, scene);
    if (typeof meant === 'string') return meant;
    const orders = meant.map((order) => system.orders.vocabulary.complete?.(scene(), order) ?? order);
    return orders.find((order) => typeof order === 'string') ?? orders.filter((order) => typeof order !== 'string');
  }

  private ordersOf(statements: readonly Statement[]): Order[] {
    const { system, position, side } = this.envelope;
    const { sources } = this;
    const book = system.orders;
    const flag = ({ start, end }: Span, why: string): void => {
      if (!this.problems.some((problem) => problem.start === start)) this.problems.push({ start, end, why });
    };
    const isUnread = (phase: number, next: Statement): boolean => {
      const numbered = this.fragments.find(({ phases }) => phases?.includes(phase))?.line;
      const { start, end } = numbered ?? { start: statements[statements.indexOf(next) - 1]?.end ?? 0, end: next.start };
      return this.unread.some((span) => span.start >= start && span.start < end);
    };
    for (const { said, statement } of inPhaseOrder(book, statements, isUnread, flag).slice(0, MOST_ORDERS)) {
      const meant = said ? this.settled(said) : [];
      if (typeof meant === 'string') this.unread.push({ start: statement.start, end: statement.end, why: meant });
      else for (const order of meant) sources.set(order, statement);
      const isLost = !said || (typeof meant === 'string' && said.form.phased);
      if (isLost && book.phases) sources.set({ ...book.phases.idle }, statement);
    }
    const orders = joinLists(book.forms[side], [...sources.keys()]);
    const reject = (order: Order, why: string): void => {
      // An order that was joined with another is a new object.
      const source = sources.get(order) ?? [...sources].findLast(([{ kind }]) => kind === order.kind)?.[1];
      if (source) flag(source, why);
    };
    conflictsIn(book, position, side, orders, reject);
    book.gather(position, side, orders, reject);
    const last = orders.find((order) => formOf(book.forms[side], order).endsCampaign);
    if (last && orders.some((order) => actsInPhase(book, side, order))) {
      reject(last, 'This ends the campaign, but operations are given too. Send one or the other.');
    }
    return orders;
  }

  /** What is unread outside the sender's own lines. */
  private unreadLines(statements: readonly Statement[]): Span[] {
    const ordering = new Set(statements.flatMap(({ start, end }) => [start, end].map((at) => this.lineAt(at).number)));
    return this.lines.flatMap(({ role, raw, text, number, start, end }): Span[] => {
      const whole = { start: start + raw.search(/\S|$/), end: end - (raw.length - raw.trimEnd().length) };
      const subject = text.replace(/^\s*subject:\s*(?:fwd?:\s*)?/i, '');
      // The subject of a reply is the coordinator's own.
      const isPlain = (): boolean => /^(?:re|aw|sv):|^$/i.test(subject) || isHeading(this.envelope, subject);
      if (role === 'subject' && !isPlain()) return [whole];
      const touches = role === 'quoted' && (ordering.has(number - 1) || ordering.has(number + 1));
      if (touches && this.reader.read(text.replace(/^[\s>]*(?:\d[.):])?|\W+$/g, ''), {}))
        return [{ ...whole, why: 'This order is quoted, but stands among the others.' }];
      return role === 'earlier' && text.trim() ? [whole] : [];
    });
  }

  /** The unread text in order, with its closing marks. What no order or line end parts is one piece. */
  private merged(statements: readonly Statement[]): Contents['unread'] {
    const pieces: Contents['unread'] = [];
    const starts = statements.flatMap(({ start, end }) => [start, end - 1]);
    for (const span of this.unread.toSorted((a, b) => a.start - b.start)) {
      const last = pieces.at(-1);
      const end = span.end + (/^[.!…:,]+(?=\s|$)/.exec(this.text.slice(span.end, span.end + 9))?.[0].length ?? 0);
      const gap = last ? this.text.slice(last.end, span.start) : '\n';
      const isInOrder = last && statements.some(({ start, end }) => start < last.start && span.start < end);
      const isParted =
        gap.includes('\n') ||
        isInOrder ||
        /\b\d[.)]/.test(gap) ||
        starts.some((at) => last && at >= last.end && at < span.start);
      if (last && !isParted) Object.assign(last, { end: Math.max(end, last.end), why: last.why ?? span.why });
      else pieces.push({ start: span.start, end, why: span.why, context: span.context });
    }
    return pieces;
  }

  private whyUnread(
    { start, end, context }: Contents['unread'][number],
    statements: readonly Statement[],
  ): string | undefined {
    const { text } = this;
    const before = statements.find((each) => /^[ ,&+]*$/.test(text.slice(each.end, start)) && each.end <= start);
    const isNumbered = this.fragments.some((each) => each.phases && each.start === start);
    const order = before && text.slice(before.start, start);
    if (this.lineAt(start).role === 'earlier' || end - start > LONGEST_EXPLAINED) return undefined;
    return explain(this.envelope, this.reader, text.slice(start, end), { context, order, isNumbered });
  }
}

/** What whole orders must have and these lack. `mayBeNone`: the message says that it gives no order of some kind. */
function lackingIn(envelope: Envelope, orders: Order[], mayBeNone: boolean): string | undefined {
  const { system, position, side } = envelope;
  const book = system.orders;
  const given = orders.map((order) => formOf(book.forms[side], order));
  const owed = book.forms[side].filter((form) => form.required && !given.includes(form));
  if (given.some(({ endsCampaign }) => endsCampaign)) {
    // The file needs them, although the campaign ends first.
    orders.push(...(book.start?.(position, side) ?? []).filter(({ kind }) => owed.some((form) => form.kind === kind)));
    return undefined;
  }
  if (book.phases ? !given.some(({ phased }) => phased) : orders.length === 0 && !mayBeNone) {
    return `No ${book.phases ? 'operation' : 'order'} is given. To do nothing, write PASS.`;
  }
  return owed[0] && `${titleOf(owed[0])} is missing.${exampleOf(envelope, owed[0])}`;
}

function excerptOf(text: string, { start, end, why }: Span): Excerpt {
  let [line, lineStart] = [1, 0];
  for (let at = text.indexOf('\n'); at >= 0 && at < start; at = text.indexOf('\n', at + 1))
    [line, lineStart] = [line + 1, at + 1];
  return { line, column: start - lineStart + 1, text: text.slice(start, end), why };
}

/** A message that cannot be read from `start` on. */
function refused(text: string, start: number, why = 'From here on, the message is too long to be orders.'): Message {
  const end = start + text.slice(start).search(/\n|$/);
  return { orders: [], byHand: [], unread: [], problems: [excerptOf(text, { start, end, why })] };
}

/** Reads a commander's message, which has sentences or a whole order file, after the coordinator's `edits`. */
export function readMessage(envelope: Envelope, sent: string, edits: readonly Edit[] = []): Message {
  const text = editedText(sent, edits);
  // A row of "=" is a rule under a heading here, and no mark of git's.
  const damage = damageIn(text.replace(/^[<=>]/gm, ' '));
  if (damage) return refused(text, damage.offset, damage.message);
  let start = 0;
  for (const [index, line] of text.split('\n').entries()) {
    if (index >= MOST_LINES || line.length > LONGEST_LINE) return refused(text, start);
    start += line.length + 1;
  }
  const { lines, asides } = linesOf(text, new Set(edits.flatMap(({ line, to }) => (to ? line : []))));
  let own = 0;
  for (const line of lines) {
    own += line.role === 'own' && !line.raw.startsWith('#') ? line.raw.length : 0;
    if (own > MOST_CHARACTERS) return refused(text, line.start);
  }
  return new MessageReader(envelope, text, lines, asides).read();
}
