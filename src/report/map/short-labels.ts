import { clipped, widthOf } from './lettering';

/** Shortens labels to the width `most`, in such a way that no two become alike. */
export function shortLabels(labels: readonly string[], size: number, most: number): Map<string, string> {
  const short = new Map<string, string>();
  const settle = (group: readonly string[], skipped: number): void => {
    const alike = new Map<string, string[]>();
    for (const label of group) {
      const text = abbreviated(skipped > 0 ? `…${[...label].slice(skipped).join('')}` : label, size, most);
      alike.set(text, [...(alike.get(text) ?? []), label]);
    }
    for (const [text, same] of alike) {
      const shared = same.length > 1 ? sharedStart(same) : 0;
      if (shared > skipped) settle(same, shared);
      else for (const label of same) short.set(label, text);
    }
  };
  settle([...new Set(labels)], 0);
  return short;
}

/** Of several words the longest lose letters first, and numbers never do: "2nd-Company-A" becomes "2nd-Co-A". */
function abbreviated(label: string, size: number, most: number): string {
  let text = label;
  while (widthOf(text, size) > most && /[\s_-]/.test(text)) {
    const [longest] = [...text.matchAll(/(?<!\p{N})\p{L}{2,}/gu)].sort((a, b) => b[0].length - a[0].length);
    if (!longest) break;
    text = text.slice(0, longest.index) + longest[0].replace(/.$/u, '') + text.slice(longest.index + longest[0].length);
  }
  return clipped(text, size, most);
}

/** How many letters they all begin with. */
function sharedStart(labels: readonly string[]): number {
  const [first, ...others] = labels.map((label) => [...label]);
  const differs = first.findIndex((letter, at) => others.some((other) => other[at] !== letter));
  return differs < 0 ? first.length : differs;
}
