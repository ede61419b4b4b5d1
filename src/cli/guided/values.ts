// Menus that lead to any one value of a file, and ask for a new one. All that they offer comes from its schema.

import { isRecord, valueAt } from '../../core/collections';
import type { Schema } from '../../core/format';
import type { Names } from '../../core/names';
import { refuse } from '../../core/problems';
import type { Answer, Field } from '../../core/requests';
import { capitalised } from '../../core/words';
import { readValue } from '../../engine/umpire-entries';
import { branch, property } from '../../input/yaml/conform';
import { oneLine } from '../../input/yaml/write';
import { ask } from '../answer/prompts';
import type { Questions } from './questions';

type Keys = readonly string[];

export interface Browsed {
  title: string;
  schema: Schema;
  data: unknown;
  /** Gives units and spaces their names. */
  ids: Names<string>;
  /** Top-level keys that are not offered. */
  hidden?: Keys;
  /** What a value is called, where the game has better words than its keys. */
  nameOf?(keys: Keys): string;
  /** A value in a sentence, where there is one. */
  sentenceOf?(keys: Keys, value: unknown): string;
  /** The question that a value answered, which is then asked again in its own words. */
  fieldAt?(keys: Keys): Field | undefined;
  /** What holds where `data` has no value. */
  usual?: unknown;
}

/** Without a `value`, the entry is taken out. */
export interface ValueChange {
  keys: Keys;
  value?: unknown;
}

function keyInWords(key: string): string {
  return key.replace(/([a-z])-(?=[a-z])/g, '$1 ');
}

function valueText(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value)) return value.map(valueText).join(value.some(isRecord) ? '; ' : ', ');
  if (!isRecord(value)) return String(value);
  return Object.entries(value)
    .map(([key, inner]) => `${keyInWords(key)} ${isRecord(inner) ? `(${valueText(inner)})` : valueText(inner)}`)
    .join(', ');
}

/** A change as `--set` and `--rule` take it. */
export function settingOf({ keys, value }: ValueChange): string {
  return `${keys.join('.')}=${typeof value === 'object' ? oneLine(value) : (value ?? '')}`;
}

function descriptionOf({ description = '' }: Schema): string {
  return description.replaceAll('`', '').replace(/\b(true|false)\b/g, (word) => valueText(word === 'true'));
}

function readNumber(text: string, { type, minimum = -Infinity, maximum = Infinity }: Schema): number {
  const number = text.trim() === '' ? Number.NaN : Number(text.replace(/ *%$/, ''));
  if (number >= minimum && number <= maximum && (type === 'number' || Number.isInteger(number))) return number;
  const range = `${minimum > -Infinity ? ` from ${minimum}` : ''}${maximum < Infinity ? ` up to ${maximum}` : ''}`;
  return refuse(`Give a ${type === 'number' ? '' : 'whole '}number${range}.`);
}

async function askRecord(questions: Questions, name: string, schema: Schema): Promise<unknown> {
  const entries: [string, unknown][] = [];
  for (const key of schema.required ?? []) {
    entries.push([key, await askValue(questions, `${name}, ${keyInWords(key)}`, schema.properties?.[key] ?? {})]);
  }
  return Object.fromEntries(entries);
}

async function askList(questions: Questions, name: string, item: Schema, items: readonly unknown[]): Promise<unknown> {
  const index = await questions.pick(name, [
    ...items.map((each, place) => [`Take out: ${valueText(each)}`, place] as const),
    ['Add one', -1],
  ]);
  const list = index < 0 ? [...items, await askRecord(questions, name, item)] : items.toSpliced(index, 1);
  return list.length > 0 ? list : undefined;
}

/** `name` says what the value is, and what it was. `choiceText` puts each of a few fixed values into words. */
async function askValue(
  questions: Questions,
  name: string,
  schema: Schema,
  was?: unknown,
  choiceText = valueText,
): Promise<unknown> {
  const items = branch(schema, 'array')?.items;
  if (items?.type === 'object') return askList(questions, name, items, was === undefined ? [] : [was].flat());
  if (schema.type === 'object') return askRecord(questions, name, schema);
  const message = [name.replace(/\.?$/, '.'), was === undefined && descriptionOf(schema)].filter(Boolean).join(' ');
  const isOpen = items ?? branch(schema, 'integer') ?? branch(schema, 'number');
  const words = schema.enum ?? (isOpen ? undefined : branch(schema, 'string')?.enum);
  const choices: readonly unknown[] | undefined = schema.type === 'boolean' ? [true, false] : words;
  if (choices) {
    const options = choices.map((choice) => [choiceText(choice), choice] as const);
    return questions.pick(`${message} What shall hold?`, options, was);
  }
  const isNumber = schema.type === 'integer' || schema.type === 'number';
  return questions.line(`${message} New value${items ? 's, with commas between them' : ''}:`, (text) => {
    if (isNumber && !text.includes('/')) return readNumber(text, schema);
    return text === '' ? undefined : readValue(text, schema);
  });
}

