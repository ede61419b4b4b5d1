import { AT_KEY, type Path, type Problems } from './problems';
import { quoted } from './words';

/** Finds what a word names, or reports that it names nothing. `Names` is one. A thing is always the same value. */
export interface Finder<Thing> {
  get(text: string, path: Path, problems: Problems): Thing | undefined;
}

/** The entries of a mapping whose keys name things. A key that is unknown, or names a thing again, is left out. */
export function namedEntries<Thing, Value>(
  finder: Finder<Thing>,
  written: Readonly<Record<string, Value>> | undefined,
  at: Path,
  problems: Problems,
): [thing: Thing, value: Value, path: Path][] {
  const seen = new Set<Thing>();
  return Object.entries(written ?? {}).flatMap(([key, value]): [Thing, Value, Path][] => {
    const path = [...at, key];
    const thing = finder.get(key, [...path, AT_KEY], problems);
    if (thing === undefined) return [];
    if (seen.size < seen.add(thing).size) return [[thing, value, path]];
    problems.add([...path, AT_KEY], `${quoted(key)} is listed twice. Keep one entry.`);
    return [];
  });
}

/** The things that a list names, each with its path. An unknown name is left out. */
export function namedItems<Thing>(
  finder: Finder<Thing>,
  written: readonly string[] | undefined,
  at: Path,
  problems: Problems,
): [thing: Thing, path: Path][] {
  return (written ?? []).flatMap((text, index): [Thing, Path][] => {
    const path = [...at, index];
    const thing = finder.get(text, path, problems);
    return thing === undefined ? [] : [[thing, path]];
  });
}

/** A value from umpire.yaml, with its place there in case it is refused. */
export interface Entered<Value> {
  value: Value;
  path: Path;
}

export type Entries<Value> = ReadonlyMap<string, Entered<Value>>;
