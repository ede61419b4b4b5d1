import type { Arena, Experiment, Variant } from './arena';
import {
  countOf,
  type Estimate,
  type Histogram,
  lead,
  mean,
  proportion,
  quantile,
  rounded,
  sumsOf,
} from './statistics';
import { addInto, type EndingCount, type Tally } from './tally';

/** What one variant's games show. */
export interface Summary {
  label: string;
  bots: Record<string, string>;
  notes: string[];
  games: number;
  /** All turns adjudicated, without those that a bot tried out. */
  turns: number;
  /** By side, and `draw`. */
  results: Record<string, number>;
  rates: Record<string, Estimate>;
  /** The first side's share of the wins, less the second's. */
  lead: Estimate;
  endings: EndingCount[];
  /** In turns played. */
  length: { mean: Estimate; median: number; counts: { turns: number; games: number }[] };
  /** A game that has ended keeps its last value. `low` and `high` enclose the middle 80% of games. */
  gauge: { name: string; final: Estimate; course: { turn: number; mean: number; low: number; high: number }[] };
  losses: { side: string; name: string; perGame: number }[];
  operations: { side: string; name: string; ordered: number; ran: number }[];
}

/** A variant less the first one, over the same seeds, as the first side sees it. */
export interface Comparison {
  /** A win scores 1 and a draw 1/2. */
  score: Estimate;
  gauge: Estimate;
  length: Estimate;
  /** Games, judged by result and then by the last gauge. */
  better: number;
  same: number;
  worse: number;
}

/** What the variants of an experiment show. */
export interface Conclusions extends Summary {
  seed: string;
  fromTurn: number;
  comparisons: (Summary & { difference: Comparison })[];
}

function gaugeOf({ lab, start }: Arena, { going, ended }: Tally, games: number): Summary['gauge'] {
  const over: Histogram = [];
  const course = ended.map((endedNow, index) => {
    addInto(over, endedNow);
    const all = over.slice();
    addInto(all, going[index] ?? []);
    const turn = start.file.turn + index;
    return { turn, mean: rounded(sumsOf(all)[0] / games), low: quantile(all, 0.1), high: quantile(all, 0.9) };
  });
  const first = lab.gauge.read(start.state);
  course.unshift({ turn: start.file.turn - 1, mean: first, low: first, high: first });
  return { name: lab.gauge.name, final: mean(sumsOf(over), games), course };
}

export function summaryOf({ label, bots, notes }: Variant, arena: Arena, tally: Tally): Summary {
  const { lab, system } = arena;
  const lengths = [0, ...tally.ended.map(countOf)];
  const games = countOf(lengths);
  const winners = [...system.sides, 'draw'];
  const wins = winners.map((winner) =>
    countOf(tally.endings.map((ending) => (ending.winner === winner ? ending.games : 0))),
  );
  return {
    label,
    bots,
    notes,
    games,
    turns: sumsOf(lengths)[0],
    results: Object.fromEntries(winners.map((winner, index) => [winner, wins[index]])),
    rates: Object.fromEntries(winners.map((winner, index) => [winner, proportion(wins[index], games)])),
    lead: lead(wins[0], wins[1], games),
    endings: tally.endings.toSorted(
      (a, b) => winners.indexOf(a.winner) - winners.indexOf(b.winner) || a.first - b.first,
    ),
    length: {
      mean: mean(sumsOf(lengths), games),
      median: quantile(lengths, 0.5),
      counts: lengths.map((count, turns) => ({ turns, games: count })).slice(1),
    },
    gauge: gaugeOf(arena, tally, games),
    losses: lab.losses.map((loss, index) => ({ ...loss, perGame: rounded(tally.losses[index] / games) })),
    operations: lab.operations.map((each, index) => ({
      ...each,
      ordered: tally.ordered[index],
      ran: tally.ran[index],
    })),
  };
}

function compareTallies({ differences: { points, gauge, length }, verdicts }: Tally): Comparison {
  const games = countOf(verdicts);
  const [worse, same, better] = verdicts;
  const score = mean([points[0] / 2, points[1] / 4], games);
  return { score, gauge: mean(gauge, games), length: mean(length, games), better, same, worse };
}

export function conclusionsOf(
  { seed, variants }: Experiment,
  arenas: readonly Arena[],
  tallies: readonly Tally[],
): Conclusions {
  const [first, ...others] = variants.map((variant, index) => summaryOf(variant, arenas[index], tallies[index]));
  const comparisons = others.map((summary, index) => ({ ...summary, difference: compareTallies(tallies[index + 1]) }));
  return { seed, fromTurn: arenas[0].start.file.turn, ...first, comparisons };
}
