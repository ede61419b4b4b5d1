import type { Form, Order, SceneBase } from '../../core/orders/form';
import { BETWEEN_NAMES, Lexicon, termsIn } from '../../core/orders/lexicon';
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
import { numberOf, range } from '../../core/orders/terms';
import { type Token, textOf, tokensOf } from '../../core/orders/tokens';
import { FILLERS, type Phrasing, type Vocabulary } from '../../core/orders/vocabulary';
import { costsIn } from './costs';
import { sideWords } from './marks';
import { trailingNumber } from './numbering';
import type { Envelope, Span } from './types';

/** What a sentence takes from those before it. */
export interface Context {
  /** Who acts, if it names nobody. */
  subject?: string;
  earlier?: readonly Order[];
  /** The game's own phrasings are not tried. */
  isPlain?: boolean;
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
export const BRACKETS = /("[^"]{0,400}"|“[^”]{0,400}”)|\([^()]{0,200}\)|\[[^[\]]{0,200}\]|<[^<>]{0,200}>/g;
const RANGE = /\b(\w*?)(\d{1,2}|[a-z])(?:[-–]| through )\1?(\d{1,2}|[a-z])\b/gi;
const LONG_LIST = /(?:, [^,\n]{1,40}){8,}(?=,)/;
const GAP = ', ⁂';
const SHARED_NOUN = /\b((?:\w+, ){0,8}\w+ (?:and|&) \w+) ([a-z]{3,}?)s?\b/i;
/** The most tokens that stand before a verb, and the most ways in which one sentence is rephrased. */
const LONGEST_SUBJECT = 24;
const MOST_VERSIONS = 32;
/** In characters tried. It allows some hundreds of orders, and takes under a second. */
const MOST_WORK = 130_000;
/** The time that a game's phrasings take can grow with the square of the text's length. */
const LONGEST_REPHRASED = 250;

const tokensIn = (text: string): Token[] => text.split('\n').flatMap((line, index) => tokensOf(line, index + 1));

/** Reads one order as a commander writes it: the grammar's sentence, with fillers, phrasings, costs and brackets. */
export class SentenceReader {
  readonly hasPhases: boolean;
  readonly lexicon: Lexicon;
  /** How many characters have been tried, by which the work on a message is bounded. */
  private work = 0;
  private readonly forms: readonly Form[];
  private readonly vocabulary: Vocabulary<SceneBase>;
  /** The phrasings that every game has. */
  private readonly common: readonly Phrasing<SceneBase>[];

  constructor(private readonly envelope: Envelope) {
    const { phases, forms, vocabulary } = envelope.system.orders;
    this.hasPhases = phases !== undefined;
    this.forms = forms[envelope.side];
    this.vocabulary = vocabulary;
    this.lexicon = new Lexicon(this.forms, envelope.position);
    const sender = new RegExp(`^(?:the )?(?:${sideWords(envelope, envelope.side).join('|')}) (?:will )?`, 'i');
    this.common = [
      [sender, ''],
      ...FILLERS,
      [RANGE, (groups) => this.lexicon.spelledOut(groups)],
      [SHARED_NOUN, (groups) => this.lexicon.eachWithNoun(groups)],
    ];
  }

  get isExhausted(): boolean {
    return this.work > MOST_WORK;
  }

  /** A remark in brackets may be prose, although the order round it is not. */
  isProse(text: string): boolean {
    this.work += 2 + text.length / 8;
    return this.lexicon.isProse(text.replace(BRACKETS, ' '));
  }

  startsWithVerb(text: string): boolean {
    this.work += 5;
    return verbAt(this.forms, tokensOf(text), 0) !== undefined;
  }

  startsOrder(text: string): boolean {
    for (const each of this.versions(text.slice(0, 100), {})) if (this.verbsIn(tokensIn(each.text))[0]) return true;
    return false;
  }

  /** The verbs that come first, or after the names of those who act. */
  private verbsIn(tokens: readonly Token[]): Verb[] {
    const first = tokens.findIndex((_, start) => verbAt(this.forms, tokens, start));
    if (first < 0) return [];
    const lastStart = Math.max(first, Math.min(tokens.length, LONGEST_SUBJECT) - 1);
    return range(first, lastStart).flatMap((start) => {
      const verb = verbAt(this.forms, tokens, start);
      if (!verb || start === 0) return verb ?? [];
      const last = tokens[start - 1];
      const isHeading = last.word === ':' || verb.forms.some(({ shapes }) => patternOf(shapes[0]).subjects > 0);
      return (last.line === tokens[start].line || isHeading) && this.lexicon.areNames(subjectOf(tokens, verb))
        ? verb
        : [];
    });
  }

  /** Whether a phrasing took the figure of "A moves" for an article, or put a second verb before one that `text` lacks. */
  private isAstray(text: string, before: string, after: string): boolean {
    const [first = ''] = /^[a-z]+ /i.exec(before) ?? [];
    const haveVerbs = (...texts: string[]): boolean => texts.every((each) => this.startsWithVerb(each.slice(0, 30)));
    if (before === first + after) return this.lexicon.areNames(first.trim()) && haveVerbs(after);
    return !text.toLowerCase().includes(first.toLowerCase()) && after.indexOf(first) > 0 && haveVerbs(before, after);
  }

