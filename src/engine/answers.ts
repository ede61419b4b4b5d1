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

/** An item of free text runs on over a comma between digits, as in "12,7 crossroads". */
const FREE_TEXT = /(?:\d,(?=\d)|[^,])+/g;

/** Items have commas between them; or semicolons, where they hold commas of their own. */
function itemsOf(text: string, item = /[^,]+/g): string[] {
  if (!text.startsWith('['))
    return (text.match(text.includes(';') ? /[^;]+/g : item) ?? []).flatMap((each) => each.trim() || []);
  const strings = { type: 'array', items: { type: 'string' } } as const;
  return (conform(readFlow(text) ?? [], strings, [], IGNORE_PROBLEMS) as unknown[]).map(String);
}

function chosen(choices: readonly Choice[], text: string): string | undefined {
  const names = new Names<string>('choice');
  for (const { value, label } of choices) names.add(value, label, value);
  return choices.find(({ value }) => fold(value) === fold(text))?.value ?? names.find(text);
}

/** Reads what was typed for a field, or refuses with what may be given. */
export function readAnswer(field: Field, typed: string): Answer {
  const wrong = (text: string): never => refuse(`${quoted(text)} does not fit here. Give ${answersInWords(field)}.`);
  const choice = (choices: readonly Choice[], text: string): string => chosen(choices, text) ?? wrong(text);
  const counting = <Item>(items: Item[], count: number): Item[] =>
    items.length === count
      ? items
      : refuse(`That is ${counted(items.length, 'value')}. Give ${count}, with commas or semicolons between them.`);
  const text = typed.trim();
  if (text === '') refuse(`Give ${answersInWords(field)}.`);
  switch (field.type) {
    case 'choice':
      return choice(field.choices, text);
    case 'choices': {
      const isNone = ['none', field.none].includes(fold(text)) && !chosen(field.choices, text);
      const items = isNone ? [] : itemsOf(text).map((item) => choice(field.choices, item));
      return items.length > 0 ? [...new Set(items)] : (field.none ?? []);
    }
    case 'number': {
      const digits = field.most === 100 ? text.replace(/ *%$/, '') : text;
      if (!NUMBER.test(digits)) return choice(field.words ?? [], text);
      const number = Number(digits);
      const fits = number >= field.least && number <= (field.most ?? number);
      return fits && (field.fractions || Number.isInteger(number)) ? number : wrong(text);
    }
    case 'strength': {
      const strength = (item: string): number => {
        const percentage = percentageOf(item) ?? wrong(item);
        // `most` is rounded to a whole number, and the rules check the exact value.
        return Math.round(percentage) <= Math.ceil(field.most) && percentage <= 100 ? percentage : wrong(item);
      };
      if (field.count === undefined) return strength(text);
      const items = itemsOf(text).flatMap((item) => item.replace(/([\d%]) +(?=\d)/g, '$1\n').split('\n'));
      return counting(items.map(strength), field.count);
    }
    case 'yes-no': {
      const answer = conform(text, { type: 'boolean' }, [], IGNORE_PROBLEMS);
      return typeof answer === 'boolean' ? answer : wrong(text);
    }
    case 'text':
      return field.count === undefined ? text : counting(itemsOf(text, FREE_TEXT), field.count);
  }
}

/** The answers given so far to one request. */
export type Answers = ReadonlyMap<Field, Answer>;

/** The fields of a request that apply, given the answers so far. */
export function askedFields({ fields = [] }: Request, answers: Answers): Field[] {
  const startsWith = (path: readonly string[], start: readonly string[]): boolean =>
    start.every((key, index) => key === path[index]);
  const isAsked = ({ path, when, insteadOf }: Field): boolean => {
    if (insteadOf || [...answers.keys()].some((given) => given.insteadOf && startsWith(path, given.insteadOf)))
      return false;
    if (!when) return true;
    return [...answers].some(
      ([field, answer]) =>
        startsWith(field.path, when.path) && [answer].flat().some((given) => when.is.includes(given)) && isAsked(field),
    );
  };
  return fields.filter(isAsked);
}

export function lackingFields(request: Request, answers: Answers): Field[] {
  return askedFields(request, answers).filter((field) => !field.optional && !answers.has(field));
}