function nameOf(browsed: Browsed, keys: Keys): string {
  return capitalised(
    browsed.nameOf?.(keys) ?? keys.map((key) => browsed.ids.nameOf(key) ?? keyInWords(key)).join(', '),
  );
}

function schemaAt({ schema }: Browsed, keys: Keys): Schema {
  return keys.reduce((outer, key) => property(branch(outer, 'object') ?? {}, key)?.schema ?? {}, schema);
}

function heldAt({ data, usual }: Browsed, keys: Keys): unknown {
  return valueAt(data, keys) ?? valueAt(usual, keys);
}

function inWords(browsed: Browsed, keys: Keys): string {
  const { ids, sentenceOf } = browsed;
  const [value, usual] = [heldAt(browsed, keys), valueAt(browsed.usual, keys)];
  if (value === undefined) return nameOf(browsed, keys);
  const text = typeof value === 'string' ? (ids.nameOf(value) ?? value) : valueText(value);
  if (!sentenceOf || isRecord(value)) return `${nameOf(browsed, keys)}: ${text}`;
  const isUsual = usual === undefined || valueText(usual) === valueText(value);
  return `${sentenceOf(keys, value)}${isUsual ? '' : ` The usual value is ${valueText(usual)}.`}`;
}

/** A line that wraps would push the others off the screen. */
function labelOf(browsed: Browsed, keys: Keys): string {
  const [label, room] = [inWords(browsed, keys), Math.max(40, process.stdout.columns - 8)];
  return label.length > room ? `${label.slice(0, room - 3)}...` : label;
}

/** Leads from `keys` down to any value that the schema allows, one level at a time. */
async function askBelow(questions: Questions, browsed: Browsed, keys: Keys): Promise<ValueChange> {
  const { title, data, ids, hidden = [] } = browsed;
  const [schema, value] = [schemaAt(browsed, keys), valueAt(data, keys)];
  const name = keys.length === 0 ? title : nameOf(browsed, keys);
  const field = browsed.fieldAt?.(keys);
  if (field) return { keys, value: await questions.prompt(() => ask(field, value as Answer | undefined)) };
  const object = branch(schema, 'array') ? undefined : branch(schema, 'object');
  if (!object || (!isRecord(value) && (object !== schema || object.required))) {
    const choiceText = (choice: unknown): string => browsed.sentenceOf?.(keys, choice) ?? valueText(choice);
    return {
      keys,
      value: await askValue(questions, inWords(browsed, keys), schema, heldAt(browsed, keys), choiceText),
    };
  }
  const inner = Object.keys(object.properties ?? value ?? {}).filter((key) => keys.length > 0 || !hidden.includes(key));
  const chosen = await questions.search<{ key: string } | 'add' | 'remove'>(
    name,
    inner.map((key) => [labelOf(browsed, [...keys, key]), { key }]),
    [
      ...(object.properties ? [] : [['One that is not listed', 'add'] as const]),
      ...(keys.length > 1 && value !== undefined ? [['Take all of it out', 'remove'] as const] : []),
    ],
  );
  if (chosen === 'remove') return { keys };
  const key = chosen === 'add' ? await questions.text('What is it called?') : chosen.key;
  return askBelow(questions, browsed, [...keys, chosen === 'add' ? (ids.find(key) ?? key) : key]);
}

/** The values that there are, and those that the entries which there are could have. */
function keysOfValues(browsed: Browsed, keys: Keys): Keys[] {
  const { data, usual, hidden = [] } = browsed;
  const [value, object] = [heldAt(browsed, keys), branch(schemaAt(browsed, keys), 'object')];
  if (hidden.includes(keys[0])) return [];
  if (!isRecord(value) || !object) return value === undefined && object ? [] : [keys];
  const inner = object.properties ? [object.properties] : [valueAt(usual, keys), valueAt(data, keys)];
  const names = new Set(inner.flatMap((each) => Object.keys(each ?? {})));
  return [...names].flatMap((key) => keysOfValues(browsed, [...keys, key]));
}

/** Offers them all in one list, those that have a value first, and asks for the new one. */
export async function askChange(questions: Questions, browsed: Browsed): Promise<ValueChange> {
  const isAbsent = (keys: Keys): number => Number(heldAt(browsed, keys) === undefined);
  const values = keysOfValues(browsed, [])
    .toSorted((a, b) => isAbsent(a) - isAbsent(b))
    .map((keys) => [labelOf(browsed, keys), keys] as const);
  const keys = await questions.search<Keys>(browsed.title, values, [['Something else: add it, or take it out', []]]);
  return askBelow(questions, browsed, keys);
}
