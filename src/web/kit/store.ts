// What the pages keep on the device. All tabs share it, so every read gets the newest value and no tab holds a copy.
import { useLayoutEffect, useReducer, useRef } from 'preact/hooks';

const PREFIX = 'coin/';

/** Values that the browser refused to store, as in a private window. They last until the page is closed. */
const unsaved = new Map<string, string>();
/** The same stored text gives the same object, so that what is memoized on it stays so. */
const parsed = new Map<string, { json: string; value: unknown }>();
const listeners = new Set<() => void>();

function notify(): void {
  for (const listener of [...listeners]) listener();
}

// A phone freezes a tab in the background, and it then misses the `storage` events.
for (const type of ['storage', 'pageshow', 'visibilitychange']) globalThis.addEventListener?.(type, notify);

export function stored<Value>(key: string): Value | undefined {
  try {
    const json = unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? 'null';
    if (parsed.get(key)?.json !== json) parsed.set(key, { json, value: JSON.parse(json) ?? undefined });
    return parsed.get(key)?.value as Value | undefined;
  } catch {
    return undefined;
  }
}

/** Keeps JSON data on this device, and nowhere else. Without a value, the key is removed. */
export function store(key: string, value: unknown): void {
  const json = JSON.stringify(value ?? null);
  parsed.set(key, { json, value });
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, json);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, json);
  }
  notify();
}

/** Whether what is stored under this key would be lost with a reload. */
export function isUnsaved(key: string): boolean {
  return unsaved.has(key);
}

/** The stored value, and a function that replaces it. The component is rendered again when any tab stores anything. */
export function useStored<Value>(key: string): [Value | undefined, (value: Value | undefined) => void] {
  const [, render] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => {
    listeners.add(render);
    return () => void listeners.delete(render);
  }, []);
  return [stored<Value>(key), (value) => store(key, value)];
}

/**
 * A key is `BASIS/TOPIC`: a fingerprint of what the work is valid for, and then what the work is. This gives the
 * other bases under which the topic is stored, so that work which no longer fits can be offered and is never hidden.
 */
export function otherBases(basis: string, topic: string): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX) && key.endsWith(`/${topic}`))
      .map((key) => key.slice(PREFIX.length, -topic.length - 1))
      .filter((other) => other !== basis)
      .sort();
  } catch {
    return [];
  }
}

export interface Undoable<Value> {
  /** The newest value. One click can change it twice before the page is rendered again. */
  current(): Value;
  /** With `merges`, Undo takes this change back together with the one before. */
  change(next: Value, merges?: boolean): void;
  undo?(): void;
  redo?(): void;
}

/** Undo and Redo for a stored value. What another tab has changed meanwhile is a step like any other. */
export function useUndo<Value>(value: Value, onChange: (value: Value) => void): Undoable<Value> {
  const history = useRef({ versions: [value], at: 0 }).current;
  const current = (): Value => history.versions[history.at];
  const record = (next: Value, merges = false): void => {
    if (!merges) history.at++;
    history.versions.splice(history.at, Infinity, next);
  };
  const isCurrent = (other: Value): boolean =>
    other === current() || JSON.stringify(other) === JSON.stringify(current());
  if (!isCurrent(value)) record(value);
  const step = (by: number): (() => void) | undefined => {
    const canStep = (): boolean => history.at + by in history.versions;
    if (!canStep()) return undefined;
    return () => {
      if (canStep()) history.at += by;
      onChange(current());
    };
  };
  return {
    current,
    change(next, merges) {
      record(next, merges || isCurrent(next));
      onChange(next);
    },
    undo: step(-1),
    redo: step(1),
  };
}
