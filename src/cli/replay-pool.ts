import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Campaign } from '../campaign/folder/campaign';
import { findCampaign } from '../campaign/folder/find';
import { withheldNotice, withheldTurns } from '../campaign/folder/hidden';
import { displayPath } from '../campaign/folder/read';
import { PACKAGE_ROOT } from '../campaign/folder/scenarios';
import { replayCampaign } from '../campaign/history/check';
import { type ErrorExit, exitFor } from './error-exit';
import type { Progress } from './terminal';

export interface ReplayResult {
  dir: string;
  turns: number;
  /** The turns that cannot be checked without secret files, and a sentence that says so. */
  unchecked?: { turns: number[]; notice: string };
  error?: ErrorExit;
}

/** With fewer campaigns than this, starting a thread costs more than it saves. */
const CAMPAIGNS_PER_THREAD = 40;
/** Each takes about 70 MB. */
const MOST_THREADS = 3;
/** A worker has its next campaigns at hand while this thread is busy with one of its own. */
const QUEUED_PER_WORKER = 3;

/** Also the task of the worker threads. */
export async function replayOne(dir: string): Promise<ReplayResult> {
  try {
    const campaign = await Campaign.open(findCampaign(dir));
    const turns = replayCampaign(campaign);
    const notice = withheldNotice(campaign);
    return { dir: displayPath(dir), turns, ...(notice && { unchecked: { turns: withheldTurns(campaign), notice } }) };
  } catch (error) {
    return { dir: displayPath(dir), turns: 0, error: exitFor(error) };
  }
}

/** In the order of `dirs`. Many campaigns are shared between this thread and a pool. */
export async function replayAll(dirs: readonly string[], progress: Progress): Promise<ReplayResult[]> {
  const results: ReplayResult[] = [];
  let next = 0;
  const work = async (replay: (dir: string) => Promise<ReplayResult>): Promise<void> => {
    for (let index = next++; index < dirs.length; index = next++) {
      results[index] = await replay(dirs[index]);
      progress.advance(1);
      await new Promise(setImmediate);
    }
  };
  const workers = Math.min(availableParallelism(), MOST_THREADS, Math.floor(dirs.length / CAMPAIGNS_PER_THREAD)) - 1;
  if (workers < 1) {
    await work(replayOne);
    return results;
  }
  const { Piscina } = await import('piscina');
  const pool = new Piscina<string, ReplayResult>({
    filename: join(PACKAGE_ROOT, 'dist/replay-pool.js'),
    name: 'replayOne',
    minThreads: workers,
    maxThreads: workers,
    concurrentTasksPerWorker: QUEUED_PER_WORKER,
  });
  try {
    const lanes = Array.from({ length: workers * QUEUED_PER_WORKER }, () => work((dir) => pool.run(dir)));
    await Promise.all([...lanes, work(replayOne)]);
  } finally {
    await pool.destroy();
  }
  return results;
}
