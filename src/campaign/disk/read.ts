import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { BadInput, refuse } from '../bad-input';
import { Source } from '../source';

const LARGEST_KB = 256;

/** A path as messages show it. */
export function shownPath(path: string): string {
  return relative(process.cwd(), path) || '.';
}

export function loadSource(path: string): Source {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) refuse(stats ? 'This is not a file.' : 'There is no such file.', shownPath(path));
  if (stats.size > LARGEST_KB * 1024) {
    const message = `This file has ${Math.ceil(stats.size / 1024)} KB; the limit is ${LARGEST_KB} KB. Check that it is the right file.`;
    throw new BadInput([{ file: shownPath(path), line: 1, column: 1, message }]);
  }
  return new Source(shownPath(path), legacyHookDecode(readFileSync(path)));
}

/** The names in a folder, in the same order everywhere. A folder that is not there has none. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes(errorCode(error) ?? '')) return [];
    throw error;
  }
}

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Those of `names` that are the YAML file `stem`, in any letter case and with either ending. */
export function yamlNames(names: readonly string[], stem: string): string[] {
  return names.filter((name) => /^(.*)\.ya?ml$/i.exec(name)?.[1].toLowerCase() === stem);
}

/** The highest number in superseded/. A folder that a killed command left empty does not count. */
export function lastSuperseded(dir: string): number {
  const root = join(dir, 'superseded');
  const holdsFiles = (name: string): boolean =>
    namesIn(join(root, name)).some((turn) => namesIn(join(root, name, turn)).length > 0);
  return Math.max(
    0,
    ...namesIn(root)
      .filter(holdsFiles)
      .map((name) => Number.parseInt(name, 10) || 0),
  );
}
