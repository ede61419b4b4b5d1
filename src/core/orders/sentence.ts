import { memoize } from '../collections';
import { didYouMean, suggestion } from '../names';
import { listed, quoted } from '../words';
import { type Form, keySlots, type Order, type SceneBase, type Values } from './form';
import { type Clause, clauseValues, type Grammar, type Parse, Parser } from './parse';
import { patternOf, titleOf } from './pattern';
import { entryLeads } from './phrases';
import { sentenceOf, waysToWrite } from './print';
import type { Term } from './terms';
import { isWord, type Token, textOf } from './tokens';

/** A parsed order, before its form's `settle` has completed it. */
export interface ParsedOrder {
  form: Form;
  order: Order;
  extras: Values;
}

/** Why a sentence does not read. */
export interface Failure {
  problem: string;
  /** The order that it seems meant as, where the way to write that would help. */
  form?: Form;
  /** The words in it that are close to a name. */
  misspelt?: string;
}

export type SentenceResult = { orders: ParsedOrder[] } | Failure;

/** A verb among some tokens. */
export interface Verb {
  forms: Form[];
  start: number;
  end: number;
}

/** The most words that a verb has. */
const VERB_SPAN = 4;

/** What may stand between those who act and the verb. An "A" alone could be the end of a name. */
export const AUXILIARIES =
  /(?: (?:will|shall|are|is|to|be|(?:conducts?|does|do|makes?|launch(?:es)?|performs?)(?: an?)?))+$/;

const ENDINGS = new Map([
  ['be', 'ed'],
  ['by', 'ing'],
]);

const joined = (text: string): string => text.toLowerCase().replace(/[ -]/g, '');

const verbsOf = memoize((forms: readonly Form[]) => {
  const table = new Map<string, Form[]>();
  for (const form of forms) {
    const verbs = [...form.shapes.map((shape) => patternOf(shape).verb), ...(form.verbs ?? [])].map(joined);
    for (const verb of new Set(verbs.flatMap((each) => [each, `${each}s`, `${each}es`]))) {
      table.set(verb, [...(table.get(verb) ?? []), form]);
    }
  }
  return table;
});

/** The longest verb that starts at `start`. */
export function verbAt(forms: readonly Form[], tokens: readonly Token[], start: number): Verb | undefined {
  const table = verbsOf(forms);
  // These forms are orders only as in "V1 will be airlifted" and "start by sweeping".
  const ending = ENDINGS.get(tokens[start - 1]?.word) ?? '';
  let longest: Verb | undefined;
  let typed = '';
  for (let at = start; at < start + VERB_SPAN && tokens[at]?.word && isWord(tokens[at]); at++) {
    typed += joined(tokens[at].word);
    const stem = typed.endsWith(ending) ? typed.slice(0, typed.length - ending.length) : typed;
    const forms = table.get(stem) ?? (ending ? table.get(`${stem}e`) : undefined);
    // The "S" of "shoot S" is a name, and not the end of "shoots".
    if (forms && !/^e?s$/.test(tokens[at].word)) longest = { forms, start, end: at + 1 };
  }
  return longest;
}

function grammarsOf(form: Form, given: Values, subjectEnd: number): Grammar[] {
  const [key] = keySlots(form);
  // One verb can give several orders that each have a place of their own: "COMMIT 2 in Khost, all in Nahrin".
  if (form.at.endsWith('[]') || (key && !form.at.includes('[]') && !(key in given))) {
    return [{ entries: { shapes: form.shapes, leads: [], key, areOrders: true }, given, subjectEnd }];
  }
  return form.shapes.map((outer) => {
    const slot = Object.values(outer.slots).find((each) => 'entries' in each);
    const entries = slot && { shapes: slot.entries, leads: entryLeads(outer), key: slot.keyedBy, areOrders: false };
    return { outer, entries, given, subjectEnd };
  });
}

function extrasOf({ shape, said }: Clause): Values {
  return Object.fromEntries(Object.entries(said).filter(([name]) => name in (shape.extras ?? {})));
}

