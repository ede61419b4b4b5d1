// Measures each bot against the next weaker one, on random maps that the bots were not tuned on.
// Usage: node scripts/lab/strength.mjs [MAPS] [GAMES A MAP] [OPPONENT]
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { randomMap } from './random-map.mjs';

const [maps = 30, games = 2, opponent = 'doctrine'] = process.argv.slice(2);
const bin = fileURLToPath(new URL('../../bin/coin.js', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'coin-'));

/** Trials in which one side's doctrine gives way to another bot, while the other side plays `opponent`. */
function comparisons(dir, side, other) {
  const args = ['simulate', dir, '--json', '--games', games, `--${side}`, 'doctrine', `--${other}`, opponent];
  const variants = ['--compare', `${side}=random`, '--compare', `${side}=search`];
  return JSON.parse(execFileSync(process.execPath, [bin, ...args, ...variants])).comparisons;
}

/** Games on one map are alike, so the interval is taken over the maps' means. */
function interval(values) {
  const mean = values.reduce((a, b) => a + b) / values.length;
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1);
  return `${mean.toFixed(1)} ± ${(2 * Math.sqrt(variance / values.length)).toFixed(1)}`;
}

const dirs = Array.from({ length: Number(maps) }, (_, index) => {
  const dir = join(scratch, String(index));
  const { campaign, state } = randomMap(`unseen-${index}`);
  mkdirSync(join(dir, 'turn-01'), { recursive: true });
  writeFileSync(join(dir, 'campaign.yaml'), JSON.stringify(campaign));
  writeFileSync(join(dir, 'turn-01/state.yaml'), JSON.stringify(state));
  return dir;
});

console.log(
  '| Side | Step | Score, points in 100 | Last meter | Better | Same | Worse |\n|---|---|---|---|---|---|---|',
);
for (const [side, other, ours] of [
  ['red', 'orange', 1],
  ['orange', 'red', -1],
]) {
  const results = dirs.map((dir) => comparisons(dir, side, other));
  for (const [index, step, upwards] of [
    [0, 'random to doctrine', -1],
    [1, 'doctrine to search', 1],
  ]) {
    const differences = results.map((result) => result[index].difference);
    const counts = ['better', 'same', 'worse'].map((key) => differences.reduce((sum, each) => sum + each[key], 0));
    const score = interval(differences.map((each) => 100 * ours * upwards * each.score.value));
    const meter = interval(differences.map((each) => upwards * each.gauge.value));
    const cells = [side.toUpperCase(), step, score, meter, ...(ours === upwards ? counts : counts.toReversed())];
    console.log(`| ${cells.join(' | ')} |`);
  }
}
rmSync(scratch, { recursive: true });
