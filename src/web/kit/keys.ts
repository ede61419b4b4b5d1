import { useLayoutEffect } from 'preact/hooks';

const TAKES_KEYS = 'input, textarea, select, dialog *';

/** Keys that work anywhere on the page, except where they already mean something. Esc works in a field too. */
export function useKeys(actions: Readonly<Record<string, (event: KeyboardEvent) => void>>): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const action = actions[event.key];
      if (!action || event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented) return;
      if ((event.target as Element).matches(event.key === 'Escape' ? 'dialog *' : TAKES_KEYS)) return;
      event.preventDefault();
      action(event);
    };
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  });
}
