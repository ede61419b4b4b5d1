import { isRecord, isZeroOrEmpty, record } from '../core/collections';
import type { Path } from '../core/problems';
import { oneLine } from '../input/yaml/write';

/** A state file without its zero, false and empty values, which mean the same as absent ones. */
export function omitEmptyDeep(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(omitEmptyDeep);
  if (!isRecord(value)) return value;
  const entries = Object.entries(value).map(([key, inner]) => [key, omitEmptyDeep(inner)] as const);
  return Object.fromEntries(entries.filter(([, inner]) => !isZeroOrEmpty(inner)));
}

/** The same text for data that differs only in the order of its keys. */
export function canonicalJson(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join()}]`;
  if (!isRecord(value)) return JSON.stringify(value) ?? '';
  const keys = Object.keys(value).sort();
  return `{${keys.map((key) => `${JSON.stringify(key)}:${canonicalJson(value[key])}`).join()}}`;
}

/** One value that two files disagree on. An absent one is `undefined`. */
export interface Difference {
  path: Path;
  was: unknown;
  now: unknown;
}

/** Whether a value holds only counts and flags. A piece, by contrast, has text such as its location. */
function isGroup(value: unknown): boolean {
  return isRecord(value) && Object.values(value).every((inner) => typeof inner !== 'string');
}

/**
 * Compares two files field by field. An entry in only one of them is a single difference, unless `byField` is set and
 * it is a group of counts.
 */
export function differences(was: unknown, now: unknown, byField = false, path: Path = []): Difference[] {
  const isOneSided = was === undefined || now === undefined;
  const descends = isOneSided ? byField && isGroup(was ?? now) : isRecord(was) && isRecord(now);
  if (descends) {
    const [before, after] = [was, now].map((side) => record(Object.entries(side ?? {})));
    const keys = new Set([...Object.keys(before), ...Object.keys(after)]);
    return [...keys].flatMap((key) => differences(before[key], after[key], byField, [...path, key]));
  }
  const [before, after] = [omitEmptyDeep(was), omitEmptyDeep(now)];
  const same = (isZeroOrEmpty(before) && isZeroOrEmpty(after)) || canonicalJson(before) === canonicalJson(after);
  return same ? [] : [{ path, was, now }];
}

/** A value of a difference in words; `other` is its counterpart, which shows what an absent one stands for. */
export function valueInWords(value: unknown, other: unknown): string {
  if (typeof (value ?? other) === 'boolean') return value ? 'yes' : 'no';
  if (typeof (value ?? other) === 'number') return String(value ?? 0);
  if (isZeroOrEmpty(value)) return 'none';
  return typeof value === 'string' ? value : oneLine(omitEmptyDeep(value)).replace(/^[[{](.*)[\]}]$/, '($1)');
}
