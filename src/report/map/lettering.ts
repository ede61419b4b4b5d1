import { groupBy } from '../../core/collections';
import { escapeXml, px } from '../svg';

/** Widths of the printable ASCII characters in DejaVu Sans Bold, in twentieths of the type size, in base 36. */
const ASCII_WIDTHS = '79ahekh699ah8887eeeeeeeeee88hhhckfffheegh77fdkhhfhfeegfmfef979haadecee9ee77d7leeeeacaediddce7eh';
const WIDTHS = Array.from(ASCII_WIDTHS, (digit) => Number.parseInt(digit, 36));
const WIDE_CYRILLIC = 'ЖШЩЮМЫФЉЊжшщюмыфљњ';

/** Outside ASCII it is an estimate that errs on the wide side. */
function letterWidth(text: string, index: number): number {
  const code = text.charCodeAt(index);
  if (code < 127) return WIDTHS[code - 32] ?? 7;
  if (WIDE_CYRILLIC.includes(text[index])) return code < 0x430 ? 25 : 21;
  if (code >= 0x2000) return 21;
  return text[index] === text[index].toUpperCase() ? 17 : 14;
}

/** How wide bold text is. */
export function widthOf(text: string, size: number): number {
  let width = 0;
  for (let index = 0; index < text.length; index++)
    width += WIDTHS[text.charCodeAt(index) - 32] ?? letterWidth(text, index);
  return (width * size) / 20;
}

/** The text, cut short with an ellipsis if it is wider than `most`. */
export function truncate(text: string, size: number, most: number): string {
  if (widthOf(text, size) <= most) return text;
  return `${startThatFits(text, size, most - size).trimEnd()}…`;
}

function startThatFits(text: string, size: number, most: number): string {
  let end = 0;
  for (let width = 0; end < text.length; end++) {
    width += letterWidth(text, end);
    if (end > 0 && (width * size) / 20 > most) break;
  }
  // Never split a surrogate pair.
  if ((text.codePointAt(end - 1) ?? 0) > 0xffff) end += end > 1 ? -1 : 1;
  return text.slice(0, end);
}

/** Breaks text between words, after a hyphen, or else within a word. What exceeds `mostLines` is cut short. */
export function wrapText(text: string, size: number, most: number, mostLines: number): string[] {
  const lines: string[] = [];
  let rest = text.trim();
  while (lines.length < mostLines - 1 && widthOf(rest, size) > most) {
    const start = startThatFits(rest, size, most);
    const end = Math.max(rest.lastIndexOf(' ', start.length), start.lastIndexOf('-')) + 1 || start.length;
    lines.push(rest.slice(0, end).trimEnd());
    rest = rest.slice(end).trimStart();
  }
  return [...lines, truncate(rest, size, most)];
}

/** Bold and centred unless `attributes` say otherwise. */
export function label(x: number, y: number, size: number, text: string, attributes = ''): string {
  return `<text x="${Math.round(x)}" y="${Math.round(y)}" font-size="${px(size)}"${attributes}>${escapeXml(text)}</text>`;
}

/** A label made smaller, by up to a third, and then shorter, until it is no wider than `most`. */
export function fittedLabel(x: number, y: number, size: number, most: number, text: string, attributes = ''): string {
  if (widthOf(text, size) < most) return label(x, y, size, text, attributes);
  const fitted = Math.max(size * 0.66, Math.min(size, (most - 0.1) / widthOf(text, 1)));
  return label(x, y, fitted, truncate(text, fitted, most), attributes);
}

export const LEFT = ' text-anchor="start"';
export const RIGHT = ' text-anchor="end"';
export const PLAIN = ' font-weight="normal"';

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
  // Labels that differ in two places can end alike. They get the letters where they first differ, or else a number.
  const alike = (): string[][] =>
    [...groupBy([...short.keys()], (label) => short.get(label)).values()].filter((same) => same.length > 1);
  for (const same of alike()) {
    const start = sharedStart(same);
    for (const label of same) {
      const tries = [3, 2, 1].map((count) => [...label].slice(start, start + count).join('') + short.get(label));
      short.set(label, tries.find((text) => widthOf(text, size) <= most) ?? truncate(label, size, most));
    }
  }
  for (const [index, label] of alike().flat().entries()) {
    const number = `#${index + 1}`;
    short.set(label, truncate(label, size, most - widthOf(number, size)) + number);
  }
  return short;
}

/** Of several words the longest lose letters first, and numbers never do: "2nd-Company-A" becomes "2nd-Co-A". */
function abbreviated(label: string, size: number, most: number): string {
  let text = label;
  while (widthOf(text, size) > most && /[\s_-]/.test(text)) {
    const [longest] = [...text.matchAll(/\p{N}\p{L}*|(\p{L}{2,})/gu)]
      .filter(([, word]) => word)
      .sort((a, b) => b[0].length - a[0].length);
    if (!longest) break;
    text = text.slice(0, longest.index) + longest[0].replace(/.$/u, '') + text.slice(longest.index + longest[0].length);
  }
  return truncate(text, size, most);
}

/** How many letters they all begin with. */
function sharedStart(labels: readonly string[]): number {
  const [first, ...others] = labels.map((label) => [...label]);
  const differs = first.findIndex((letter, at) => others.some((other) => other[at] !== letter));
  return differs < 0 ? first.length : differs;
}
