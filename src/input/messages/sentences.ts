import { type AnyShape, type Form, type Order, type SceneBase, termOf } from '../../core/orders/form';
import { patternOf } from '../../core/orders/pattern';
import {
  AUXILIARIES,
  type Failure,
  type ParsedOrder,
  readAround,
  type SentenceResult,
  type Verb,
  verbAt,
} from '../../core/orders/sentence';
import { numberOf, range, type Term } from '../../core/orders/terms';
import { type Token, textOf, tokensOf } from '../../core/orders/tokens';
import { FILLERS, type Phrasing, type Vocabulary } from '../../core/orders/vocabulary';
import { costsIn } from './costs';
import { BRACKETS } from './fragments';
import { sideWords } from './marks';
import { trailingNumber } from './numbering';
import type { Envelope, Span } from './types';

/** What a sentence takes from those before it. */
export interface Context {
  /** Who acts, if it names nobody. */
  subject?: string;
  earlier?: readonly Order[];
}

export interface Sentence {
  orders: ParsedOrder[];
  /** The names before its verb. */
  subject?: string;
  /** It took one of the game's phrasings to read it. */
  isRephrased: boolean;
  /** Its remarks in brackets, which are unread. The offsets are within its text. */
  remarks: Span[];
  /** The phases that it names at its end, or how many it fills. */
  phases?: number[];
  times?: number | 'rest';
}

export interface FailedVersion {
  failure: Failure;
  isRephrased: boolean;
}

const REPEATED =
  /[,:-]? \(?(?:([x×] ?[1-4]|[1-4] ?[x×]|(?:two|three|four) times|(?:for )?the first (?:two|three|[23]) phases)|(twice)|(?:(?:for|on|in) )?(?:the rest(?: of the (?:turn|phases))?|everything|(?:the |all )?(?:remaining|other|last|final)(?: two| three| [23])?(?: phases?)?|all(?: four| 4)?(?: phases)?|every phase))\)?$/i;
const BETWEEN_NAMES = /, and |, ?| and | ?[&+/] ?/;
const RANGE = /\b(\w*?)(\d{1,2}|[a-z])(?:[-–]| through )\1?(\d{1,2}|[a-z])\b/gi;
/** The most tokens that stand before a verb, and the most ways in which one sentence is rephrased. */
const LONGEST_SUBJECT = 24;
const MOST_VERSIONS = 32;

function termsIn(shapes: readonly AnyShape[]): Term<SceneBase, unknown>[] {
  return shapes.flatMap(({ slots }) =>
    Object.values(slots).flatMap((slot) => {
      if ('fixed' in slot) return [];
      return 'entries' in slot ? termsIn(slot.entries) : [termOf(slot)];
    }),
  );
}

const tokensIn = (text: string): Token[] => text.split('\n').flatMap((line, index) => tokensOf(line, index + 1));

/** Reads one order as a commander writes it: the grammar's sentence, with fillers, phrasings, costs and brackets. */
export class SentenceReader {
  readonly hasPhases: boolean;
  /** How many characters have been tried, by which the work on a message is bounded. */
  work = 0;
  private readonly forms: readonly Form[];
  private readonly vocabulary: Vocabulary<SceneBase>;
  /** The phrasings that every game has. */
  private readonly common: readonly Phrasing<SceneBase>[];
  private readonly names: Term<SceneBase, unknown>[];

  constructor(private readonly envelope: Envelope) {
    const { phases, forms, vocabulary } = envelope.system.orders;
    this.hasPhases = phases !== undefined;
    this.forms = forms[envelope.side];
    this.vocabulary = vocabulary;
    const sender = new RegExp(`^(?:the )?(?:${sideWords(envelope, envelope.side).join('|')}) (?:will )?`, 'i');
    this.common = [[sender, ''], ...FILLERS, [RANGE, (groups) => this.spelledOut(groups)]];
    const terms = new Set(this.forms.flatMap(({ shapes }) => termsIn(shapes)));
    this.names = [...terms].filter(({ isName, acts }) => isName || acts);
  }

  /** Whether the text names things or forces, and nothing else. */
  areNames(text: string): boolean {
    const isName = (name: string): boolean =>
      this.names.some(
        (term) =>
          (term.isName || /[a-z]{2}/i.test(name)) &&
          [name, name.replace(/^the /i, '')].some((each) => term.find(this.envelope.position, each) !== undefined),
      );
    const parts = text.split(BETWEEN_NAMES);
    return text !== '' && (isName(text) || parts.every((part) => isName(part) || part.split(' ').every(isName)));
  }

