import { isAlias, isCollection, isMap, isScalar, isSeq, type Pair, type ParsedNode, type YAMLMap } from 'yaml';
import { isRecord, record } from '../../core/collections';
import { fold } from '../../core/names';
import { refuse } from '../../core/problems';
import { quoted } from '../../core/words';
import { keyText, parse } from './parse';
import { oneLine, toYaml } from './write';

// These change a file that a person wrote by splicing its text, since the library's writer would lay all of it out anew.

type Entry = Pair<ParsedNode, ParsedNode | null>;

/**
 * How far a path leads into a document: the deepest mapping reached, its entry for the next key if any, and that key's
 * index.
 */
interface EntryLocation {
  map?: YAMLMap.Parsed;
  entry?: Entry;
  depth: number;
}

function locateEntry(node: ParsedNode | undefined, keys: readonly string[], depth = 0): EntryLocation {
  if (!isMap(node)) return { depth };
  const names = node.items.map(({ key }) => keyText(key));
  const name = names.find((each) => fold(each) === fold(keys[depth]));
  if (name === undefined) return { map: node, depth };
  const entry = node.items[names.indexOf(name)];
  const { value } = entry;
  if (isAlias(value) || value?.anchor) {
    refuse(`${quoted(name)} shares its value with another entry (& and *). Write the values out.`, 'umpire.yaml');
  }
  const inner = isSeq(value) && value.items.length === 1 ? value.items[0] : value;
  if (depth + 1 < keys.length && isMap(inner) && inner.items.length > 0) return locateEntry(inner, keys, depth + 1);
  return { map: node, entry, depth };
}

function isBlank(node: ParsedNode | null): boolean {
  return !node || (isScalar(node) && node.range[0] === node.range[1]);
}

function afterColon(text: string, { key }: Entry): number {
  return text.indexOf(':', key.range[1]) + 1;
}

/** Where a value's own text ends. The library's range of a block takes in the comments below it. */
function endOf(text: string, part: ParsedNode | Entry): number {
  if ('key' in part) return part.value && !isBlank(part.value) ? endOf(text, part.value) : afterColon(text, part);
  const last = isCollection(part) && !part.flow ? part.items.at(-1) : undefined;
  return last ? endOf(text, last) : text.slice(0, part.range[1]).trimEnd().length;
}

function lineStart(text: string, offset: number): number {
  return text.slice(0, offset).lastIndexOf('\n') + 1;
}

function lineEnd(text: string, offset: number): number {
  return `${text}\n`.indexOf('\n', offset);
}

function columnOf(text: string, node: ParsedNode): number {
  return node.range[0] - lineStart(text, node.range[0]);
}

function splice(text: string, from: number, to: number, insert: string): string {
  return text.slice(0, from) + insert + text.slice(to);
}

/** Puts `lines` under the line that holds `offset`. */
function withLinesBelow(text: string, offset: number, indent: number, lines: readonly string[]): string {
  const at = lineEnd(text, offset);
  return splice(text, at, at, lines.map((line) => `\n${' '.repeat(indent)}${line}`).join(''));
}

function nested(keys: readonly string[], value: unknown): unknown {
  return keys.reduceRight((inner, key) => record([[key, inner]]), value);
}

function itemLines(item: unknown): string[] {
  const lines = isRecord(item) ? toYaml(item).trimEnd().split('\n') : [oneLine(item)];
  return lines.map((line, index) => `${index === 0 ? '-' : ' '} ${line}`);
}

/** Each key gets a line of its own, so that a problem's line tells which answer it is about. */
function blockLines([key, ...rest]: readonly string[], value: unknown): string[] {
  const isList = Array.isArray(value) && value.some(isRecord);
  const inner = rest.length > 0 ? blockLines(rest, value) : isList ? value.flatMap(itemLines) : [];
  if (inner.length === 0) return [`${oneLine(key)}: ${oneLine(value)}`];
  return [`${oneLine(key)}:`, ...inner.map((line) => `  ${line}`)];
}

function withLastItem(text: string, flow: ParsedNode, item: string): string {
  const last = isCollection(flow) ? flow.items.at(-1) : undefined;
  const at = last ? endOf(text, last) : flow.range[0] + 1;
  return splice(text, at, at, last ? `, ${item}` : item);
}

/** `text` with `value` at `keys`. Whatever stood there is replaced, and every other line stays as it is. */
export function withValue(text: string, keys: readonly string[], value: unknown): string {
  const { map, entry, depth } = locateEntry(parse(text).root, keys);
  const rest = keys.slice(depth);
  if (!map) return `${text.replace(/[^\n]$/, '$&\n')}${blockLines(keys, value).join('\n')}\n`;
  if (!entry) {
    if (map.flow) return withLastItem(text, map, oneLine(nested(rest, value)).slice(1, -1));
    return withLinesBelow(text, endOf(text, map), columnOf(text, map), blockLines(rest, value));
  }
  const [from, to] = [afterColon(text, entry), endOf(text, entry)];
  const [, ...below] = map.flow ? [] : blockLines(rest, value);
  if (below.length === 0) return splice(text, from, to, ` ${oneLine(nested(rest.slice(1), value))}`);
  return withLinesBelow(splice(text, from, to, ''), from, columnOf(text, map), below);
}

/** `text` with the last of `keys` called `name`. */
export function withKey(text: string, keys: readonly string[], name: string): string {
  const { entry, depth } = locateEntry(parse(text).root, keys);
  if (!entry || depth < keys.length - 1) return text;
  return splice(text, entry.key.range[0], entry.key.range[1], oneLine(name));
}

/** `text` with one more item in the list at `keys`. A value that stood alone for that list becomes its first item. */
export function withItem(text: string, keys: readonly string[], item: unknown): string {
  const { entry, depth } = locateEntry(parse(text).root, keys);
  const list = depth === keys.length - 1 ? entry?.value : undefined;
  if (!list || isBlank(list)) return withValue(text, keys, [item]);
  if (isSeq(list)) {
    if (list.flow) return withLastItem(text, list, oneLine(item));
    return withLinesBelow(text, endOf(text, list), columnOf(text, list), itemLines(item));
  }
  const [from, to] = [list.range[0], endOf(text, list)];
  if (!isMap(list) || list.flow) {
    const first = isScalar(list) ? oneLine(list.value) : text.slice(from, to);
    return splice(text, from, to, `[${first}, ${oneLine(item)}]`);
  }
  return withItem(splice(text, from, to, `- ${text.slice(from, to).replaceAll('\n', '\n  ')}`), keys, item);
}

/** `text` without the entry at `keys`, and without the mappings that held nothing else. */
export function withoutEntry(text: string, keys: readonly string[]): string {
  const { map, entry, depth } = locateEntry(parse(text).root, keys);
  if (!map || !entry || depth < keys.length - 1) return text;
  if (map.items.length === 1 && keys.length > 1) return withoutEntry(text, keys.slice(0, -1));
  const [from, to] = [entry.key.range[0], endOf(text, entry)];
  const index = map.items.indexOf(entry);
  const next = map.items.at(index + 1);
  const sharesItsLine = map.flow || /\S/.test(text.slice(lineStart(text, from), from));
  if (!sharesItsLine) return splice(text, lineStart(text, from), lineEnd(text, to) + 1, '');
  if (next) return splice(text, from, next.key.range[0], '');
  return splice(text, index > 0 ? endOf(text, map.items[index - 1]) : from, to, '');
}
