import type { SideIndex } from '../core/board';
import type { Document } from '../core/document';
import type { System } from '../core/system';
import { blocksToHtml } from '../report/html';
import { STYLE } from '../report/page/style';
import { barPlot, linePlot, type Series } from '../report/plot';
import { xml } from '../report/svg';
import type { Findings, Summary } from './findings';
import { resultName } from './tell';

function courseOf({ label, gauge: { course } }: Summary): Series {
  return {
    label,
    points: course.map(({ turn, mean }) => [turn, mean]),
    band: course.map(({ turn, low, high }) => [turn, low, high]),
  };
}

function plotsOf(system: System, findings: Findings): string[] {
  const { games, gauge, length, comparisons } = findings;
  const indexOf = (side: string): SideIndex | undefined =>
    ([0, 1] as const).find((index) => system.sides[index] === side);
  const results = ({ label, rates }: Summary): string =>
    barPlot({
      title: comparisons.length > 0 ? `Results, %: ${label}` : 'Results, % of games',
      bars: Object.entries(rates).map(([winner, { value }]) => ({
        label: resultName(system, winner),
        value: 100 * value,
        side: indexOf(winner),
      })),
    });
  return [
    ...[findings, ...comparisons].map(results),
    linePlot({
      title: `${gauge.name}: mean, and the middle 80% of games`,
      xLabel: 'after turn',
      series: [findings, ...comparisons].map(courseOf),
    }),
    barPlot({
      title: 'Length, % of games',
      xLabel: 'turns played',
      bars: length.counts.map((count) => ({ label: String(count.turns), value: (100 * count.games) / games })),
    }),
  ];
}

/** One HTML file that loads nothing and runs no script. */
export function findingsPage(system: System, findings: Findings, { title, blocks }: Document): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${xml(title)}</title>
<style>${STYLE}body>article{margin:1rem}#plots{padding:1rem 1rem 0}</style>
<header><h1>${xml(title)}</h1></header>
<section id="plots"><div>${plotsOf(system, findings).join('\n')}</div></section>
<article>${blocksToHtml(blocks)}</article>
</html>
`;
}
