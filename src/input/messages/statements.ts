import { memoize } from '../../core/collections';
import type { Form, Order } from '../../core/orders/form';
import { sentenceOf } from '../../core/orders/print';
import { verbAt } from '../../core/orders/sentence';
import { tokensOf } from '../../core/orders/tokens';
import { costsIn } from './costs';
import { type Fragment, isWrapped, joined } from './fragments';
import { isCourtesy, isHeading, SECTION } from './marks';
import type { Context, Sentence, SentenceReader } from './sentences';
import type { Envelope, Span } from './types';

/** An order, or several that share a verb, with its place in the message. */
export interface Statement extends Sentence, Span {
  /** Its first words. */
  text: string;
}

/** What a message's own lines are made of, apart from harmless marks. */
export interface Contents {
  statements: Statement[];
  words: (Span & { word: string })[];
  /** Each says that no order of some kind is given: "no moves", "COMMIT: none". */
  denials: (Span & { denies(order: Order): boolean })[];
  /** With what the text would take from the sentences before it, were it an order. */
  unread: (Span & { context?: Context })[];
  /** Where the reading stopped, if the message took too much work. */
  stoppedAt?: number;
}

/** No order runs over more fragments than this, nor over more that start with a verb. */
const LONGEST = 60;
const MOST_VERBS = 3;
/** No order ends more than this many names into a list that goes on, so a list of any length takes a few tries. */
const LIST_MARGIN = 4;

const AMBIGUOUS =
  'This could be one order or two. Give each its own line, and put a name that is also an order in quotes.';

const THIS_TURN = '(?: (?:this (?:turn|week|day|round)|today))?$';
const NO_ORDERS = new RegExp(`^(?:(?:i|we) )?(?:no orders?|pass|do nothing|lie low)${THIS_TURN}`, 'i');
const DENIAL = new RegExp(`^no (.+?)${THIS_TURN}|^(.+?) ?[:=-]? (?:none|nothing|nobody|n/a|nil|default)$`, 'i');

/** Groups a message's fragments into orders and harmless marks. All else is unread. */
export class StatementReader {
  private readonly contents: Contents = { statements: [], words: [], denials: [], unread: [] };
  private readonly cache = new Map<string, Sentence | undefined>();
  private readonly isName = memoize(({ text }: Fragment) => this.reader.lexicon.areNames(text));
  /** A table's head has said that its numbers are costs. */
  private hasCostColumn = false;
  /** Who the last order named. Under a heading such as "3PZ:", that holds for the lines below too. */
  private context: Context & { isHeading?: boolean } = {};

  constructor(
    private readonly envelope: Envelope,
    private readonly reader: SentenceReader,
    private readonly fragments: readonly Fragment[],
  ) {}

  read(): Contents {
    const { fragments, contents } = this;
    for (let at = 0; at < fragments.length; ) {
      const { start, end, text, word } = fragments[at];
      if (this.reader.isExhausted) return { ...contents, stoppedAt: start };
      this.context = this.contextAt(at, this.context);
      if (word !== undefined) contents.words.push({ start, end, word });
      at = word !== undefined || !text ? at + 1 : (this.takeOrder(at) ?? this.takeMark(at) ?? this.leaveUnread(at));
    }
    return contents;
  }

  private contextAt(at: number, context: StatementReader['context']): StatementReader['context'] {
    const { after, isItem } = this.fragments[at];
    const goesOn = after !== 'paragraph' && (after !== 'line' || isItem || context.isHeading);
    return goesOn || context.subject === undefined ? context : {};
  }

  private contextAfter({ subject, orders }: Sentence, from: number, to: number): StatementReader['context'] {
    const { fragments, context } = this;
    const isSame = subject === context.subject;
    const earlier = [
      ...((isSame && context.earlier?.slice(-9)) || []),
      ...orders.map(({ order, extras }) => ({ ...extras, ...order })),
    ];
    return {
      subject,
      earlier,
      isHeading: isSame ? context.isHeading : fragments[from].line !== fragments[to - 1].line,
    };
  }

