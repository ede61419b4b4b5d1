import { workerData } from 'node:worker_threads';
import { type Experiment, prepareArena } from './arena';
import { type Batch, playBatch, type Tally } from './tally';

const experiment: Experiment = workerData;
const arenas = Promise.all(experiment.variants.map(prepareArena));

export async function play(batch: Batch): Promise<Tally[]> {
  return playBatch(experiment, await arenas, batch);
}
