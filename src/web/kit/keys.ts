import { useLayoutEffect } from 'preact/hooks';

const TAKES_KEYS = 'input, textarea, select, dialog *';

/** With `first`, it hears a key before any other listener. */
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
    if ((event.target as Element).matches(event.key === 'Escape' ? 'dialog *' : TAKES_KEYS)) return;
    event.preventDefault();
    action(event);
  });
}
