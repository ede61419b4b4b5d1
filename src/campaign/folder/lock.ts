import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { refuse } from '../../core/problems';
import { errorCode, namesIn, shownPath } from './read';

const PATIENCE_MS = 15_000;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

/** The lock of another running process. Locks of killed ones are cleared. */
function rivalIn(dir: string): string | undefined {
  for (const name of namesIn(dir)) {
    const pid = Number(/^\.lock-([1-9]\d{0,8})$/.exec(name)?.[1]);
    if (!pid || pid === process.pid) continue;
    if (isRunning(pid)) return join(dir, name);
    rmSync(join(dir, name), { force: true });
  }
  return undefined;
}

/**
 * Runs `work` while no other coin changes the campaign. Each process announces itself and then looks for others,
 * so a killed one holds nobody up, as a lock that goes stale by age would.
 */
export async function locked<Value>(dir: string, work: () => Promise<Value>): Promise<Value> {
  const own = join(dir, `.lock-${process.pid}`);
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      writeFileSync(own, '', { flag: 'wx' });
    } catch (error) {
      // Nothing can be written here, which `work` will meet if it has anything to write.
      if (['EACCES', 'EROFS', 'EPERM'].includes(errorCode(error) ?? '')) return work();
      if (errorCode(error) !== 'EEXIST') throw error;
    }
    let rival: string | undefined;
    try {
      rival = rivalIn(dir);
      if (!rival) return await work();
    } finally {
      rmSync(own, { force: true });
    }
    if (Date.now() > deadline) {
      refuse(
        'Another coin is changing this campaign. Let it finish, or delete this file if none is.',
        shownPath(rival),
      );
    }
    await new Promise((resume) => setTimeout(resume, 10 + Math.random() * 60));
  }
}