function ordersOf(form: Form, { outer, entries }: Parse, key: string | undefined): ParsedOrder[] {
  const each = entries.flatMap((clause) =>
    (clause.keys ?? [undefined]).map((value) => ({
      values: { ...clauseValues(clause), ...(key && clause.keys && { [key]: value }) },
      extras: extrasOf(clause),
    })),
  );
  if (!outer) return each.map(({ values, extras }) => ({ form, order: { kind: form.kind, ...values }, extras }));
  const name = Object.keys(outer.shape.slots).find((slot) => 'entries' in outer.shape.slots[slot]);
  const list = name && { [name]: each.map(({ values }) => values) };
  const extras = { ...extrasOf(outer), entries: each.map((entry) => entry.extras) };
  return [{ form, order: { kind: form.kind, ...clauseValues(outer), ...list }, extras }];
}

/** In "a Base in Khost and Andarab", what stands before the first name may hold for the second too. */
function carriesOver({ entries }: Parse): boolean {
  return entries.some((clause, index) => {
    const [first] = entries[index - 1]?.order ?? [];
    const isPlain = clause.order.length === 1 && !clause.isLed;
    return first && isPlain && first.name !== clause.order[0].name && entries[index - 1].order.length > 1;
  });
}

/** Arrows stand for "to". In a route, "A → B → C" is "A via B to C"; where nothing goes anywhere, they only point. */
function withoutArrows(tokens: readonly Token[], form: Form): readonly Token[] {
  const arrows = tokens.filter(({ word }) => word === '→');
  const hasRoute = form.shapes.some(({ slots }) => Object.values(slots).some((slot) => 'many' in slot && slot.route));
  const via = tokens.findIndex(({ word }) => word === 'via');
  const wordFor = (arrow: Token, at: number): string => {
    if (hasRoute && via >= 0) return at > via && arrows[0] !== arrow ? ',' : '→';
    if (hasRoute) return arrow === arrows.at(-1) ? '→' : arrow === arrows[0] ? 'via' : ',';
    // A list by priority. One arrow between two names could be a range.
    if (form.required) return at === 1 ? ':' : arrows.length > 1 ? ',' : '→';
    return form.shapes.some(({ sentence }) => / \[?to \{|^[A-Z ]+ \{entries/.test(sentence)) ? '→' : ':';
  };
  return tokens.map((token, at) => (token.word === '→' ? { ...token, word: wordFor(token, at) } : token));
}

/** A sentence as one form took it. */
interface Attempt {
  form: Form;
  words: readonly Token[];
  parsers: readonly Parser[];
}

/** How far the words made sense. */
function progressOf({ parsers }: Attempt): number {
  return Math.max(...parsers.map(({ stuck, owed }) => (owed ? Number.MAX_SAFE_INTEGER : stuck.at)));
}

function isNear(scene: SceneBase, term: Term<SceneBase, unknown>, text: string): boolean {
  const names = term.all?.(scene).flatMap((value) => [term.say(scene, value), String(term.write(scene, value))]);
  return Boolean(term.isName) && didYouMean(text, names ?? []) !== undefined;
}

/** Blames the form that fits the most words, since one verb may stand for several. */
function explainParseFailure(scene: SceneBase, attempts: readonly Attempt[]): Failure {
  const [{ form, words, parsers }] = attempts.toSorted((a, b) => progressOf(b) - progressOf(a));
  if (parsers.some((parser) => parser.isExhausted)) return { problem: 'This is too tangled.', form };
  const owed = parsers.find((parser) => parser.owed)?.owed;
  if (owed) return { problem: `This ${titleOf(form)} is not complete. ${owed}`, form };
  const at = Math.min(Math.max(...parsers.map(({ stuck }) => stuck.at)), words.length - 1);
  let end = at + 1;
  while (end < at + 4 && isWord(words[end]) && !/^(and|to|from|in|via|with|by|on|at)$/.test(words[end].word)) end++;
  const terms = new Set(parsers.flatMap(({ stuck }) => (stuck.at === at ? [...stuck.terms] : [])));
  const texts = [textOf(words.slice(at, end)), textOf(words.slice(at, at + 1))];
  // Most readings that fail are only tried, and the search for a near name is slow.
  const misspelling = (): { text: string; why: string } | undefined =>
    texts.flatMap((text) =>
      [...terms].flatMap((term) => (isNear(scene, term, text) ? { text, why: term.whyNot(scene, text) } : [])),
    )[0];
  return {
    get problem() {
      return misspelling()?.why ?? `${quoted(texts[0])} does not fit this ${titleOf(form)}.`;
    },
    get misspelt() {
      return misspelling()?.text;
    },
    form,
  };
}

function quotedWhole(text: string): string {
  return `"${text}"`;
}

/** Parses the tokens around one verb. It never guesses: an ambiguous sentence is a problem. */
export function readAround(scene: SceneBase, tokens: readonly Token[], verb: Verb, given: Values = {}): SentenceResult {
  const pause = { ...tokens[verb.start], word: ':' };
  const before = tokens.slice(1, verb.start).map(({ word }) => ` ${word}`);
  const auxiliaries = AUXILIARIES.exec(before.join(''))?.[0].match(/ /g)?.length ?? 0;
  const rest = tokens
    .toSpliced(verb.start, verb.end - verb.start, pause)
    .fill(pause, verb.start - auxiliaries, verb.start);
  const tries = verb.forms.map((form) => {
    const beside = form.shapes
      .map((shape) => patternOf(shape).beside)
      .find((text) => text && joined(text) === joined(textOf(tokens.slice(verb.end))));
    const words = withoutArrows(beside ? rest.slice(0, verb.start + 1) : rest, form);
    const grammars = grammarsOf(form, given, verb.start);
    return { form, words, grammars, parsers: grammars.map((grammar) => new Parser(scene, words, grammar)) };
  });
  const readings = tries.flatMap(({ form, grammars, parsers }) =>
    parsers.flatMap((parser, index) =>
      parser.parses.map((parse) => ({ parse, orders: ordersOf(form, parse, grammars[index].entries?.key) })),
    ),
  );
  if (readings.length === 0 || tries.some((each) => each.parsers.some((parser) => parser.isExhausted))) {
    return explainParseFailure(scene, tries);
  }
  const least = readings.reduce((cost, { parse }) => Math.min(cost, parse.cost), Number.POSITIVE_INFINITY);
  const best = readings.filter(({ parse }) => parse.cost === least);
  const inWords = ({ orders }: (typeof best)[number]): string =>
    orders.map((said) => sentenceOf([said.form], scene, said.order)).join('; ');
  const meanings = [...new Set(best.map(inWords))];
  if (meanings.length > 1) {
    return {
      problem: `This could mean ${listed(meanings.slice(0, 2).map(quotedWhole), 'or')}. Write the one that is meant.`,
    };
  }
  if (best.every(({ parse }) => carriesOver(parse))) {
    return {
      problem: `It is not clear how far the first words reach. If ${quotedWhole(meanings[0])} is meant, write that.`,
    };
  }
  return { orders: best[0].orders };
}

/** Reads orders that follow one another, each from its verb on: "spot Z, aim and shoot Z". */
export function readSentences(
  forms: readonly Form[],
  scene: SceneBase,
  tokens: readonly Token[],
  given: Values,
): SentenceResult {
  const whole = readSentence(forms, scene, tokens, given);
  const isBreak = ({ word }: Token): boolean => /^(?:[,;.]|and|then)$/.test(word);
  const next = tokens.findIndex((_, at) => at > 0 && isBreak(tokens[at - 1]) && verbAt(forms, tokens, at));
  if (next < 0) return whole;
  const first = readSentence(
    forms,
    scene,
    tokens.slice(0, tokens.slice(0, next).findLastIndex((token) => !isBreak(token)) + 1),
    given,
  );
  const rest = 'orders' in first ? readSentences(forms, scene, tokens.slice(next), given) : first;
  if ('orders' in first && 'orders' in rest) return { orders: [...first.orders, ...rest.orders] };
  return 'orders' in whole ? whole : rest;
}

/** Reads one sentence, whose verb comes first or after its subject. `given` are slots that it need not say. */
export function readSentence(
  forms: readonly Form[],
  scene: SceneBase,
  tokens: readonly Token[],
  given: Values = {},
): SentenceResult {
  const readings = tokens.slice(0, 40).flatMap((_, start) => {
    const verb = verbAt(forms, tokens, start);
    return verb ? readAround(scene, tokens, verb, start === 0 ? given : {}) : [];
  });
  const best = readings.find((reading) => 'orders' in reading) ?? readings[0];
  if (best && ('orders' in best || !best.form || best.misspelt)) return best;
  if (best?.form)
    return { problem: `${best.problem} Write it as ${listed(waysToWrite(best.form).map(quotedWhole), 'or')}.` };
  const typed = tokens[0]?.text ?? '';
  return { problem: `There is no operation ${quoted(typed)}. ${suggestion(typed, forms.map(titleOf))}` };
}