  private sentence(from: number, to: number, context: Context): Sentence | undefined {
    const key = `${from} ${to} ${context.subject} ${context.earlier?.length} ${context.isPlain === true}`;
    if (!this.cache.has(key)) {
      const text = joined(this.fragments.slice(from, to));
      // A message that opens with a heading need not pay for compiling the game's phrasings.
      const isPlain = context.isPlain || (from === 0 && isHeading(this.envelope, text));
      this.cache.set(key, this.reader.read(text, { ...context, isPlain }));
    }
    return this.cache.get(key);
  }

  private endsInColon(at: number): boolean {
    const { line, end } = this.fragments[at];
    return /^ *: *$/.test(line.text.slice(end - line.start));
  }

  /** What the fragment is if a colon follows it, as in "B: reload" or "Force: Raven". */
  private labelAt(at: number): 'name' | 'word' | undefined {
    const { line, end, text } = this.fragments[at];
    if (!/^ *:/.test(line.text.slice(end - line.start))) return undefined;
    return this.reader.lexicon.areNames(text) ? 'name' : 'word';
  }

  private isDeepInList(at: number): boolean {
    const around = this.fragments.slice(at - LIST_MARGIN, at + 2);
    const isItem = (each: Fragment): boolean =>
      each.after === around[0].after && /pause|line/.test(each.after) && !each.phases && this.isName(each);
    return around.length === LIST_MARGIN + 2 && around.every(isItem);
  }

  /** In "with PR6 and PG3, PG394 rests", "and PG3" is the last of its list, so PG394 belongs to the next order. */
  private endsList(at: number): boolean {
    const [{ text }, next] = this.fragments.slice(at, at + 2);
    const name = /^(?:and|[&+]) (.+)/i.exec(text)?.[1];
    return name !== undefined && next?.after === 'pause' && this.isName(next) && this.reader.lexicon.areNames(name);
  }

  private startsLine(at: number): boolean {
    const { line, start } = this.fragments[at];
    return this.reader.startsOrder(line.text.slice(start - line.start));
  }

  /**
   * Each place where an order that starts at `from` could end. One that only `looksAhead` from within a line stops where
   * another plainly starts, which saves most of the work on a long message.
   */
  private *endsFrom(from: number, looksAhead = false): Generator<number> {
    const { fragments, reader } = this;
    const isMidLine = looksAhead && fragments[from - 1]?.line === fragments[from].line;
    for (let to = from + 1, ends = 0, verbs = 0; ends < LONGEST && verbs <= MOST_VERBS && !reader.isExhausted; to++) {
      if (to - from > LIST_MARGIN && this.isDeepInList(to)) continue;
      ends++;
      // Trying every run of a long chat would use up the work that a message is allowed.
      if (reader.isProse(joined(fragments.slice(from, to)))) return;
      const isCutShort = /^(?:and|then)$/i.test(fragments[to - 1].text) || this.labelAt(to - 1) === 'name';
      if (to === from + 1 || !isCutShort) yield to;
      const next = fragments[to];
      if (!next || next.phases || next.word !== undefined) return;
      if (next.after === 'paragraph' && !this.endsInColon(to - 1)) return;
      // A number in a table's cell of its own could be a cost as well as a count.
      if (/^[+\-−]?\d+$/.test(next.text) && next.line.text.includes('|')) return;
      if (isMidLine && next.line !== fragments[to - 1].line && this.startsLine(to)) return;
      if (!reader.startsWithVerb(next.text)) continue;
      if (isMidLine && next.after === 'pause' && !this.labelAt(to - 1) && !this.isName(fragments[from])) return;
      verbs++;
    }
  }

  private shortestAt(from: number, context: Context): Sentence | undefined {
    const { line, after, text } = this.fragments[from];
    for (const to of this.endsFrom(from, true)) {
      const sentence = this.sentence(from, to, context);
      // "Stays" is no order where "in reserve" follows it.
      if (sentence && (this.fragments[to]?.after !== 'space' || this.startsAt(to, context))) return sentence;
      // Names at the end of a line belong to that line's order, and not to a verb on the next.
      if (this.fragments[to]?.line !== line && /^(?:pause|space)$/.test(after) && !this.reader.startsOrder(text)) break;
    }
    return undefined;
  }

  private startsAt(at: number, context: Context): boolean {
    for (const to of this.endsFrom(at, true)) if (this.sentence(at, to, context)) return true;
    return this.fragments[at].phases !== undefined;
  }

