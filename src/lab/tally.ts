import type { Result } from '../core/files';
import type { Lab, Usage } from '../core/lab';
import type { Arena, Experiment } from './arena';
import { gameSeed, type PlayedGame, playGame } from './game';
import type { Histogram, Sums } from './statistics';

export interface EndingCount extends Result {
  games: number;
  /** The lowest-numbered game that ended so. */
  first: number;
}

/**
 * All that is kept of a variant's games. It does not grow with their number, and it holds only whole numbers, so the
 * order in which batches are added changes nothing.
 */
export interface Tally extends Usage {
  endings: EndingCount[];
  /** For each turn played, the gauge after it in the games that went on. */
  going: Histogram[];
  /** For each turn played, the gauge in the games that ended in it. */
  ended: Histogram[];
  /** Game by game, this variant less the first: the first side's half points, the last gauge and the length. */
  differences: { points: Sums; gauge: Sums; length: Sums };
  /** Games that went worse, the same and better for the first side than in the first variant. */
  verdicts: Histogram;
}

export function emptyTally(lab: Lab): Tally {
  return {
    endings: [],
    going: [],
    ended: [],
    losses: lab.losses.map(() => 0),
    ordered: lab.operations.map(() => 0),
    ran: lab.operations.map(() => 0),
    differences: { points: [0, 0], gauge: [0, 0], length: [0, 0] },
    verdicts: [0, 0, 0],
  };
}

function addEnding({ endings }: Tally, { winner, reason }: Result, games: number, first: number): void {
  const known = endings.find((ending) => ending.winner === winner && ending.reason === reason);
  if (!known) endings.push({ winner, reason, games, first });
  else {
    known.games += games;
    known.first = Math.min(known.first, first);
  }
}

function rowOf(rows: Histogram[], index: number): Histogram {
  while (rows.length <= index) rows.push([]);
  return rows[index];
}

function addGame(tally: Tally, number: number, { result, course }: PlayedGame): void {
  addEnding(tally, result, 1, number);
  for (let turn = 0; turn < course.length; turn++) {
    const row = rowOf(turn === course.length - 1 ? tally.ended : tally.going, turn);
    row[course[turn]] = (row[course[turn]] ?? 0) + 1;
  }
}

function addDifference(tally: Tally, sides: readonly string[], game: PlayedGame, base: PlayedGame): void {
  const halfPoints = ({ result: { winner } }: PlayedGame): number =>
    winner === sides[0] ? 2 : winner === sides[1] ? 0 : 1;
  const points = halfPoints(game) - halfPoints(base);
  const gauge = game.course[game.course.length - 1] - base.course[base.course.length - 1];
  const length = game.course.length - base.course.length;
  addInto(tally.differences.points, [points, points ** 2]);
  addInto(tally.differences.gauge, [gauge, gauge ** 2]);
  addInto(tally.differences.length, [length, length ** 2]);
  tally.verdicts[1 + Math.sign(points || gauge)]++;
}

export function addInto(totals: number[], more: readonly number[]): void {
  more.forEach((count, index) => {
    totals[index] = (totals[index] ?? 0) + count;
  });
}

export function addTally(tally: Tally, more: Tally): void {
  for (const ending of more.endings) addEnding(tally, ending, ending.games, ending.first);
  for (const key of ['going', 'ended'] as const) {
    for (const [turn, row] of more[key].entries()) addInto(rowOf(tally[key], turn), row);
  }
  for (const key of ['losses', 'ordered', 'ran', 'verdicts'] as const) addInto(tally[key], more[key]);
  for (const key of ['points', 'gauge', 'length'] as const) addInto(tally.differences[key], more.differences[key]);
}

/** A run of games, by number. */
export interface Batch {
  first: number;
  count: number;
}

/** Plays each game of a batch in every arena. Returns a tally for each arena. */
export function playBatch(experiment: Experiment, arenas: readonly Arena[], { first, count }: Batch): Tally[] {
  const tallies = arenas.map(({ lab }) => emptyTally(lab));
  for (let number = first; number < first + count; number++) {
    const seed = gameSeed(experiment, number);
    const games = arenas.map((arena, index) => playGame(arena, seed, experiment.budget, tallies[index]));
    games.forEach((game, index) => {
      addGame(tallies[index], number, game);
      if (index > 0) addDifference(tallies[index], arenas[0].system.sides, game, games[0]);
    });
  }
  return tallies;
}
