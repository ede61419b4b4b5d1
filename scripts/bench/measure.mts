// Times whole processes against `node -e 0`.
import { type SpawnSyncReturns, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { nodeAt } from '../tools';

export const NODE = process.env.BENCH_NODE ?? nodeAt('24');
export const scratch = mkdtempSync(join(tmpdir(), 'coin-bench-'));

export const BIN = resolve('bin/coin.js');
const PEAK = resolve('scripts/bench/peak.cjs');
// Where it is set, it adds more to every start of Node than the start itself takes.
const { NODE_EXTRA_CA_CERTS, ...inherited } = process.env;
export const env = { ...inherited, XDG_CACHE_HOME: join(scratch, 'cache'), PEAK_FILE: join(scratch, 'peak') };

type Run = SpawnSyncReturns<string> & { ms: number };

function node(cwd: string, args: readonly string[]): Run {
  const start = performance.now();
  const result = spawnSync(NODE, args, { cwd, env, encoding: 'utf8', maxBuffer: 2 ** 28 });
  return { ...result, ms: performance.now() - start };
}

function succeeded(run: Run): Run {
  if (run.status !== 0) throw new Error(`coin ended with ${run.status}: ${run.stderr}${run.stdout}`.trim());
  return run;
}

export const tryCoin = (cwd: string, ...args: string[]): Run => node(cwd, [BIN, ...args]);
export const coin = (cwd: string, ...args: string[]): Run => succeeded(tryCoin(cwd, ...args));

export const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

export interface Measurement {
  ms: number;
  /** The time of `node -e 0`, run in between. */
  startMs: number;
  megabytes: number;
  stdout: string;
}

/** `folder` runs untimed before each run. The first run is untimed too: it gives the memory and fills the code cache. */
export function measure(folder: () => string, args: readonly string[], runs: number): Measurement {
  const first = folder();
  // A coordinator's cache holds the code that their own campaign runs, and not that of the row before.
  rmSync(env.XDG_CACHE_HOME, { recursive: true, force: true });
  const { stdout } = succeeded(node(first, ['-r', PEAK, BIN, ...args]));
  const starts: number[] = [];
  const times: number[] = [];
  for (let run = 0; run < runs; run++) {
    const cwd = folder();
    starts.push(node(cwd, ['-e', '0']).ms, node(cwd, ['-e', '0']).ms);
    times.push(coin(cwd, ...args).ms);
  }
  const megabytes = Number(readFileSync(env.PEAK_FILE, 'utf8')) / 1024;
  return { ms: median(times), startMs: median(starts), megabytes, stdout };
}
