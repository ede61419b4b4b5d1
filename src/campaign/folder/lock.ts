import { statSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join, resolve } from 'node:path';
import { refuse } from '../../core/problems';
import { remove } from './disk';
import { bytesOf, displayPath, errorCode, exists, isReadOnly, namesIn, sleep } from './read';

const TIMEOUT_MS = 15_000;
/** A lock older than this is stale: its process id has been reused by another program. */
const LONGEST_HOLD_MS = 300_000;

const held = new Set<string>();

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

/** The lock of another coin that runs on this computer. Locks of killed ones are cleared. */
function otherLockIn(dir: string): string | undefined {
  for (const name of namesIn(dir)) {
    const pid = Number(/^\.lock-([1-9]\d{0,8})$/.exec(name)?.[1]);
    if (!pid || pid === process.pid) continue;
    const path = join(dir, name);
    try {
      const age = Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0);
      if (!isRunning(pid)) remove(path);
      else if (age < LONGEST_HOLD_MS && String(bytesOf(path)) === hostname()) return path;
    } catch (error) {
      // Windows denies access to a file while it is being deleted.
      if (errorCode(error) === 'EPERM') return path;
      throw error;
    }
  }
  return undefined;
}

/**
 * Takes the campaign's lock, and returns the function that releases it. Each process writes its own lock file and then
 * looks for others, so a killed process blocks nobody.
 */
export function lock(dir: string): () => void {
  const own = resolve(dir, `.lock-${process.pid}`);
  if (held.has(own)) return () => undefined;
  const release = (): void => {
    held.delete(own);
    remove(own);
  };
  for (const deadline = Date.now() + TIMEOUT_MS; ; sleep(10 + Math.random() * 60)) {
    try {
      if (exists(own)) release();
      writeFileSync(own, hostname(), { flag: 'wx' });
    } catch (error) {
      // The folder is read-only. A command that needs to write will fail with its own error.
      if (isReadOnly(error)) return () => undefined;
      throw error;
    }
    held.add(own);
    const rival = otherLockIn(dir);
    if (!rival) return release;
    release();
    if (Date.now() > deadline) {
      refuse(
        'Another coin is changing this campaign. Let it finish, or delete this file if none is.',
        displayPath(rival),
      );
    }
  }
}

export function withLock<Value>(dir: string, work: () => Value): Value {
  const release = lock(dir);
  try {
    return work();
  } finally {
    release();
  }
}
