import { useEffect, useLayoutEffect, useState } from 'preact/hooks';

/** Throws if the value is missing. It is for a context's value or a rendered element, which types cannot vouch for. */
export function required<Value>(value: Value | null | undefined): Value {
  if (value === null || value === undefined) throw new Error('A part of the page is missing.');
  return value;
}

/** Returns `value` one frame late, so that slow work on it does not delay the response to a tap. */
export function useDeferred<Value>(value: Value): Value {
  const [late, setLate] = useState(value);
  useEffect(() => setLate(value), [value]);
  return late;
}

/** Returns what `load` resolves to for these `inputs`, and undefined until then. */
export function useLoaded<Value>(
  load: () => Promise<Value> | undefined,
  inputs: readonly unknown[],
): Value | undefined {
  const [loaded, setLoaded] = useState<{ value?: Value; error?: unknown; inputs: readonly unknown[] }>();
  useLayoutEffect(() => {
    let isWanted = true;
    load()?.then(
      (value) => isWanted && setLoaded({ value, inputs }),
      (error) => isWanted && setLoaded({ error, inputs }),
    );
    return () => {
      isWanted = false;
    };
  }, inputs);
  if (!loaded?.inputs.every((input, index) => input === inputs[index])) return undefined;
  if (loaded.error) throw loaded.error;
  return loaded.value;
}

/** The nearest element that matches `selector`, from the event's target upwards. */
export function closestTo({ target }: Event, selector: string): Element | null {
  return target instanceof Element ? target.closest(selector) : null;
}

const TAKES_KEYS = 'input, textarea, select, dialog';

/** Listens for keys on the whole page. With `first`, it does so before any other listener. */
export function useKeyDown(press: (event: KeyboardEvent) => void, first = false): void {
  useLayoutEffect(() => {
    addEventListener('keydown', press, first);
    return () => removeEventListener('keydown', press, first);
  });
}

/** Keys that work anywhere on the page, except where they already mean something. Esc works in a field too. */
export function useKeys(actions: Readonly<Record<string, (event: KeyboardEvent) => void>>): void {
  useKeyDown((event) => {
    const action = actions[event.key];
    if (!action || event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented) return;
    if (closestTo(event, event.key === 'Escape' ? 'dialog' : TAKES_KEYS)) return;
    event.preventDefault();
    action(event);
  });
}
