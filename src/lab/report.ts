import { type Block, heading, list, paragraph, table } from '../core/document';
import type { System } from '../core/system';
import { counted, listed, percent } from '../core/words';
import type { Conclusions, Summary } from './conclusions';
import type { Design } from './design';
import { estimate, interval, resultName, tenths, withSign } from './format';
import { fairnessBlocks } from './range-report';
import type { LabResults } from './simulate';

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

function comparisonBlocks(system: System, conclusions: Conclusions): Block[] {
  const { comparisons, gauge } = conclusions;
  if (comparisons.length === 0) return [];
  const winners = Object.keys(conclusions.results);
  const side = system.sideName(system.sides[0]);
  const row = ({ label, rates, length, gauge }: Summary): string[] => [
    label,
    ...winners.map((winner) => estimate(rates[winner], percent)),
    tenths(gauge.final.value),
    tenths(length.mean.value),
  ];
  const changes = comparisons.map(({ label, difference: { score, gauge, length, better, same, worse } }) => [
    label,
    estimate(score, withSign(percent)),
    estimate(gauge, withSign(tenths)),
    estimate(length, withSign(tenths)),
    better,
    same,
    worse,
  ]);
  return [
    heading('Over the same seeds'),
    table(
      ['Variant', ...winners.map((winner) => resultName(system, winner)), gauge.name, 'Turns'],
      [conclusions, ...comparisons].map(row),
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

function settingsText(system: System, { plans, rules }: Design): string[] {
  return [
    ...(rules.length > 0 ? [`In every game: ${rules.join(',')}.`] : []),
    ...system.sides.flatMap((side) => (plans[side] ? [`${system.sideName(side)} first plays ${plans[side]}.`] : [])),
  ];
}

/** The results in words and tables. With a range, its verdict comes last, in place of the details. */
export function resultsReport(system: System, results: LabResults, design: Design): Block[] {
  const { games, turns, fromTurn, seed, bots, notes, vary } = results;
  const players = system.sides.map((side) => `${system.sideName(side)}: ${bots[side]}.`).join(' ');
  return [
    paragraph(
      `${counted(games, 'game')} from turn ${fromTurn}, ${counted(turns, 'turn')} in all. ${players} Seed: ${seed}.`,
    ),
    list([...settingsText(system, design), ...notes]),
    ...(vary ? [heading(`As the campaign stands, with ${vary.asked}`)] : []),
    ...resultBlocks(system, results),
    ...comparisonBlocks(system, results),
    ...(vary ? fairnessBlocks(system, vary) : [...courseBlocks(results), ...operationBlocks(system, results)]),
  ];
}
