import { listed } from './words';

/** How coin settles a point that a rulebook leaves open. The text comes from docs/ID-rulings.md. */
export interface Ruling {
  id: string;
  subject: string;
  text: string;
  /** The house rules that bear on it. One with a `length` sets the number that stands `at` that place in the text. */
  marks?: { rule: string; at: number; length: number }[];
}

/**
 * " (ruling D6)", to stand before a sentence's full stop. A system narrows `Id` to its own rulings.
 * One that did not come into play is passed as `false`; with none, there is no text.
 */
export function citation<Id extends string>(...rulings: (Id | false | undefined)[]): string {
  const ids = rulings.filter((id) => typeof id === 'string');
  return ids.length === 0 ? '' : ` (${ids.length === 1 ? 'ruling' : 'rulings'} ${listed(ids)})`;
}

/** Finds what `citation` wrote. Its one group holds the ids, with the words between them. */
export const CITATION = /\(rulings? ([\w-]+(?:(?:, | and )[\w-]+)*)\)/g;

export function citedIn(text: string): string[] {
  return [...text.matchAll(CITATION)].flatMap(([, ids]) => ids.split(/, | and /));
}

/** For posts, whose readers have no table of rulings at hand. */
export function withoutCitations(text: string): string {
  return text.replace(new RegExp(` ${CITATION.source}`, 'g'), '');
}
