import type { Names } from './names';
import { AT_KEY, type Path, type Problems } from './problems';
import { quoted } from './words';

/** Looks up a name, and reports an unknown one. `Names` implements it. A name always gives the identical value. */
export interface Finder<Thing> {
  get(text: string, path: Path, problems: Problems): Thing | undefined;
}

/** Resolves the keys of a mapping as names. An unknown or repeated name is reported and left out. */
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

/** Resolves a list of names, and gives each result with its path. An unknown name is reported and left out. */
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

/** As `namedItems`, without paths or duplicates. */
export function namedList<Thing>(
  finder: Finder<Thing>,
  written: readonly string[] | undefined,
  at: Path,
  problems: Problems,
): Thing[] {
  return [...new Set(namedItems(finder, written, at, problems).map(([thing]) => thing))];
}

/** Resolves an optional name. */
export function namedOptional<Thing>(
  finder: Finder<Thing>,
  text: string | undefined,
  path: Path,
  problems: Problems,
): Thing | undefined {
  return text === undefined ? undefined : finder.get(text, path, problems);
}

/** A value from umpire.yaml, with its place there in case it is refused. */
export interface Located<Value> {
  value: Value;
  path: Path;
}

export type Entries<Value> = ReadonlyMap<string, Located<Value>>;

/** Reads a mapping of umpire.yaml whose keys are names. Entries for which `read` returns undefined are left out. */
export function locatedEntries<Written, Value>(
  finder: Finder<string>,
  written: Readonly<Record<string, Written>> | undefined,
  at: Path,
  problems: Problems,
  read: (entry: Written, path: Path, name: string) => Value | undefined,
): Entries<Value> {
  return new Map(
    namedEntries(finder, written, at, problems).flatMap(([name, entry, path]) => {
      const value = read(entry, path, name);
      return value === undefined ? [] : [[name, { value, path }]];
    }),
  );
}

export interface Named {
  id: string;
  name: string;
}

/** Reads the definitions in a mapping of campaign.yaml, in written order, and adds each to `names`. */
export function readDefinitions<Keys extends { name?: string }, Thing>(
  names: Names<Thing>,
  written: Readonly<Record<string, Keys>> | undefined,
  at: Path,
  problems: Problems,
  make: (named: Named, keys: Keys, path: Path) => Thing,
): Thing[] {
  return Object.entries(written ?? {}).map(([id, keys]) => {
    const path = [...at, id];
    const thing = make({ id, name: keys.name ?? id }, keys, path);
    names.addUnique(id, keys.name, thing, path, problems);
    return thing;
  });
}

/** The key under which a table lists each thing, be that its id or its name. Keys that name nothing are left out. */
export function keysIn<Thing>(names: Pick<Names<Thing>, 'find'>, table: object = {}): Map<Thing, string> {
  return new Map(
    Object.keys(table).flatMap((key) => {
      const thing = names.find(key);
      return thing === undefined ? [] : [[thing, key] as const];
    }),
  );
}

/** The problem of a unit that the campaign has, and its first state lacks. */
export function unplaced(id: string, noun: string): string {
  return `${id} is in campaign.yaml, but has no place at the start. Put it in a ${noun}, or take it out of the campaign.`;
}
