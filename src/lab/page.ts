import { builtFile } from '../campaign/page-file';
import type { SideIndex } from '../core/board';
import type { Document } from '../core/document';
import type { System } from '../core/system';
import { blocksToHtml } from '../report/html';
import { barPlot, linePlot, type Series } from '../report/plot';
import { escapeXml } from '../report/svg';
import type { Summary } from './conclusions';
import { resultName } from './format';
import type { Fairness } from './range';
import type { LabResults } from './simulate';

function courseOf({ label, gauge: { course } }: Summary): Series {
  return {
    label,
    points: course.map(({ turn, mean }) => [turn, mean]),
    band: course.map(({ turn, low, high }) => [turn, low, high]),
  };
}

function rangePlot(system: System, { key, values }: Fairness): string {
  const series = ([0, 1] as const).map((side): Series => {
    const shares = values.map(({ value, rates }) => [value, rates[system.sides[side]]] as const);
    return {
      label: resultName(system, system.sides[side]),
      side,
      points: shares.map(([x, { value }]) => [x, 100 * value]),
      band: shares.map(([x, { low, high }]) => [x, 100 * Number(low), 100 * Number(high)]),
    };
  });
  return linePlot({ title: 'Wins, % of games, with 95% intervals', xLabel: key, series, most: 100 });
}

function plotsOf(system: System, conclusions: LabResults): string[] {
  const { games, gauge, length, comparisons, vary } = conclusions;
  const setting = vary ? `, with ${vary.asked}` : '';
  const indexOf = (side: string): SideIndex | undefined =>
    ([0, 1] as const).find((index) => system.sides[index] === side);
  const results = ({ label, rates }: Summary): string =>
    barPlot({
      title:
        comparisons.length > 0
          ? `Results${label === conclusions.label ? setting : ''}, %: ${label}`
          : `Results, % of games${setting}`,
      most: 100,
      bars: Object.entries(rates).map(([winner, { value }]) => ({
        label: resultName(system, winner),
        value: 100 * value,
        side: indexOf(winner),
      })),
    });
  return [
    ...[conclusions, ...comparisons].map(results),
    linePlot({
      title: `${gauge.name}: mean, and the middle 80% of games${setting}`,
      xLabel: 'after turn',
      series: [conclusions, ...comparisons].map(courseOf),
    }),
    barPlot({
      title: `Length, % of games${setting}${comparisons.length > 0 ? `: ${conclusions.label}` : ''}`,
      xLabel: 'turns played',
      bars: length.counts.map((count) => ({ label: String(count.turns), value: (100 * count.games) / games })),
    }),
  ];
}

/** One HTML file that loads nothing and runs no script. */
export function labPage(system: System, results: LabResults, { title, blocks }: Document): string {
  const plots = [...(results.vary ? [rangePlot(system, results.vary)] : []), ...plotsOf(system, results)];
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escapeXml(title)}</title>
<style>${builtFile('lab.css')}</style>
<header class="masthead"><h1>${escapeXml(title)}</h1></header>
<main class="plain">
<section class="plots">${plots.join('\n')}</section>
<article class="card prose">${blocksToHtml(blocks, { stacks: true })}</article>
</main>
</html>
`;
}
