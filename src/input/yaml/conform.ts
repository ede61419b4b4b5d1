import { isRecord, record } from '../../core/collections';
import type { Schema, SchemaType } from '../../core/format';
import { fold } from '../../core/names';
import { AT_KEY, type Path, type Problems } from '../../core/problems';
import { listed, quoted } from '../../core/words';
import { duplicateKeyMessage, Quoted } from './parse';
import { withinCurlyQuotes } from './text';

export const BOOLEANS = new Map([
  ...['true', 'yes', 'y', 'on'].map((word) => [word, true] as const),
  ...['false', 'no', 'n', 'off'].map((word) => [word, false] as const),
]);

/** The branch of `schema` that has this type, if there is one. */
export function branch(schema: Schema, type: SchemaType): Schema | undefined {
  if (schema.anyOf) return schema.anyOf.find((option) => option.type === type);
  return schema.type === type || (Array.isArray(schema.type) && schema.type.includes(type)) ? schema : undefined;
}

/** The keywords that a string of this schema can be. */
export function wordsOf(schema: Schema): string[] {
  const string = branch(schema, 'string');
  return (string?.enum ?? string?.['x-words'] ?? []) as string[];
}

/** The fixed word that `typed` stands for: "Air Lift" and "airlift" are both `air-lift`. */
export function fixedWord<Word extends string | number>(typed: string, words: readonly Word[]): Word | undefined {
  // The schema's own string, which V8 compares by address: the engine tests such words in its inner loops.
  const exact = words.indexOf(typed as Word);
  if (exact >= 0) return words[exact];
  const joined = (word: string | number): string => fold(String(word)).replaceAll(' ', '');
  const wanted = joined(typed);
  return typed.startsWith('-') ? undefined : words.find((word) => joined(word) === wanted);
}

/** The first of `keys` that repeats an earlier one in another spelling. */
export function findDuplicateKey(keys: readonly string[]): string | undefined {
  const seen = new Set<string>();
  return keys.find((key) => seen.size === seen.add(fold(key)).size);
}

/** The key of an object that `typed` stands for, and its value's schema. */
export function property(schema: Schema, typed: string): { key: string; schema: Schema; fixed: boolean } | undefined {
  const { properties = {}, additionalProperties = true } = schema;
  const key = Object.hasOwn(properties, typed) ? typed : fixedWord(typed, Object.keys(properties));
  if (key !== undefined) return { key, schema: properties[key], fixed: true };
  if (!additionalProperties) return undefined;
  return { key: typed, schema: additionalProperties === true ? {} : additionalProperties, fixed: false };
}

/**
 * Coerces a parsed value to the types and spellings that `schema` expects. Anything else is left for the validator to
 * report.
 */
export function conform(value: unknown, schema: Schema, path: Path, problems: Problems): unknown {
  if (!schema.type && !schema.anyOf) return value;
  if (value === null || value === undefined) return schema.default ?? (schema.type === 'object' ? {} : null);
  if (value instanceof Quoted) return conformText(value.text, true, schema, path, problems);
  if (typeof value === 'number' && (branch(schema, 'integer') ?? branch(schema, 'number'))) return value;
  if (typeof value !== 'object') return conformText(String(value), false, schema, path, problems);
  const items = branch(schema, 'array')?.items;
  if (Array.isArray(value)) {
    if (items) return value.map((item, index) => conform(item, items, [...path, index], problems));
    return value.length === 1 ? conform(value[0], schema, path, problems) : value;
  }
  const entries = Object.entries(value);
  // "- logistics:" with a stray colon.
  const words = entries.length === 1 && isEmpty(entries[0][1]) && wordsOf(schema);
  const word = words ? fixedWord(entries[0][0], words) : undefined;
  if (word !== undefined) return word;
  const object = branch(schema, 'object');
  if (object) return conformEntries(reindented(entries, object, path, problems), object, path, problems);
  return items ? [conform(value, items, [...path, 0], problems)] : value;
}

/** Reports keys that should be indented under their operation, once, and then checks them as if they were. */
function reindented(entries: [string, unknown][], schema: Schema, path: Path, problems: Problems): [string, unknown][] {
  if (schema.maxProperties !== 1 || entries.length < 2 || entries[0][1] !== null) return entries;
  const [[outer], ...rest] = entries;
  const value = property(schema, outer)?.schema ?? {};
  const inner = branch(branch(value, 'array')?.items ?? value, 'object') ?? branch(value, 'object');
  if (!inner || !rest.every(([key]) => property(inner, key)?.fixed)) return entries;
  const keys = listed(rest.map(([key]) => quoted(key)));
  problems.add([...path, outer], `Indent ${keys} further than ${quoted(outer)}, to show what belongs to it.`);
  return [[outer, record(rest)]];
}

function isEmpty(value: unknown): boolean {
  if (Array.isArray(value)) return value.length === 0;
  return value === null || value === undefined;
}

function conformText(text: string, isQuoted: boolean, schema: Schema, path: Path, problems: Problems): unknown {
  const string = branch(schema, 'string');
  const word = string && wordsOf(string).length > 0 ? fixedWord(text.trim(), wordsOf(string)) : undefined;
  if (word !== undefined) return word;
  // Where a type list allows both, as for a seed, "010" stays as typed.
  const takesNumber = string !== schema && (branch(schema, 'integer') ?? branch(schema, 'number'));
  if (takesNumber && /^\s*[+-]?(?:\d+(?:\.\d*)?|\.\d+)\s*$/.test(text)) return Number(text) + 0;
  const boolean = branch(schema, 'boolean') && BOOLEANS.get(text.trim().toLowerCase());
  if (boolean !== undefined) return boolean;
  const items = branch(schema, 'array')?.items;
  const whole = isQuoted || items?.['x-prose'] || !text.includes(',');
  if (!items || (string && !string.enum && (whole || items.type === 'array'))) {
    return text === 'null' && !isQuoted && !string ? conform(null, schema, path, problems) : text;
  }
  const pieces = whole ? [text] : text.split(',').flatMap((piece) => piece.trim() || []);
  return pieces.map((piece, index) =>
    conformText(whole ? piece : (withinCurlyQuotes(piece) ?? piece), true, items, [...path, index], problems),
  );
}

function conformEntries(entries: [string, unknown][], schema: Schema, path: Path, problems: Problems): unknown {
  const conformed = new Map<string, unknown>();
  for (const [typed, value] of entries) {
    const found = property(schema, typed);
    const key = found?.key ?? typed;
    if (conformed.has(key)) problems.add([...path, typed, AT_KEY], duplicateKeyMessage(key));
    else if (!found) conformed.set(key, value);
    else if (
      (found.fixed || schema['x-blanks']) &&
      isEmpty(value) &&
      schema.maxProperties !== 1 &&
      !schema.required?.includes(key)
    )
      continue;
    else if (isEmpty(value) && branch(found.schema, 'array')?.items?.default !== undefined) conformed.set(key, []);
    else conformed.set(key, conform(value, found.schema, [...path, key], problems));
  }
  // Keys that users chose keep their order; fixed keys make a plain object.
  if (schema.additionalProperties === false) return Object.fromEntries(conformed);
  return record(conformed);
}

/** A value as a message shows it. */
export function describeValue(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (value instanceof Quoted) return quoted(value.text);
  if (isRecord(value)) return 'a set of keys';
  return typeof value === 'string' ? quoted(value) : String(value);
}
