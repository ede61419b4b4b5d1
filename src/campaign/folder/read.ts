import {
  closeSync,
  type Dirent,
  existsSync,
  fstatSync,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
} from 'node:fs';
import { join, relative } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { BadInput, refuse } from '../../core/problems';
import { Source } from '../../input/source';

const HELD_FILE_TIMEOUT_MS = 4000;
const LARGEST_KB = 256;
/** A state may hold a line for each pair of pieces. */
export const LARGEST_STATE_KB = 8192;

/** A path as messages show it. */
export function displayPath(path: string): string {
  return relative(process.cwd(), path) || '.';
}

/** A word for a suggested command. PowerShell and POSIX shells differ only on an apostrophe beside `$` or `"`. */
export function shellWord(word: string): string {
  if (/^[\p{L}\p{N}_.:/=+-]+$/u.test(word)) return word;
  if (!/["$`!]|\\($|\\)/.test(word)) return `"${word}"`;
  return `'${word.replaceAll("'", process.platform === 'win32' ? "''" : "'\\''")}'`;
}

export function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/** On Windows a virus scanner, an indexer or a viewer holds a file for a moment. `codes` are the errors that say so. */
export function retryWhileHeld<Value>(path: string, work: () => Value, codes = ['EBUSY']): Value {
  for (let pause = 5; ; pause *= 2) {
    try {
      return work();
    } catch (error) {
      if (!codes.includes(errorCode(error) ?? '')) throw error;
    }
    if (pause > HELD_FILE_TIMEOUT_MS / 2) {
      const message = 'Another program holds this file. Close it there, then run the command again; nothing is lost.';
      refuse(message, displayPath(path));
    }
    sleep(pause);
  }
}

export function readBytes(path: string): Buffer {
  return retryWhileHeld(path, () => readFileSync(path));
}

const MOST_RECENT = 32;
const recentSources = new Map<string, { text: string; source: Source }>();

/** A dialogue opens the campaign again for every answer. A file that has not changed since is not parsed again. */
function sourceOf(name: string, text: string): Source {
  const recent = recentSources.get(name);
  const source = recent?.text === text ? recent.source : new Source(name, text);
  recentSources.delete(name);
  recentSources.set(name, { text, source });
  const [oldest] = recentSources.keys();
  if (recentSources.size > MOST_RECENT) recentSources.delete(oldest);
  return source;
}

/** Reads at most one byte more than a file may have, so that a file of any size, or an endless pipe, is soon refused. */
export function loadSource(path: string, largestKb = LARGEST_KB, name = displayPath(path)): Source {
  const descriptor = retryWhileHeld(path, () => openSync(path, 'r'));
  const largest = largestKb * 1024;
  try {
    const buffer = Buffer.allocUnsafe(Math.min(fstatSync(descriptor).size || largest, largest) + 1);
    let length = 0;
    for (let read = 1; read > 0; length += read)
      read = readSync(descriptor, buffer, length, buffer.length - length, null);
    if (length <= largest) return sourceOf(name, legacyHookDecode(buffer.subarray(0, length)));
  } catch (error) {
    throw Object.assign(error as Error, { path });
  } finally {
    closeSync(descriptor);
  }
  const message = `This file is too large: the limit is ${largestKb} KB. Check that it is the right file.`;
  throw new BadInput([{ file: name, line: 1, column: 1, message }]);
}

export function exists(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

/** What a plain file holds. A link is not followed, since it may have come with someone else's commit. */
export function bytesOf(path: string): Buffer | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false })?.isFile() ? readBytes(path) : undefined;
  } catch (error) {
    // Another coin may have just removed it, as it does its lock.
    if (['ENOENT', 'ENOTDIR'].includes(errorCode(error) ?? '')) return undefined;
    throw error;
  }
}

/** What is in a folder, in the same order everywhere. A folder that is not there has nothing. */
export function entriesIn(folder: string): Dirent[] {
  // Folders are often absent, and checking is faster than catching an error.
  if (!existsSync(folder)) return [];
  try {
    return readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes(errorCode(error) ?? '')) return [];
    throw error;
  }
}

export function namesIn(folder: string): string[] {
  return entriesIn(folder).map(({ name }) => name);
}

/** The paths, within `dir`, of the plain files at any depth below `folder`. */
export function filesBelow(dir: string, folder: string): string[] {
  return entriesIn(join(dir, folder)).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    return entry.isDirectory() ? filesBelow(dir, path) : entry.isFile() ? [path] : [];
  });
}

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

export function isReadOnly(error: unknown): boolean {
  return ['EACCES', 'EROFS', 'EPERM'].includes(errorCode(error) ?? '');
}

/** Those of `names` that are the YAML file `stem`, in any letter case and with either ending. */
export function yamlNames(names: readonly string[], stem: string): string[] {
  const [long, short] = [`${stem}.yaml`, `${stem}.yml`];
  return names.filter((name) => name.toLowerCase() === long || name.toLowerCase() === short);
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

/** The folders in superseded/ that hold earlier attempts at a turn, newest first. `folder` is that turn's own. */
export function supersededCopies(dir: string, folder: string): string[] {
  return namesIn(join(dir, 'superseded'))
    .sort((a, b) => Number.parseInt(b, 10) - Number.parseInt(a, 10))
    .map((name) => `superseded/${name}/${folder}`)
    .filter((path) => exists(join(dir, path)));
}
