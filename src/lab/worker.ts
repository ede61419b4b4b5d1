import { workerData } from 'node:worker_threads';
import { type Batch, playBatch, type Tally } from './tally';
import { type Experiment, setTable } from './trial';

const experiment: Experiment = workerData;
const tables = Promise.all(experiment.trials.map(setTable));

export async function play(batch: Batch): Promise<Tally[]> {
  return playBatch(experiment, await tables, batch);
}