  /** Whether the order can hold a number, so that one beside it need not be its cost. */
  hasCounts({ shapes }: Form): boolean {
    const isCount = ({ isName, free, all }: Term<SceneBase, unknown>): boolean =>
      !isName && !free && (!all || typeof all(this.envelope.position)[0] === 'number');
    return termsIn(shapes).some(isCount);
  }

  startsWithVerb(text: string): boolean {
    return verbAt(this.forms, tokensOf(text), 0) !== undefined;
  }

  startsOrder(text: string): boolean {
    for (const each of this.versions(text.slice(0, 100), {})) if (this.verbsIn(tokensIn(each.text))[0]) return true;
    return false;
  }

  /** The verbs that come first, or after the names of those who act. */
  private verbsIn(tokens: readonly Token[]): Verb[] {
    return tokens.slice(0, LONGEST_SUBJECT).flatMap((_, start) => {
      const verb = verbAt(this.forms, tokens, start);
      if (!verb || start === 0) return verb ?? [];
      const last = tokens[start - 1];
      const isHeading = last.word === ':' || verb.forms.some(({ shapes }) => patternOf(shapes[0]).subjects > 0);
      return (last.line === tokens[start].line || isHeading) && this.areNames(subjectOf(tokens, verb)) ? verb : [];
    });
  }

  /** "1A-1C" as "1A, 1B, 1C", if those are counters. */
  private spelledOut([whole, stem, first, last]: string[]): string | undefined {
    const [from, to] = [first, last].map((end) => (/\d/.test(first) ? Number(end) : Number.parseInt(end, 36)));
    const ids = range(from, to).map((each) => stem + each.toString(/\d/.test(first) ? 10 : 36));
    const isCounter = (id: string): boolean =>
      this.names.some((term) => term.shows !== 'space' && term.find(this.envelope.position, id) !== undefined);
    return ids.length > 1 && ids.every(isCounter) && !this.areNames(whole) ? ids.join(', ') : undefined;
  }

  /** Whether the last words of `before` name what `name` does, as in "Tata (B1)". */
  private isSameName(before: string, name: string): boolean {
    const { position } = this.envelope;
    const endings = [1, 2, 3, 4].map((count) => before.trimEnd().split(/\s/).slice(-count).join(' '));
    return this.names.some(({ find }) => {
      const meant = find(position, name);
      return meant !== undefined && endings.some((ending) => find(position, ending) === meant);
    });
  }

  /** The text as it stands, and then each way to rephrase it. */
  private *versions(
    text: string,
    { earlier = [], subject }: Context,
  ): Generator<{ text: string; isRephrased: boolean }> {
    const context = { ...this.envelope, earlier, subject };
    const { common } = this;
    const found = [text];
    yield { text, isRephrased: false };
    for (const [index, [said, meant]] of [...common, ...this.vocabulary.phrasings].entries()) {
      for (const before of found.slice(0, MOST_VERSIONS - found.length)) {
        this.work += before.length / 40;
        const after =
          typeof meant === 'string'
            ? before.replace(said, meant)
            : before.replace(said, (...groups) => meant(groups, context) ?? groups[0]);
        if (found.includes(after)) continue;
        found.push(after);
        yield { text: after, isRephrased: index >= common.length };
      }
    }
  }

  /** In "A and B: reload", each figure gets the order, although its sentence has room for only one. */
  private readAround(tokens: readonly Token[], verb: Verb): SentenceResult {
    const { position } = this.envelope;
    const whole = readAround(position, tokens, verb);
    const names = subjectOf(tokens, verb).split(BETWEEN_NAMES);
    if ('orders' in whole || names.length < 2 || verb.forms.some(({ phased }) => phased)) return whole;
    const each = names.map((name) => {
      const own = tokensOf(name, tokens[verb.start].line);
      const moved = { ...verb, start: own.length, end: own.length + verb.end - verb.start };
      return readAround(position, [...own, ...tokens.slice(verb.start)], moved);
    });
    return each.every((one) => 'orders' in one) ? { orders: each.flatMap(({ orders }) => orders) } : whole;
  }

