import { closeSync, openSync, readdirSync, readSync } from 'node:fs';
import { join, relative } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { BadInput } from '../../core/problems';
import { Source } from '../../input/source';

const LARGEST_KB = 256;

/** A path as messages show it. */
export function shownPath(path: string): string {
  return relative(process.cwd(), path) || '.';
}

/** One byte longer than a file may be, so that a file of any size costs one short read. */
const buffer = Buffer.allocUnsafe(LARGEST_KB * 1024 + 1);

export function loadSource(path: string): Source {
  const descriptor = openSync(path, 'r');
  let length = 0;
  try {
    for (let read = 1; read > 0; length += read)
      read = readSync(descriptor, buffer, length, buffer.length - length, null);
  } catch (error) {
    throw Object.assign(error as Error, { path });
  } finally {
    closeSync(descriptor);
  }
  if (length === buffer.length) {
    const message = `This file is too large: the limit is ${LARGEST_KB} KB. Check that it is the right file.`;
    throw new BadInput([{ file: shownPath(path), line: 1, column: 1, message }]);
  }
  return new Source(shownPath(path), legacyHookDecode(buffer.subarray(0, length)));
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
