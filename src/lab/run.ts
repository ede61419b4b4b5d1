import { join } from 'node:path';
import { PACKAGE_ROOT } from '../campaign/folder/scenarios';
import { addTally, type Batch, emptyTally, playBatch, type Tally } from './tally';
import type { Experiment, Table } from './trial';

/** A batch takes about this long: little is spent on messages, and no job idles for long at the end. */
const BATCH_MS = 100;

/** Plays games 1 to `games` of every trial, `jobs` at a time. The clock decides only how they are batched. */
export async function runExperiment(
  experiment: Experiment,
  tables: readonly Table[],
  games: number,
  jobs: number,
  onProgress: (games: number) => void,
): Promise<Tally[]> {
  const totals = tables.map(({ lab }) => emptyTally(lab));
  let next = 1;

  const work = async (play: (batch: Batch) => Tally[] | Promise<Tally[]>): Promise<void> => {
    for (let size = 1; next <= games; ) {
      const batch = { first: next, count: Math.min(size, Math.ceil((games - next + 1) / jobs)) };
      next += batch.count;
      const began = performance.now();
      for (const [index, tally] of (await play(batch)).entries()) addTally(totals[index], tally);
      size = Math.ceil(batch.count * Math.min(4, BATCH_MS / (performance.now() - began)));
      onProgress(batch.count);
    }
  };

  const threads = Math.min(jobs, games);
  if (threads === 1) {
    await work((batch) => playBatch(experiment, tables, batch));
    return totals;
  }
  const { Piscina } = await import('piscina');
  const pool = new Piscina<Batch, Tally[]>({
    filename: join(PACKAGE_ROOT, 'dist/worker.js'),
    name: 'play',
    workerData: experiment,
    minThreads: threads,
    maxThreads: threads,
  });
  try {
    await Promise.all(Array.from({ length: threads }, () => work((batch) => pool.run(batch))));
  } finally {
    await pool.destroy();
  }
  return totals;
}