  /** The first version of the text that reads. The failures of the others go to `failures`. */
  private parse(text: string, context: Context, failures: FailedVersion[]): Omit<Sentence, 'remarks'> | undefined {
    for (const { text: version, isRephrased } of this.versions(text, context)) {
      const own = tokensIn(version);
      const inherits = context.subject !== undefined && verbAt(this.forms, own, 0);
      for (const tokens of inherits ? [tokensIn(`${context.subject}: ${version}`), own] : [own]) {
        for (const verb of this.verbsIn(tokens)) {
          this.work += 50 + version.length;
          const unclear = this.vocabulary.unclear?.find(([said]) => said.test(version))?.[1];
          const reading = unclear ? { problem: unclear } : this.readAround(tokens, verb);
          if ('orders' in reading) return { ...reading, isRephrased, subject: subjectOf(tokens, verb) || undefined };
          failures.push({ failure: reading, isRephrased });
        }
      }
    }
    return undefined;
  }

  /** Also with an account, a phase or a number of times at its end. */
  private parseWithEnding(
    text: string,
    context: Context,
    failures: FailedVersion[],
  ): Omit<Sentence, 'remarks'> | undefined {
    const { isNote, accountAfter } = costsIn(this.vocabulary);
    const account = accountAfter(text);
    const unpriced = account ? this.parseWithEnding(text.slice(0, -account.length), context, []) : undefined;
    if (account && unpriced && isNote(account, this.hasCounts(unpriced.orders[0].form))) return unpriced;
    const whole = this.parse(text, context, failures);
    if (whole) return whole;
    const [numbered, repeated] = [this.hasPhases ? trailingNumber(text) : undefined, REPEATED.exec(text)];
    const ending = numbered?.length ?? repeated?.[0].length;
    const sentence = ending ? this.parse(text.slice(0, -ending), context, []) : undefined;
    if (!sentence) return undefined;
    const { form } = sentence.orders[0];
    const times = repeated?.[1] ? numberOf(repeated[1].toLowerCase()) : repeated?.[2] ? 2 : 'rest';
    // Only an action in a piece's own list, such as a shot, can be given again without a phase.
    if (!form.phased && form.at.includes('}[]') && times !== 'rest')
      return {
        ...sentence,
        orders: range(1, times).flatMap(() => sentence.orders.map((said) => ({ ...said, order: { ...said.order } }))),
      };
    if (!form.phased || (!numbered && termsIn(form.shapes).length > 0)) return undefined;
    return numbered ? { ...sentence, phases: numbered.phases } : { ...sentence, times };
  }

  /** Reads all of the text as one order, leaving out as few of its brackets as it can. */
  read(text: string, context: Context, failures: FailedVersion[] = []): Sentence | undefined {
    const { isNote } = costsIn(this.vocabulary);
    const isIdle = (whole: string, at: number): boolean =>
      isNote(whole, true) || this.isSameName(text.slice(Math.max(0, at - 80), at), whole.slice(1, -1));
    const brackets = [...text.matchAll(BRACKETS)].filter((each) => !each[1] && !isIdle(each[0], each.index));
    const all = 2 ** Math.min(brackets.length, 30) - 1;
    for (const dropped of brackets.length > 3 ? [0, all] : [0, 4, 2, 1, 6, 5, 3, 7].filter((set) => set <= all)) {
      const left = brackets.filter((_, index) => dropped & (1 << index));
      const plain = text.replace(BRACKETS, (whole, quote, at) => {
        if (quote) return quote.replace(/\s*\n\s*/g, ' ');
        if (!brackets.some(({ index }) => index === at) || left.some(({ index }) => index === at)) return ' ';
        const parts = whole.slice(1, -1).split(/[,;]/);
        return `(${parts.filter((part) => !/[a-z]/i.test(part) || !isNote(part, true)).join(',')})`;
      });
      const tidy = plain.replace(/("[^"]*")| {2,}/g, (_, quote) => quote ?? ' ').replace(/ ?\n ?/g, '\n');
      const sentence = this.parseWithEnding(tidy.replace(/^[\s:–—-]+|\s+$/g, ''), context, failures);
      if (!sentence) continue;
      const remarks = left.filter(([whole]) => !isNote(whole, this.hasCounts(sentence.orders[0].form)));
      return {
        ...sentence,
        remarks: remarks.map(({ index, 0: whole }) => ({ start: index, end: index + whole.length })),
      };
    }
    return undefined;
  }
}

function subjectOf(tokens: readonly Token[], verb: Verb): string {
  return textOf(tokens.slice(0, verb.start))
    .replace(AUXILIARIES, '')
    .replace(/(?: ?[:–—-])+$/, '');
}
