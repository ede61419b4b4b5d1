import { useLayoutEffect, useState } from 'preact/hooks';

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

function current(): string[] {
  return location.hash.slice(1).split('/').map(decoded);
}

export function addressOf(...parts: (string | undefined)[]): string {
  return `#${parts.flatMap((part) => (part ? encodeURIComponent(part) : [])).join('/')}`;
}

/** Shows another view, in such a way that Back returns to this one. */
export function go(address: string): void {
  if (address === location.hash) return;
  history.pushState(null, '', address);
  // At once, so that a second key press already starts from the new view.
  dispatchEvent(new Event('hashchange'));
}

/** The parts of `#turn-12/phase-4/karsu-city`. */
export function useAddress(): string[] {
  const [parts, setParts] = useState(current);
  useLayoutEffect(() => {
    const update = (): void => setParts(current());
    addEventListener('hashchange', update);
    return () => removeEventListener('hashchange', update);
  }, []);
  return parts;
}
