// Plays one bot against another on random maps that neither was tuned on. Each map is played twice, with the same
// dice and the sides swapped. A bot of another checkout is named as BOT@PATH.
// Usage, from the project's root: node --import tsx scripts/lab/strength.mts BOT OPPONENT [MAPS]
import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { openSeed, SeededDice } from '../../src/core/dice';
import { botOptions } from '../../src/core/lab';
import { IGNORE_PROBLEMS } from '../../src/core/problems';
import { estimate, tenths } from '../../src/lab/format';
import { mean } from '../../src/lab/statistics';
import { coin2 } from '../../src/systems/coin2';
import { lab } from '../../src/systems/coin2/bots/lab';
import type { Orders } from '../../src/systems/coin2/orders/types';
import { enemyOf, SIDES, type Side } from '../../src/systems/coin2/rules/values';
import { type RandomMap, randomMap } from './random-map';

/** A bot with the engine of its own checkout, which reads each position from its file form. */
interface Contestant {
  system: typeof coin2;
  lab: typeof lab;
  bot: string;
  /** CPU time spent on its orders, and how many sets it wrote. */
  microseconds: number;
  turns: number;
}

/** Both are bundled alike, so that their times can be compared. */
async function contestantOf(typed: string): Promise<Contestant> {
  const [bot, checkout = '.'] = typed.split('@');
  const scratch = mkdtempSync(join(tmpdir(), 'coin-'));
  const outfile = join(scratch, 'coin2.cjs');
  buildSync({
    entryPoints: [resolve(checkout, 'src/systems/coin2/index.ts')],
    bundle: true,
    platform: 'node',
    outfile,
  });
  const system: typeof coin2 = createRequire(import.meta.url)(outfile).coin2;
  const theirs = await system.lab?.();
  rmSync(scratch, { recursive: true });
  if (!theirs?.bots.has(bot)) throw new Error(`There is no bot ${typed}.`);
  return { system, lab: theirs, bot, microseconds: 0, turns: 0 };
}

/** Plays one game on this checkout's engine, and returns the winner. */
function play({ campaign, state: opening }: RandomMap, seed: string, players: Record<Side, Contestant>): string {
  const setup = coin2.files.readSetup(campaign, IGNORE_PROBLEMS);
  const state = coin2.files.readState(setup, opening, IGNORE_PROBLEMS);
  const [red, orange] = SIDES.map((side) => {
    const player = players[side];
    const { files } = player.system;
    const own = files.readSetup(campaign, IGNORE_PROBLEMS);
    const options = { ...botOptions(seed, side), predictable: true };
    return () => {
      const position = {
        setup: own,
        state: files.readState(own, coin2.files.writeState(setup, state), IGNORE_PROBLEMS),
      };
      const before = process.cpuUsage();
      const orders = player.lab.bots.get(player.bot)?.orders(position, side, options);
      player.microseconds += process.cpuUsage(before).user;
      player.turns++;
      return orders;
    };
  });
  while (!state.result) {
    const orders = { red: red(), orange: orange() } as Orders;
    lab.advance({ setup, state }, orders, new SeededDice(openSeed(seed, state.turn)), {
      losses: [],
      ordered: [],
      ran: [],
    });
  }
  return state.result.winner;
}

const [first, second, maps = '100'] = process.argv.slice(2);
const [bot, opponent] = [await contestantOf(first), await contestantOf(second)];
const pairs = Array.from({ length: Number(maps) }, (_, index) => {
  const isPlain = index % 2 === 0;
  const map = randomMap(`unseen-${index}`, isPlain);
  const [red, orange] = SIDES.map((side) => {
    const winner = play(map, String(index), { red: opponent, orange: opponent, [side]: bot });
    return winner === side ? 100 : winner === enemyOf(side) ? 0 : 50;
  });
  return { isPlain, red, orange };
});

/** A win scores 100 and a draw 50. The two games of a map are alike, so the interval is taken over the maps. */
function row(name: string, some: typeof pairs): string {
  const scores = some.map(({ red, orange }) => (red + orange) / 2);
  const sums = scores.reduce<[number, number]>(([sum, squares], score) => [sum + score, squares + score ** 2], [0, 0]);
  const counts = [1, 0, -1].map((sign) => scores.filter((score) => Math.sign(score - 50) === sign).length);
  return `| ${name} | ${2 * some.length} | ${estimate(mean(sums, scores.length), tenths)} | ${counts.join(' | ')} |`;
}

console.log(
  `${first} against ${second}\n\n| Maps | Games | Score | Ahead | Level | Behind |\n|---|---|---|---|---|---|`,
);
console.log(row('all', pairs));
for (const plain of [true, false])
  console.log(
    row(
      plain ? 'plain' : 'mixed',
      pairs.filter(({ isPlain }) => isPlain === plain),
    ),
  );
const [ours, theirs] = [bot, opponent].map(({ microseconds, turns }) => (microseconds / turns / 1000).toFixed(2));
console.log(`\nCPU time for a set of orders: ${ours} ms against ${theirs} ms.`);