  /** The text as it stands, and then each way to rephrase it. */
  private *versions(
    text: string,
    { earlier = [], subject, isPlain }: Context,
  ): Generator<{ text: string; isRephrased: boolean }> {
    const context = { ...this.envelope, earlier, subject };
    const { common } = this;
    yield { text, isRephrased: false };
    // The phrasings need not see the middle of a long list.
    const [list] = LONG_LIST.exec(text) ?? [];
    const found = [list && this.lexicon.areNames(list.slice(2)) ? text.replace(list, GAP) : text];
    const own = isPlain || found[0].length > LONGEST_REPHRASED ? [] : this.vocabulary.phrasings;
    for (const [index, [said, meant]] of [...common, ...own].entries()) {
      for (const before of found.slice(0, MOST_VERSIONS - found.length)) {
        this.work += 0.15 + before.length ** 2 / 8000;
        const after =
          typeof meant === 'string'
            ? before.replace(said, meant)
            : before.replace(said, (...groups) => meant(groups, context) ?? groups[0]);
        if (found.includes(after) || this.isAstray(text, before, after)) continue;
        found.push(after);
        yield {
          text: found[0] === text ? after : after.replace(GAP, () => list ?? ''),
          isRephrased: index >= common.length,
        };
      }
    }
  }

  /** In "A and B: reload", each figure gets the order, although its sentence has room for only one. */
  private readAround(tokens: readonly Token[], verb: Verb): SentenceResult {
    const { position } = this.envelope;
    const whole = readAround(position, tokens, verb);
    const names = subjectOf(tokens, verb).split(BETWEEN_NAMES);
    if ('orders' in whole || names.length < 2 || verb.forms.some(({ phased }) => phased)) return whole;
    this.work += names.length * (30 + 4 * (tokens.length - verb.start));
    if (this.isExhausted) return whole;
    const each = names.map((name) => {
      const own = tokensOf(name, tokens[verb.start].line);
      const moved = { ...verb, start: own.length, end: own.length + verb.end - verb.start };
      return readAround(position, [...own, ...tokens.slice(verb.start)], moved);
    });
    return each.every((one) => 'orders' in one) ? { orders: each.flatMap(({ orders }) => orders) } : whole;
  }

  /** Reads a version of the text, unless the game doubts that the writer means what the grammar makes of it. */
  private withoutDoubt(text: string, version: string, tokens: readonly Token[], verb: Verb): SentenceResult {
    const { unclear, doubt } = this.vocabulary;
    const why = unclear?.find(([said]) => said.test(version))?.[1];
    const reading = why ? { problem: why } : this.readAround(tokens, verb);
    const orders = 'orders' in reading ? reading.orders : [];
    const problem = orders.map(({ order }) => doubt?.(this.envelope.position, order, text, tokens)).find(Boolean);
    return problem ? { problem } : reading;
  }

  /** The first version of the text that reads. The failures of the others go to `failures`. */
  private parse(text: string, context: Context, failures: FailedVersion[]): Omit<Sentence, 'remarks'> | undefined {
    for (const { text: version, isRephrased } of this.versions(text, context)) {
      const own = tokensIn(version);
      this.work += own.length;
      const inherits = context.subject !== undefined && verbAt(this.forms, own, 0);
      for (const tokens of inherits ? [tokensIn(`${context.subject}: ${version}`), own] : [own]) {
        for (const verb of this.verbsIn(tokens)) {
          // Free text may end at any word, so each is looked up as a name.
          const isFree = verb.forms.some(({ shapes }) => termsIn(shapes).some(({ free }) => free));
          this.work += (isFree ? 100 : 50) + version.length + version.length ** 2 / 400;
          const reading = this.withoutDoubt(text, version, tokens, verb);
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
    if (account && unpriced && isNote(account, this.lexicon.hasCounts(unpriced.orders[0].form))) return unpriced;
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
      isNote(whole, true) ||
      (text.length <= LONGEST_REPHRASED && this.lexicon.isSameName(text.slice(0, at), whole.slice(1, -1)));
    const brackets = [...text.matchAll(BRACKETS)].filter((each) => !each[1] && !isIdle(each[0], each.index));
    const all = 2 ** Math.min(brackets.length, 30) - 1;
    for (const dropped of brackets.length > 3 ? [0, all] : [0, 4, 2, 1, 6, 5, 3, 7].filter((set) => set <= all)) {
      const left = brackets.filter((_, index) => dropped & (1 << index));
      const kept = new Set(brackets.flatMap((each, index) => (dropped & (1 << index) ? [] : each.index)));
      const plain = text.replace(BRACKETS, (whole, quote, at) => {
        if (quote) return quote.replace(/\s*\n\s*/g, ' ');
        if (!kept.has(at)) return ' ';
        const parts = whole.slice(1, -1).split(/[,;]/);
        return `(${parts.filter((part) => !/[a-z]/i.test(part) || !isNote(part, true)).join(',')})`;
      });
      const tidy = plain.replace(/("[^"]*")| {2,}/g, (_, quote) => quote ?? ' ').replace(/ ?\n ?/g, '\n');
      const sentence = this.parseWithEnding(tidy.replace(/^[\s:–—-]+|\s+$/g, ''), context, failures);
      if (!sentence) continue;
      const remarks = left.filter(([whole]) => !isNote(whole, this.lexicon.hasCounts(sentence.orders[0].form)));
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
