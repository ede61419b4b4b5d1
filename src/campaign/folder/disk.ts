import { lstatSync, mkdirSync, renameSync, rmdirSync, unlinkSync, type WriteFileOptions, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { refuse } from '../../core/problems';
import { displayPath, errorCode, namesIn, retryWhileHeld } from './read';

/** What Windows answers when a file that another program holds is renamed or removed. */
const HELD = ['EPERM', 'EBUSY', 'EACCES'];

export function refuseLink(path: string): never {
  return refuse(
    'This is a link, which could lead to a secret or outside the campaign. Put the file or folder itself here.',
    displayPath(path),
  );
}

/** Resolves a path within `dir`. It refuses one that passes through a link, since anyone can commit a link. */
export function withoutLinks(dir: string, path: string): string {
  let full = dir;
  for (const part of path.split('/')) {
    full = join(full, part);
    const stats = lstatSync(full, { throwIfNoEntry: false });
    if (!stats) break;
    if (stats.isSymbolicLink()) refuseLink(full);
  }
  return join(dir, path);
}

/** `held` is the path that is named if another program is in the way. */
export function rename(from: string, to: string, held: string): void {
  retryWhileHeld(held, () => renameSync(from, to), HELD);
}

/**
 * Removes a file or a folder, if it is there. It avoids `rmSync`, which under Node 23.0 to 24.13.0 on Windows silently
 * does nothing in a path that has a letter such as ö.
 */
export function remove(path: string): void {
  try {
    const isFolder = lstatSync(path, { throwIfNoEntry: false })?.isDirectory();
    if (isFolder === undefined) return;
    if (isFolder) for (const name of namesIn(path)) remove(join(path, name));
    retryWhileHeld(path, () => (isFolder ? rmdirSync(path) : unlinkSync(path)), [...HELD, 'ENOTEMPTY']);
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') throw error;
  }
}

/** Writes a file outside a transaction. If that fails, as on a full disk, the former file is still whole. */
export function writeAtomically(path: string, content: string | Uint8Array, options?: WriteFileOptions): void {
  const temporary = `${path}.${process.pid}.new`;
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(temporary, content, options);
    rename(temporary, path, path);
  } catch (error) {
    remove(temporary);
    throw Object.assign(error as Error, { path });
  }
}
