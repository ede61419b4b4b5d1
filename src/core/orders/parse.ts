import { type AnyShape, blankOf, type SceneBase, type Values } from './form';
import { type Phrase, phrasesOf, VIA } from './phrases';
import { NUMBER, type Term } from './terms';
import { isWord, startsWith, type Token, textOf } from './tokens';

/** Marks that may stand between the parts of a sentence and mean nothing. */
const PAUSES = new Set([':', '-', '(', ')', '=', '@']);
/** What stands between the items of a list, or between entries. */
const JOINS = new Set([',', 'and', '&', '+', '/', ';', 'plus']);
const ARTICLES = new Set(['the', 'a', 'an', 'my', 'our']);
const NAME_SPAN = 8;
/** Keeps parsing time linear in the length of the text, whatever is typed. */
const STEPS_PER_TOKEN = 400;
const IS_NUMBER = new RegExp(`^${NUMBER}$`);

/** A partly parsed order or entry. */
export interface Clause {
  shape: AnyShape;
  phrases: readonly Phrase[];
  said: Values;
  /** The phrases said, in the order of the sentence. */
  order: readonly Phrase[];
  /** Several values of the key, for each of which the rest holds: "1A and 1B to Doshi". */
  keys?: readonly unknown[];
  hasNumber: boolean;
  /** It starts with the words that lead to a value. */
  isLed?: boolean;
}

/** One possible parse. Its `cost` counts departures from the printed sentence, and the lowest wins. */
export interface Parse {
  outer?: Clause;
  entries: readonly Clause[];
  entry?: Clause;
  cost: number;
  /** An entry continued past a comma or "and", which is unambiguous only if it is the only entry. */
  ranOn?: boolean;
}

/** What a sentence is made of: its own parts, entries that repeat, or both. */
export interface Grammar {
  outer?: AnyShape;
  entries?: { shapes: readonly AnyShape[]; leads: string[][]; key?: string; areOrders: boolean };
  /** Slots that are known beforehand. */
  given: Values;
  /** The end of the sentence's subject, as a token index. */
  subjectEnd: number;
}

export function clauseValues({ shape, said, phrases }: Clause): Values {
  const own = Object.entries(said).filter(
    ([name]) => !phrases.some((phrase) => phrase.name === name && phrase.isExtra),
  );
  const routed = own.map(([name, value]) => [name, said[VIA + name] ? [said[VIA + name], value].flat() : value]);
  return { ...blankOf(shape), ...Object.fromEntries(routed) };
}

function lacking(clause: Clause | undefined): Phrase | undefined {
  return clause?.phrases.find(({ name, required }) => required && !(name in clause.said));
}

/** Finds every way in which some words fit a grammar. Parts may come in any order; a name is always taken whole. */
export class Parser {
  readonly parses: Parse[] = [];
  /** The furthest token at which parsing failed, and the terms expected there. */
  stuck = { at: -1, terms: new Set<Term<SceneBase, unknown>>() };
  /** The question that was still open when the words ran out. */
  owed?: string;
  private steps = 0;
  private readonly found = new Map<Term<SceneBase, unknown>, Map<number, [unknown, number] | undefined>>();

  constructor(
    private readonly scene: SceneBase,
    private readonly tokens: readonly Token[],
    private readonly grammar: Grammar,
  ) {
    const { outer } = grammar;
    this.from(0, { outer: outer && this.open(outer, false), entries: [], cost: 0 });
  }

  get isExhausted(): boolean {
    return this.steps > STEPS_PER_TOKEN * (this.tokens.length + 1);
  }

  private open(shape: AnyShape, isEntry: boolean): Clause {
    return {
      shape,
      phrases: phrasesOf(shape, isEntry),
      said: isEntry ? {} : this.grammar.given,
      order: [],
      hasNumber: false,
    };
  }

