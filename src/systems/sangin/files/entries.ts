import type { Names } from '../../../core/names';
import type { Path, Problems } from '../../../core/problems';

/** The entries of a mapping by the id that each key stands for. A key that is unknown or repeats is left out. */
export function byId<Value>(
  written: Record<string, Value> | undefined,
  at: Path,
  idOf: (key: string, path: Path) => string | undefined,
  problems: Problems,
): Map<string, { value: Value; path: Path }> {
  const entries = new Map<string, { value: Value; path: Path }>();
  for (const [key, value] of Object.entries(written ?? {})) {
    const path = [...at, key];
    const id = idOf(key, path);
    if (id === undefined) continue;
    if (entries.has(id)) problems.add(path, `${id} is listed twice. Keep one entry.`);
    else entries.set(id, { value, path });
  }
  return entries;
}

export function named<Value>(
  written: Record<string, Value> | undefined,
  at: Path,
  names: Names<string>,
  problems: Problems,
): Map<string, { value: Value; path: Path }> {
  return byId(written, at, (key, path) => names.get(key, path, problems), problems);
}
