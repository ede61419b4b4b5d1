import { memoize } from '../core/collections';
import { fold, Names } from '../core/names';
import { IGNORE_PROBLEMS, refuse } from '../core/problems';
import type { Answer, Choice, Field, Request } from '../core/requests';
import { counted, quoted } from '../core/words';
import { Source } from '../input/source';
import { conform } from '../input/yaml/conform';
import { oneLine } from '../input/yaml/write';
import { answersInWords } from './request-text';

const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)$/;

/** How `--set` names a field of a request. */
export function dottedPath({ under }: Request, { path }: Pick<Field, 'path'>): string {
  return [...under, ...path].join('.');
}

/** An answer as people type it. */
export function answerText(answer: Answer): string {
  if (typeof answer === 'boolean') return answer ? 'yes' : 'no';
  if (typeof answer !== 'object') return String(answer);
  return answer.length === 0 || answer.some((item) => /[,;[]/.test(String(item))) ? oneLine(answer) : answer.join(', ');
}

/** "85", "85%" or "11/13" as a percentage. A share is rounded up, so that a half stays a half when it is turned back. */
export function percentageOf(text: string): number | undefined {
  const [, part, whole] = /^(\d+(?:\.\d+)?) *(?:%|\/ *([1-9]\d*))?$/.exec(text.trim()) ?? [];
  if (part === undefined) return undefined;
  return whole === undefined ? Number(part) : Math.ceil((10_000 * Number(part)) / Number(whole)) / 100;
}

/** A list or a set of keys, typed on one line as YAML. */
export function readFlow(text: string): unknown {
  return new Source(quoted(text), `value: ${text}`).read({
    schema: { type: 'object', properties: { value: {} } },
    validate: (data): data is { value?: unknown } => data !== null,
  }).value;
}

/** An item of free text runs to the next comma that is not between digits, as that in "12,7 crossroads" is. */
const TEXT_ITEM = /(?:\d,(?=\d)|[^,])+/g;

/** Items have commas between them; or semicolons, where they hold commas of their own. */
function itemsOf(text: string, item = /[^,]+/g): string[] {
  if (!text.startsWith('['))
    return (text.match(text.includes(';') ? /[^;]+/g : item) ?? []).flatMap((each) => each.trim() || []);
  const strings = { type: 'array', items: { type: 'string' } } as const;
  return (conform(readFlow(text) ?? [], strings, [], IGNORE_PROBLEMS) as unknown[]).map(String);
}

/** Finds a choice by its value or its label. */
function finderOf(choices: readonly Choice[] = []): (text: string) => string | undefined {
  const names = new Names<string>('choice');
  for (const { value, label } of choices) names.add(value, label, value);
  const byValue = new Map(choices.map(({ value }) => [fold(value), value]));
  return (text) => byValue.get(fold(text)) ?? names.find(text);
}

function refuseText(field: Field, text: string): never {
  return refuse(`${quoted(text)} does not fit here. Give ${answersInWords(field)}.`);
}

function exactly<Item>(count: number, items: Item[]): Item[] {
  if (items.length === count) return items;
  return refuse(`That is ${counted(items.length, 'value')}. Give ${count}, with commas or semicolons between them.`);
}

function readChoices(field: Field & { type: 'choices' }, text: string): Answer {
  const find = finderOf(field.choices);
  const named = (list: string): string[] =>
    itemsOf(list).flatMap((item) => {
      const words = item.split(/\s+/);
      return find(item) ?? words.map((word) => find(word) ?? refuseText(field, words.some(find) ? word : item));
    });
  const isNone = ['none', 'nobody', field.none].includes(fold(text));
  const all = /^all(?: (?:but|except) (.+))?$/i.exec(text);
  let items: string[] = [];
  if (find(text) || !(isNone || all)) items = named(text);
  else if (all && !isNone) {
    const excepted = named(all[1] ?? '');
    items = field.choices.map(({ value }) => value).filter((value) => !excepted.includes(value));
  }
  return items.length > 0 ? [...new Set(items)] : (field.none ?? []);
}

function readNumber(field: Field & { type: 'number' }, text: string): number | string {
  const digits = field.most === 100 ? text.replace(/ *%$/, '') : text;
  if (!NUMBER.test(digits)) return finderOf(field.words)(text) ?? refuseText(field, text);
  const number = Number(digits);
  const fits = number >= field.least && number <= (field.most ?? number);
  return fits && (field.fractions || Number.isInteger(number)) ? number : refuseText(field, text);
}

function readStrengths(field: Field & { type: 'strength' }, text: string): Answer {
  const { count, words = [] } = field;
  const findWord = finderOf(words);
  const strength = (item: string): number | string => {
    const percentage = percentageOf(item);
    if (percentage === undefined) return findWord(item) ?? refuseText(field, item);
    // `most` is rounded to a whole number, and the rules check the exact value.
    return Math.round(percentage) <= Math.ceil(field.most) && percentage <= 100 ? percentage : refuseText(field, item);
  };
  if (count === undefined) return strength(text);
  let rest: string | undefined;
  const items = itemsOf(text).flatMap((item) => {
    const [, amount, typed = ''] = /^(\d+|all|both|(?:the )?rest) +(\S+)$/i.exec(item) ?? [];
    const word = findWord(typed);
    if (!word || Number(amount) > count)
      return item
        .replace(/ +(?=%)| *(\/) */g, '$1')
        .split(/ +/)
        .map(strength);
    const isRest = Number.isNaN(Number(amount));
    rest = isRest ? word : (rest ?? words.at(-1)?.value);
    return Array<string>(isRest ? 0 : Number(amount)).fill(word);
  });
  // "1 survived" leaves open what became of the others.
  const isOpen = rest === undefined || (!/all|both|rest/i.test(text) && items.every((item) => item === rest));
  while (!isOpen && rest && items.length < count) items.push(rest);
  return exactly(count, items);
}

/** Reads what was typed for a field, or refuses with what may be given. */
export function readAnswer(field: Field, typed: string): Answer {
  const text = typed.trim();
  if (text === '') refuse(`Give ${answersInWords(field)}.`);
  switch (field.type) {
    case 'choice':
      return finderOf(field.choices)(text) ?? refuseText(field, text);
    case 'choices':
      return readChoices(field, text);
    case 'number': {
      if (field.count === undefined) return readNumber(field, text);
      return exactly(
        field.count,
        itemsOf(text, /[^,\s]+/g).map((item) => readNumber(field, item)),
      );
    }
    case 'strength':
      return readStrengths(field, text);
    case 'yes-no': {
      const answer = conform(text, { type: 'boolean' }, [], IGNORE_PROBLEMS);
      return typeof answer === 'boolean' ? answer : refuseText(field, text);
    }
    case 'text':
      return field.count === undefined ? text : exactly(field.count, itemsOf(text, TEXT_ITEM));
  }
}

/** The answers given so far to one request. */
export type Answers = ReadonlyMap<Field, Answer>;

export function pathStartsWith(path: readonly (string | number)[], start: readonly (string | number)[]): boolean {
  return start.every((key, index) => fold(String(key)) === fold(String(path[index] ?? '')));
}

/** Whether the answers so far meet a field's `when`. */
function conditionOf({ fields = [] }: Request, answers: Answers): (field: Field) => boolean {
  const selectors = fields.filter((field) => field.unstored && !answers.has(field));
  const holds: (field: Field) => boolean = memoize(({ when }: Field) => {
    if (!when) return true;
    const paths = when.among?.map((key) => [...when.path, key]) ?? [when.path];
    const decides = (other: Field): boolean => paths.some((path) => pathStartsWith(other.path, path)) && holds(other);
    const isMet = (answer: Answer): boolean => [answer].flat().some((given) => when.is.includes(given));
    return selectors.some(decides) || [...answers].some(([other, answer]) => isMet(answer) && decides(other));
  });
  return holds;
}

/** The fields of a request that apply, given the answers so far. */
export function askedFields(request: Request, answers: Answers): Field[] {
  const replaced = [...answers.keys()].flatMap(({ insteadOf }) => (insteadOf ? [insteadOf] : []));
  return (request.fields ?? [])
    .filter(({ path, insteadOf }) => !insteadOf && !replaced.some((start) => pathStartsWith(path, start)))
    .filter(conditionOf(request, answers));
}

/** Whether a field has an answer, or any of those that it stands in for has. */
function isAnswered(field: Field, answers: Answers): boolean {
  const { insteadOf } = field;
  return answers.has(field) || (!!insteadOf && [...answers.keys()].some(({ path }) => pathStartsWith(path, insteadOf)));
}

/** What must still be given before a request is answered. */
export function lackingFields(request: Request, answers: Answers): Field[] {
  const asked = new Set(askedFields(request, answers));
  const holds = conditionOf(request, answers);
  return (request.fields ?? []).filter(
    (field) =>
      (field.insteadOf ? holds(field) : asked.has(field)) &&
      !field.optional &&
      !field.unstored &&
      !isAnswered(field, answers),
  );
}

/** What is written down: the answers, and the `otherwise` of each field that they have ruled out. */
export function storedAnswers(request: Request, answers: Answers): [Field, Answer][] {
  const holds = conditionOf(request, answers);
  const isRuledOut = (field: Field): boolean =>
    !holds(field) &&
    !isAnswered(field, answers) &&
    [...answers.keys()].some((other) => pathStartsWith(other.path, field.when?.path ?? []) && holds(other));
  return (request.fields ?? []).flatMap((field): [Field, Answer][] => {
    const answer = field.otherwise !== undefined && isRuledOut(field) ? field.otherwise : answers.get(field);
    return answer === undefined || field.unstored ? [] : [[field, answer]];
  });
}