  private from(start: number, parse: Parse): void {
    const { tokens, grammar } = this;
    this.steps++;
    if (this.isExhausted) return;
    let at = start;
    let joined = false;
    for (; PAUSES.has(tokens[at]?.word) || JOINS.has(tokens[at]?.word); at++) joined ||= JOINS.has(tokens[at].word);
    if (at === tokens.length) {
      // A list that ends in "and" has lost an item.
      if (tokens.slice(start).some((token) => isWord(token) || '&+'.includes(token.word))) this.stop(at - 1);
      else this.finish(parse);
      return;
    }
    this.stop(at);
    const { outer, entry } = parse;
    const onNewLine = at > 0 && tokens[at].line > tokens[at - 1].line;
    if (outer)
      this.extend(at, outer, (clause, end, cost) =>
        this.from(end, { ...parse, outer: clause, cost: parse.cost + cost }),
      );
    if (entry) {
      const ranOn = parse.ranOn || joined;
      this.extend(at, entry, (clause, end, cost) =>
        this.from(end, { ...parse, entry: clause, ranOn, cost: parse.cost + cost + Number(joined || onNewLine) * 2 }),
      );
    }
    if (!grammar.entries || lacking(entry)) return;
    const entries = entry ? [...parse.entries, entry] : parse.entries;
    const { shapes, leads, areOrders } = grammar.entries;
    for (const shape of shapes) {
      const opened = this.open(shape, !areOrders);
      const next = (clause: Clause, end: number, cost: number): void =>
        this.from(end, { ...parse, entries, entry: clause, cost: parse.cost + cost });
      this.extend(at, opened, next);
      for (const lead of leads) {
        if (startsWith(tokens, at, lead))
          this.extend(this.pastPauses(at + lead.length), { ...opened, isLed: true }, next);
      }
    }
  }

  private finish(parse: Parse): void {
    const { outer, entry, ranOn } = parse;
    const entries = entry ? [...parse.entries, entry] : parse.entries;
    const { shapes, areOrders } = this.grammar.entries ?? {};
    const unfinished = [outer, entry ?? (shapes && this.open(shapes[0], !areOrders))].find(lacking);
    const slot = unfinished?.shape.slots[lacking(unfinished)?.name ?? ''];
    if (slot) this.owed ??= 'prompt' in slot ? slot.prompt : undefined;
    else if (shapes && !entry) this.stop(this.tokens.length - 1);
    else if (!(ranOn && entries.length > 1)) this.parses.push({ ...parse, entries, entry: undefined });
  }

  private stop(at: number, term?: Term<SceneBase, unknown>): void {
    if (at > this.stuck.at) this.stuck = { at, terms: new Set() };
    if (term && at === this.stuck.at) this.stuck.terms.add(term);
  }

  private pastPauses(start: number): number {
    let at = start;
    while (PAUSES.has(this.tokens[at]?.word)) at++;
    return at;
  }

  /** Calls `then` for each phrase of `clause` that matches the tokens at `at`. */
  private extend(at: number, clause: Clause, then: (clause: Clause, end: number, cost: number) => void): void {
    const { tokens, grammar } = this;
    for (const phrase of clause.phrases) {
      if (phrase.name in clause.said) continue;
      const isSubject = at < grammar.subjectEnd;
      if (
        isSubject &&
        (phrase.isExtra ||
          !(phrase.term.shows === 'counter' || phrase.term.acts || (phrase.leadless && phrase.rank === 0)))
      )
        continue;
      const isLate = clause.order.some(({ rank, isExtra }) => !isExtra && rank > phrase.rank);
      const starts: [start: number, cost: number][] = phrase.leads
        .filter((lead) => startsWith(tokens, at, lead))
        .map((lead) => [this.pastPauses(at + lead.length), 0]);
      // A bare number in brackets that an order can go without could as well be its cost.
      const isNote =
        !phrase.required &&
        tokens[at - 1]?.word === '(' &&
        /^\d+$/.test(tokens[at]?.word) &&
        tokens[at + 1]?.word === ')';
      if (phrase.bare && !isNote) starts.push([at, Number(!phrase.leadless || isLate) * (phrase.isExtra ? 2 : 1)]);
      for (const [start, cost] of starts) {
        const isKey = phrase.name === grammar.entries?.key && clause.shape !== grammar.outer;
        const items = this.itemsAt(start, phrase, clause, phrase.isList || isKey);
        const choices = isKey && items.length > 1 ? [items.slice(0, 1), items] : [items];
        for (const taken of items.length > 0 ? choices : []) {
          const values = taken.map(([value]) => value);
          const last = taken[taken.length - 1][1];
          const hasNumber = !phrase.term.shows && tokens.slice(start, last).some(({ word }) => IS_NUMBER.test(word));
          const next: Clause = {
            ...clause,
            said: { ...clause.said, [phrase.name]: phrase.isList ? values : values[0] },
            order: [...clause.order, phrase],
            keys: isKey && values.length > 1 ? values : clause.keys,
            hasNumber: clause.hasNumber || hasNumber,
            isLed: clause.isLed || (clause.order.length === 0 && start > at),
          };
          // "4 from Khost and Nahrin" may be four from each, or four in all.
          if (next.keys && next.hasNumber) continue;
          then(next, startsWith(tokens, last, phrase.tail) ? last + phrase.tail.length : last, cost);
        }
      }
    }
  }

