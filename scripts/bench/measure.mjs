// Times whole processes against `node -e 0`.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const BIN = fileURLToPath(new URL('../../bin/coin.js', import.meta.url));
const PEAK = fileURLToPath(new URL('peak.cjs', import.meta.url));
// Where it is set, it adds more to every start of Node than the start itself takes.
const { NODE_EXTRA_CA_CERTS, ...env } = process.env;

export function node(args, cwd, more = {}) {
  const start = performance.now();
  const result = spawnSync(process.execPath, args, {
    cwd,
    env: { ...env, ...more },
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  return { ...result, ms: performance.now() - start };
}

export function coin(cwd, ...args) {
  return succeeded(node([BIN, ...args], cwd), args);
}

function succeeded(result, args) {
  if (result.status !== 0)
    throw new Error(`coin ${args.join(' ')} ended with ${result.status}:\n${result.stderr}${result.stdout}`);
  return result;
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Every run of `node -e 0` so far, in ms. */
export const baselines = [];

/** `prepare` runs untimed before each run and gives the folder to run in. The two kinds of run alternate. */
export function measure(prepare, args, runs, scratch) {
  const [floors, times] = [[], []];
  for (let run = 0; run < runs; run++) {
    const cwd = prepare();
    floors.push(node(['-e', '0']).ms, node(['-e', '0']).ms);
    times.push(coin(cwd, ...args).ms);
  }
  baselines.push(...floors);
  const { stdout } = succeeded(node(['-r', PEAK, BIN, ...args], prepare(), { PEAK_FILE: `${scratch}/peak` }), args);
  const mb = Number(readFileSync(`${scratch}/peak`, 'utf8')) / 1024;
  return { ms: median(times), ratio: median(times) / median(floors), mb, stdout };
}
