import { fold } from '../../../core/names';
import type { Path, Problems } from '../../../core/problems';
import { quoted } from '../../../core/words';
import { cellId } from '../forces';

/** Finds what a word names, or reports that it names nothing. `Names` is one. */
export interface Finder<Thing> {
  get(text: string, path: Path, problems: Problems): Thing | undefined;
}

export function asCellId(text: string): string | undefined {
  const digits = /^g ?([1-9]\d?)$/.exec(fold(text))?.[1];
  return digits && cellId(Number(digits));
}

/** Any well-formed id will do: whether that cell is on the map is part of the game. */
export const cellIds: Finder<{ id: string }> = {
  get(text, path, problems) {
    const id = asCellId(text);
    if (!id) problems.add(path, `There is no cell ${quoted(text)}. Cells are G1, G2 and so on, up to G99.`);
    return id ? { id } : undefined;
  },
};

/** The entries of a map whose keys name things, none of them twice. */
export function namedEntries<Thing extends { id: string }, Value>(
  written: Readonly<Record<string, Value>> | undefined,
  finder: Finder<Thing>,
  at: Path,
  problems: Problems,
): [thing: Thing, value: Value, path: Path][] {
  const seen = new Set<string>();
  return Object.entries(written ?? {}).flatMap(([key, value]): [Thing, Value, Path][] => {
    const path = [...at, key];
    const thing = finder.get(key, path, problems);
    if (!thing) return [];
    if (seen.has(thing.id)) problems.add(path, `${thing.id} is listed twice. Keep one entry.`);
    seen.add(thing.id);
    return [[thing, value, path]];
  });
}

/** The things that a list names, with the place of each. */
export function namedItems<Thing>(
  written: readonly string[] | undefined,
  finder: Finder<Thing>,
  at: Path,
  problems: Problems,
): { value: Thing; path: Path }[] {
  return (written ?? []).flatMap((text, index) => {
    const path = [...at, index];
    const value = finder.get(text, path, problems);
    return value ? [{ value, path }] : [];
  });
}
