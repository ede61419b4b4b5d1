// Menus that lead to any one value of a file, and ask for a new one. All that they offer comes from its schema.

import { isRecord, valueAt } from '../../core/collections';
import type { Schema } from '../../core/format';
import type { Names } from '../../core/names';
import { refuse } from '../../core/problems';
import { capitalised } from '../../core/words';
import { readValue } from '../../engine/umpire-entries';
import { branch, property } from '../../input/yaml/conform';
import { oneLine } from '../../input/yaml/write';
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
  /** What holds where `data` has no value. */
  usual?: unknown;
}

/** Without a `value`, the entry is taken out. */
export interface ValueChange {
  keys: Keys;
  value?: unknown;
}

const LONGEST_LABEL = 110;

function keyInWords(key: string): string {
  return key.replace(/(\D)-(?=\D)/g, '$1 ');
}

export function valueText(value: unknown): string {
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

async function askValue(questions: Questions, name: string, schema: Schema, was?: unknown): Promise<unknown> {
  const items = branch(schema, 'array')?.items;
  if (items?.type === 'object') return askList(questions, name, items, was === undefined ? [] : [was].flat());
  if (schema.type === 'object') return askRecord(questions, name, schema);
  const message = [`${name}${was === undefined ? '' : `: now ${valueText(was)}`}.`, descriptionOf(schema)].join(' ');
  const isOpen = items ?? branch(schema, 'integer');
  const words = schema.enum ?? (isOpen ? undefined : branch(schema, 'string')?.enum);
  const choices: readonly unknown[] | undefined = schema.type === 'boolean' ? [true, false] : words;
  if (choices) {
    const options = choices.map((choice) => [valueText(choice), choice] as const);
    return questions.pick(message, options, was);
  }
  const isNumber = schema.type === 'integer' || schema.type === 'number';
  return questions.line(`${message.trim()} New value${items ? 's, with commas between them' : ''}:`, (text) => {
    if (isNumber && !text.includes('/')) return readNumber(text, schema);
    return text.trim() === '' ? undefined : readValue(text.trim(), schema);
  });
}

function labelOf({ data, usual, ids }: Browsed, keys: Keys, schema: Schema, isId: boolean): string {
  const key = keys[keys.length - 1];
  const value = valueAt(data, keys) ?? (schema.type === 'object' ? undefined : valueAt(usual, keys));
  const name = isId ? (ids.nameOf(key) ?? key) : capitalised(keyInWords(key));
  const text = value === undefined ? '' : valueText(value);
  const about = usual === undefined && text ? '' : descriptionOf(schema);
  const label = `${name}${text && `: ${text}`}${about && `  - ${about}`}`;
  return label.length > LONGEST_LABEL ? `${label.slice(0, LONGEST_LABEL - 3)}...` : label;
}

/** Leads from `keys` down to one value, and asks for its new one. */
export async function askChange(questions: Questions, browsed: Browsed, keys: Keys = []): Promise<ValueChange> {
  const { title, data, usual, ids, hidden = [] } = browsed;
  const schemaAt = (path: Keys): Schema =>
    path.reduce((outer, key) => property(branch(outer, 'object') ?? {}, key)?.schema ?? {}, browsed.schema);
  const [schema, value] = [schemaAt(keys), valueAt(data, keys)];
  const name = keys.length === 0 ? title : capitalised(browsed.nameOf?.(keys) ?? keys.map(keyInWords).join(', '));
  const object = branch(schema, 'array') ? undefined : branch(schema, 'object');
  if (!object || (!isRecord(value) && (object !== schema || object.required))) {
    return { keys, value: await askValue(questions, name, schema, value ?? valueAt(usual, keys)) };
  }
  const fixed = Object.keys(object.properties ?? {}).filter((key) => keys.length > 0 || !hidden.includes(key));
  const given = Object.keys(isRecord(value) && !object.properties ? value : {});
  const isEntry = keys.length > 0 && value !== undefined && !branch(schemaAt(keys.slice(0, -1)), 'object')?.properties;
  const chosen = await questions.search<{ key: string } | 'add' | 'remove'>(name, [
    ...[...fixed, ...given].map(
      (key) => [labelOf(browsed, [...keys, key], schemaAt([...keys, key]), !object.properties), { key }] as const,
    ),
    ...(object.properties ? [] : [['One that is not listed', 'add'] as const]),
    ...(isEntry ? [['Take all of it out', 'remove'] as const] : []),
  ]);
  if (chosen === 'remove') return { keys };
  if (chosen !== 'add') return askChange(questions, browsed, [...keys, chosen.key]);
  const typed = await questions.text('What is it called?');
  return askChange(questions, browsed, [...keys, ids.find(typed) ?? typed]);
}
