import { type Block, heading, list, paragraph, table } from '../core/document';
import type { System } from '../core/system';
import { counted, listed, percent } from '../core/words';
import type { Findings, Summary } from './findings';
import type { Estimate } from './statistics';

type Writer = (value: number) => string;

const tenths: Writer = (value) => value.toFixed(1).replace('-0.0', '0.0');
const signed =
  (write: Writer): Writer =>
  (value) =>
    value > 0 ? `+${write(value)}` : write(value);

function interval({ low, high }: Estimate, write: Writer): string {
  return low === null || high === null ? '' : `${write(low)} to ${write(high)}`;
}

/** "12.3 (12.1 to 12.5)". */
function estimate(value: Estimate, write: Writer): string {
  return value.low === null ? write(value.value) : `${write(value.value)} (${interval(value, write)})`;
}

export function resultName(system: System, winner: string): string {
  return system.sides.includes(winner) ? `${system.sideName(winner)} wins` : 'Draw';
}

function resultBlocks(system: System, { results, rates, endings, length, gauge, losses }: Summary): Block[] {
  const rows = Object.entries(results).map(([winner, games]) => [
    resultName(system, winner),
    games,
    percent(rates[winner].value),
    interval(rates[winner], percent),
    endings
      .filter((ending) => ending.winner === winner)
      .map(({ reason, first }) => `game ${first} (${reason})`)
      .join(', '),
  ]);
  const played = length.counts.filter(({ games }) => games > 0).map(({ turns }) => turns);
  const lost = losses.map(({ side, name, perGame }) => `${system.sideName(side)} loses ${tenths(perGame)} ${name}`);
  return [
    table(['Result', 'Games', 'Share', '95% interval', 'First seen in'], rows),
    list([
      `Turns played: mean ${estimate(length.mean, tenths)}, median ${length.median}, least ${played[0]}, most ${played.at(-1)}.`,
      `${gauge.name} at the end: mean ${estimate(gauge.final, tenths)}.`,
      `In the mean game ${listed(lost)}.`,
    ]),
  ];
}

function comparisonBlocks(system: System, findings: Findings): Block[] {
  const { comparisons, gauge } = findings;
  if (comparisons.length === 0) return [];
  const winners = Object.keys(findings.results);
  const side = system.sideName(system.sides[0]);
  const row = ({ label, rates, length, gauge }: Summary): string[] => [
    label,
    ...winners.map((winner) => estimate(rates[winner], percent)),
    tenths(gauge.final.value),
    tenths(length.mean.value),
  ];
  const changes = comparisons.map(({ label, difference: { score, gauge, length, better, same, worse } }) => [
    label,
    estimate(score, signed(percent)),
    estimate(gauge, signed(tenths)),
    estimate(length, signed(tenths)),
    better,
    same,
    worse,
  ]);
  return [
    heading('Over the same seeds'),
    table(
      ['Trial', ...winners.map((winner) => resultName(system, winner)), gauge.name, 'Turns'],
      [findings, ...comparisons].map(row),
    ),
    table(['Change', `${side}'s score`, gauge.name, 'Turns', 'Better', 'Same', 'Worse'], changes),
    paragraph(
      `A win scores 100% and a draw 50%. Better, same and worse count games as ${side} sees them: by result, then by ${gauge.name.toLowerCase()}.`,
    ),
    list(comparisons.flatMap(({ label, notes }) => notes.map((note) => `With ${label}: ${note}`))),
  ];
}

function courseBlocks({ gauge, length, games }: Summary): Block[] {
  let going = games;
  const rows = gauge.course.slice(1).map(({ turn, mean, low, high }, index) => {
    going -= length.counts[index].games;
    return [turn, tenths(mean), low, high, percent(going / games)];
  });
  return [
    heading('Turn by turn'),
    table(
      ['After turn', `Mean ${gauge.name.toLowerCase()}`, '10th percentile', '90th percentile', 'Still playing'],
      rows,
    ),
  ];
}

function operationBlocks(system: System, { operations, games }: Summary): Block[] {
  const rows = operations.map(({ side, name, ordered, ran }) => [
    system.sideName(side),
    name,
    (ordered / games).toFixed(2),
    ordered > 0 ? percent(ran / ordered) : '',
  ]);
  return [heading('Operations'), table(['Side', 'Operation', 'Orders a game', 'Ran'], rows)];
}

/** The findings in words and tables. `premises` say what else was asked for. */
export function tellFindings(system: System, findings: Findings, premises: readonly string[]): Block[] {
  const { games, turns, fromTurn, seed, bots, notes } = findings;
  const players = system.sides.map((side) => `${system.sideName(side)}: ${bots[side]}.`).join(' ');
  return [
    paragraph(
      `${counted(games, 'game')} from turn ${fromTurn}, ${counted(turns, 'turn')} in all. ${players} Seed: ${seed}.`,
    ),
    list([...premises, ...notes]),
    ...resultBlocks(system, findings),
    ...comparisonBlocks(system, findings),
    ...courseBlocks(findings),
    ...operationBlocks(system, findings),
  ];
}
