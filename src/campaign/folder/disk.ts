import { lstatSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { refuse } from '../../core/problems';
import { displayPath, errorCode } from './read';

const TIMEOUT_MS = 4000;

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

export function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/** On Windows a virus scanner, an indexer or a viewer holds a file for a moment, and renaming fails meanwhile. */
export function rename(from: string, to: string, held: string): void {
  for (let pause = 5; ; pause *= 2) {
    try {
      renameSync(from, to);
      return;
    } catch (error) {
      if (!['EPERM', 'EBUSY', 'EACCES'].includes(errorCode(error) ?? '')) throw error;
    }
    if (pause > TIMEOUT_MS / 2) {
      const message = 'Another program holds this file. Close it there, then run the command again; nothing is lost.';
      refuse(message, displayPath(held));
    }
    sleep(pause);
  }
}
