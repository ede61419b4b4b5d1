import { useState } from 'preact/hooks';

const PREFIX = 'coin/';

/** What was kept while the page is open. A browser may refuse to store anything, as in a private window. */
const kept = new Map<string, string>();

export function stored<Value>(key: string): Value | undefined {
  try {
    return JSON.parse(kept.get(key) ?? localStorage.getItem(PREFIX + key) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

/** Keeps plain data on this device, and nowhere else. */
export function store(key: string, value: unknown): void {
  const json = JSON.stringify(value ?? null);
  try {
    localStorage.setItem(PREFIX + key, json);
    kept.delete(key);
  } catch {
    kept.set(key, json);
  }
}

/** Whether what is stored under this key would be lost with a reload. */
export function isUnsaved(key: string): boolean {
  return kept.has(key);
}

/** State that survives a reload. A component that is to show another key must itself get a new `key`. */
export function useStored<Value>(key: string, initial: () => Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => stored<Value>(key) ?? initial());
  const set = (next: Value): void => {
    store(key, next);
    setValue(next);
  };
  return [value, set];
}
