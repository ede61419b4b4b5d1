/**
 * An object keyed by users' ids. It keeps the order given, also for keys such as `101`, and takes `__proto__`
 * and `constructor` as plain keys. Spreading it loses both, so build a new one instead.
 */
export function record<Value>(entries: Iterable<readonly [string, Value]> = []): Record<string, Value> {
  const values: Record<string, Value> = Object.create(null);
  const keys: string[] = [];
  let numbered = false;
  for (const [key, value] of entries) {
    if (!(key in values)) keys.push(key);
    values[key] = value;
    numbered ||= key < ':' && /^\d+$/.test(key);
  }
  if (!numbered) return values;
  // JavaScript lists integer keys first, in numeric order; only a proxy can say otherwise.
  return new Proxy(values, {
    ownKeys: () => [...new Set([...keys.filter((key) => key in values), ...Object.keys(values)])],
  });
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function valueAt(data: unknown, keys: readonly string[]): unknown {
  return keys.reduce((inner, key) => (isRecord(inner) && Object.hasOwn(inner, key) ? inner[key] : undefined), data);
}

/** A copy of `data` with `value` at this path. An undefined `value` removes the entry. */
export function withValueAt(data: unknown, [key, ...rest]: readonly string[], value: unknown): Record<string, unknown> {
  const entries = new Map(Object.entries(isRecord(data) ? data : {}));
  const inner = rest.length > 0 ? withValueAt(entries.get(key), rest, value) : value;
  if (inner === undefined) entries.delete(key);
  else entries.set(key, inner);
  return record(entries);
}

/** Zero, false, empty or absent, which a state file does not tell apart. */
export function isZeroOrEmpty(value: unknown): boolean {
  if (typeof value === 'object' && value !== null) return Object.keys(value).length === 0;
  return !value;
}

/** Leaves out the keys whose values are zero, false or empty. It is for fixed keys, and not for users' ids. */
export function omitEmpty<Keys extends object>(keys: Keys): Keys {
  return Object.fromEntries(Object.entries(keys).filter(([, value]) => !isZeroOrEmpty(value))) as Keys;
}

/** As `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

export function sum(numbers: readonly number[]): number {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
}

/** Caches the result of `make` for each object. */
export function memoize<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new WeakMap<Key, Value>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key) as Value;
  };
}