  /** Parses a list of values, or a single one, and gives the token index at which each ends. */
  private itemsAt(start: number, phrase: Phrase, clause: Clause, isList: boolean): [unknown, number][] {
    const items: [unknown, number][] = [];
    for (let at = start; ; ) {
      const item = phrase.term.free ? this.freeTextAt(at, clause) : this.valueAt(at, phrase.term);
      this.steps++;
      if (!item) {
        if (isWord(this.tokens[at])) this.stop(at + Number(ARTICLES.has(this.tokens[at].word)), phrase.term);
        return items;
      }
      items.push(item);
      if (!isList) return items;
      for (at = item[1]; JOINS.has(this.tokens[at]?.word); ) at++;
      // The lead may come again, as in "in Doshi and in Nahrin".
      const again = phrase.isList && at > item[1] && this.tokens[start - 1]?.word === this.tokens[at]?.word;
      if (again && isWord(this.tokens[at])) at++;
    }
  }

  private valueAt(at: number, term: Term<SceneBase, unknown>): [unknown, number] | undefined {
    const known = this.found.get(term) ?? new Map<number, [unknown, number] | undefined>();
    this.found.set(term, known);
    if (!known.has(at)) {
      const afterArticle = ARTICLES.has(this.tokens[at]?.word) ? this.longestAt(at + 1, term) : undefined;
      const whole = this.longestAt(at, term);
      // An article can be a name, as that of a unit "A" is.
      known.set(at, whole ?? afterArticle);
    }
    return known.get(at);
  }

  private longestAt(at: number, term: Term<SceneBase, unknown>): [unknown, number] | undefined {
    const { tokens } = this;
    if (!isWord(tokens[at])) return undefined;
    for (let end = Math.min(tokens.length, at + (term.span ?? NAME_SPAN)); end > at; end--) {
      if (!isWord(tokens[end - 1]) && tokens[end - 1].word !== ')') continue;
      const span = tokens.slice(at, end);
      // A dash with spaces round it parts two things, though a name may be typed with a dash for a space.
      if (span.some(({ word, spaced }) => word === '-' && spaced)) continue;
      const value = term.find(this.scene, textOf(span));
      if (value !== undefined) return [value, end];
    }
    return undefined;
  }

  /** Text in quotes; or the words up to a mark, or to a later part that ends the sentence or is followed by a mark. */
  private freeTextAt(at: number, clause: Clause): [unknown, number] | undefined {
    const { tokens } = this;
    if (tokens[at]?.word === '') return [tokens[at].text, at + 1];
    const startsPart = (index: number): boolean =>
      clause.phrases.some(({ name, term, leads, leadless }) => {
        if (term.free || name in clause.said) return false;
        const starts = leads.filter((lead) => startsWith(tokens, index, lead)).map((lead) => index + lead.length);
        return [...starts, ...(leadless ? [index] : [])].some((start) => this.valueAt(start, term));
      });
    let end = at;
    while (isWord(tokens[end]) && tokens[end].line === tokens[at].line && !startsPart(end)) end++;
    const isLead = clause.phrases.some(
      ({ term, leads }) => term.free && leads.some((lead) => lead.length === 1 && startsWith(tokens, at, lead)),
    );
    return end > at && !(isLead && !isWord(tokens[at - 1])) ? [textOf(tokens.slice(at, end)), end] : undefined;
  }
}
