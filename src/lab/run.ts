import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { Piscina } from 'piscina';
import { PACKAGE_ROOT } from '../campaign/folder/scenarios';
import type { Arena, Experiment } from './arena';
import { addTally, type Batch, emptyTally, playBatch, type Tally } from './tally';

/** The target time for a batch: long enough to make messaging cheap, and short enough that no thread idles at the end. */
const BATCH_MS = 100;
/** The JIT is still warming up for this long, so earlier timings are unreliable. */
const WARM_UP_MS = 500;
/** A new thread must load and compile the engine afresh, so it gains only if this much work is left. */
const WORTH_THREADS_MS = 2500;

/**
 * Plays games 1 to `games` of every variant, at most `jobs` at a time. The clock decides only how they are batched and
 * shared out.
 */
export async function runExperiment(
  experiment: Experiment,
  arenas: readonly Arena[],
  games: number,
  jobs: number,
  onProgress: (games: number) => void,
): Promise<Tally[]> {
  const totals = arenas.map(({ lab }) => emptyTally(lab));
  let next = 1;
  let size = 1;
  let msEach = 0;

  /** Takes batches until none is left, or it `isEnough`. */
  const work = async (play: (batch: Batch) => Promise<Tally[]>, isEnough?: () => boolean): Promise<void> => {
    while (next <= games && !isEnough?.()) {
      const batch = { first: next, count: Math.min(size, Math.ceil((games - next + 1) / jobs)) };
      next += batch.count;
      for (const [index, tally] of (await play(batch)).entries()) addTally(totals[index], tally);
      onProgress(batch.count);
    }
  };
  /** Speed is measured on this thread only, since another thread's batch spends most of its time in a queue. */
  const here = (batch: Batch): Promise<Tally[]> => {
    const began = performance.now();
    const tallies = playBatch(experiment, arenas, batch);
    msEach = (performance.now() - began) / batch.count;
    size = Math.ceil(Math.min(4 * batch.count, BATCH_MS / msEach));
    // The pause lets the other threads' results in.
    return setImmediate(tallies);
  };

  const warm = performance.now() + WARM_UP_MS;
  const isWorthThreads = (): boolean => performance.now() > warm && msEach * (games - next + 1) > WORTH_THREADS_MS;
  await work(here, () => jobs > 1 && next < games && isWorthThreads());
  if (next > games) return totals;
  const threads = Math.min(jobs - 1, games - next);
  const pool = await startThreads(experiment, threads);
  try {
    // Each thread has a second batch queued, since this one hands out work only between its own batches.
    const lanes = Math.min(2 * threads, games - next);
    await Promise.all([...Array.from({ length: lanes }, () => work((batch) => pool.run(batch))), work(here)]);
  } finally {
    await pool.destroy();
  }
  return totals;
}

async function startThreads(experiment: Experiment, threads: number): Promise<Piscina<Batch, Tally[]>> {
  const { Piscina } = await import('piscina');
  return new Piscina({
    filename: join(PACKAGE_ROOT, 'dist/worker.js'),
    name: 'play',
    workerData: experiment,
    minThreads: threads,
    maxThreads: threads,
    concurrentTasksPerWorker: 2,
  });
}