  /** The words that start at `at`, without an "and" or a "then". */
  private openingAt(at: number): string {
    return joined(this.fragments.slice(at, at + 2)).replace(/^(?:and|then) /i, '');
  }

  private isAddition(at: number): boolean {
    return this.envelope.system.orders.vocabulary.addition?.test(this.openingAt(at)) ?? false;
  }

  /** Whether the line that starts at `at` can add to a whole order above it. A bare name there may be a correction. */
  private mayContinue(at: number): boolean {
    const { text, isItem, line: own } = this.fragments[at];
    const { line } = this.fragments[at - 1];
    const leadsOn = /^(?:[&+] |\(|(?:and|via|with|using|use|from|to)\b)/i.test(text) || this.labelAt(at) === 'word';
    return (
      leadsOn || this.isAddition(at) || isWrapped(line) || /[,:] *$/.test(line.text) || (isItem && /^\s/.test(own.raw))
    );
  }

  /** The longest order from `from` that takes no words from the next one. */
  private longestAt(from: number): { sentence: Sentence; to: number; why?: string } | undefined {
    const { fragments, context } = this;
    let best: { sentence: Sentence; to: number } | undefined;
    /** The order that could start where the best so far ends. */
    let rival: Sentence | undefined;
    let [isList, isAmbiguous] = [false, false];
    for (const to of this.endsFrom(from)) {
      // Two orders that each have their own verb are not rephrased as one.
      const hasVerb = best && rival && (!rival.isRephrased || this.reader.startsWithVerb(this.openingAt(best.to)));
      const isPlain = hasVerb && !isList && !fragments[from].phases;
      const sentence = this.sentence(from, to, { ...context, isPlain });
      const next = fragments[to];
      const isNewLine = next !== undefined && next.line !== fragments[to - 1].line;
      if (isNewLine && !sentence) {
        const isSubject = this.reader.lexicon.areNames(joined(fragments.slice(from, to)));
        const headsList =
          this.endsInColon(to - 1) ||
          (to === from + 1 && /^(?:line|paragraph)$/.test(fragments[from].after) && next.isItem);
        isList ||= headsList && !isSubject;
        // An order that is not whole must not finish itself with the words of the next one.
        if (!isList && !isSubject && (rival || this.shortestAt(to, {}))) break;
      }
      if (!sentence) continue;
      if (best && rival && !isList) {
        if (this.endsList(best.to - 1) && next?.after === 'space') break;
        if (rival.orders[0].form !== sentence.orders[0].form) isAmbiguous = true;
        else if (sentence.isRephrased && !(fragments[from].phases && sentence.orders[0].form.phased)) break;
      }
      const following =
        next &&
        next.word === undefined &&
        this.shortestAt(to, this.contextAt(to, this.contextAfter(sentence, from, to)));
      if (next?.after === 'space' && !next.phases && !following) continue;
      [best, rival] = [
        { sentence, to },
        following && !this.isAddition(to) && !this.endsList(to) ? following : undefined,
      ];
      if (rival ? next.after !== 'pause' && !isList : isNewLine && !isList && !this.mayContinue(to)) break;
    }
    if (!best || !isAmbiguous) return best;
    // What coin itself prints always reads back as one order.
    const { system, position, side } = this.envelope;
    const printed = sentenceOf(system.orders.forms[side], position, best.sentence.orders[0].order);
    const isAsPrinted = printed === joined(fragments.slice(from, best.to)).replace(/\s+/g, ' ');
    return isAsPrinted ? best : { ...best, why: AMBIGUOUS };
  }

  private takeOrder(from: number): number | undefined {
    const { fragments, contents } = this;
    const found = this.longestAt(from);
    if (!found) return undefined;
    const { sentence, to, why } = found;
    const { start, text, isItem, phases = sentence.phases } = fragments[from];
    // Unless it is an item of a list, "skip" may be said of the order before it.
    const isIdle = sentence.orders[0].order.kind === this.envelope.system.orders.phases?.idle.kind;
    if (isIdle && sentence.isRephrased && !isItem) return undefined;
    const { end } = fragments[to - 1];
    const remarks = sentence.remarks.map((remark) => ({ start: start + remark.start, end: start + remark.end }));
    // "2. PASS in phase 3" has two numbers.
    if (why || (sentence.phases && `${phases}` !== `${sentence.phases}`)) contents.unread.push({ start, end, why });
    else contents.statements.push({ ...sentence, start, end, text, remarks, phases });
    this.context = this.contextAfter(sentence, from, to);
    return to;
  }

  private denied(text: string): ((order: Order) => boolean) | undefined {
    const { orders: book } = this.envelope.system;
    const forms = book.forms[this.envelope.side];
    const anyOf =
      (some: readonly Form[]) =>
      (order: Order): boolean =>
        order.kind !== book.phases?.idle.kind && some.some(({ kind }) => kind === order.kind);
    if (NO_ORDERS.test(text)) return anyOf(forms.filter(({ required }) => !required));
    const [, before, after] = DENIAL.exec(text) ?? [];
    const tokens = tokensOf(before ?? after ?? '');
    const verb = verbAt(forms, tokens, 0);
    // "No assault" may be said of the free one that another operation makes.
    const isOptional = ({ required, phased }: Form): boolean => !required && !phased;
    return verb?.end === tokens.length && verb.forms.every(isOptional)
      ? anyOf(verb.forms)
      : book.vocabulary.denial?.(text);
  }

  private takeMark(from: number): number | undefined {
    const { fragments, envelope, contents } = this;
    const { start, line, phases } = fragments[from];
    const isCell = /\| *$/.test(line.text.slice(0, start - line.start));
    const last = contents.statements.at(-1);
    const isBeside = last !== undefined && last.end > line.start;
    const hasCounts =
      !isBeside || (this.reader.lexicon.hasCounts(last.orders[0].form) && !(isCell && this.hasCostColumn));
    // Within a sentence that is unread so far, nothing is known to be harmless.
    if (fragments[from].after === 'pause' && contents.unread.at(-1)?.end === fragments[from - 1].end && !isBeside)
      return undefined;
    const run = fragments.slice(from, from + 8).filter((each) => each.line === line);
    for (let to = run.length; to > 0 && !phases; to--) {
      if (run.slice(1, to).some((each) => each.phases) || fragments[from + to]?.after === 'space') continue;
      const text = joined(run.slice(0, to));
      const denies = this.denied(text);
      if (denies) contents.denials.push({ start, end: run[to - 1].end, denies });
      const isCost = costsIn(envelope.system.orders.vocabulary).isNote(isCell ? `|${text}` : text, hasCounts);
      const isSection = SECTION.test(text) && this.labelAt(from) === 'word';
      if (denies || isCost || isSection || isCourtesy(text, from === 0)) return from + to;
      if (!isHeading(envelope, text)) continue;
      this.hasCostColumn ||= /\| *costs?\b/i.test(line.text);
      return from + to;
    }
    return undefined;
  }

  private leaveUnread(from: number): number {
    const { fragments, context } = this;
    const { start, text, line, after } = fragments[from];
    let to = from + 1;
    // In "Do not send 1A and 1B to Tangi", no order starts at "1B".
    const isInList = (at: number): boolean =>
      fragments[at].after === 'pause' &&
      !line.text.slice(fragments[at - 1].end - line.start, fragments[at].start - line.start).includes(':') &&
      [/\S+$/.exec(fragments[at - 1].text), /^(?:and |[&+] ?)?(\S+)/.exec(fragments[at].text)?.slice(1)].every((name) =>
        this.reader.lexicon.areNames(name?.[0] ?? ''),
      );
    while (fragments[to] && !fragments[to].phases && (fragments[to].after === 'space' || isInList(to))) to++;
    const { end } = fragments[to - 1];
    this.contents.unread.push({ start, end, context });
    // What follows "B: dance," is not for the figure that was named before.
    const names = joined(fragments.slice(from, to));
    const isNamed = this.reader.lexicon.areNames(names) && /^ *[:–—-]/.test(line.text.slice(end - line.start));
    if (isNamed) this.context = { subject: names, isHeading: this.endsInColon(to - 1) };
    else if (!this.reader.startsWithVerb(text) || after === 'paragraph') this.context = {};
    return to;
  }
}
