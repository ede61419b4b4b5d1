import type { Names } from '../../../core/names';
import type { Path, Problems } from '../../../core/problems';
import type { Named } from '../model';

/** The entries of a mapping whose keys name things, each with its path. A thing may be named only once. */
export function keyed<Thing extends Named, Value>(
  names: Names<Thing>,
  written: Readonly<Record<string, Value>> | undefined,
  at: Path,
  problems: Problems,
): [Thing, Value, Path][] {
  const entries: [Thing, Value, Path][] = [];
  for (const [key, value] of Object.entries(written ?? {})) {
    const path = [...at, key];
    const thing = names.get(key, path, problems);
    if (entries.some(([earlier]) => earlier === thing)) {
      problems.add(path, `${thing?.id} is named twice here. Join the two entries.`);
    } else if (thing) entries.push([thing, value, path]);
  }
  return entries;
}

/** The things that a list names. `objection` says why one of them may not stand there. */
export function each<Thing>(
  names: Names<Thing>,
  written: readonly string[] | undefined,
  at: Path,
  problems: Problems,
  objection?: (thing: Thing) => string | false,
): Thing[] {
  return (written ?? []).flatMap((text, index) => {
    const thing = names.get(text, [...at, index], problems);
    const message = thing && objection?.(thing);
    if (message) problems.add([...at, index], message);
    return thing && !message ? [thing] : [];
  });
}
