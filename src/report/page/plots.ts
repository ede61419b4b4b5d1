import type { Point } from '../../core/place';
import type { Measure } from '../../core/system';
import { linePlot, type Series } from '../plot';
import type { PageSide } from './data';

/** The measures of the position after a turn. The start of a campaign is after the turn before its first. */
export interface TurnMeasures {
  turn: number;
  measures: readonly Measure[];
}

/** One SVG for each plot that the measures name, unless all its amounts are 0. */
export function plotsOf(readings: readonly TurnMeasures[], [first, second]: readonly PageSide[]): string[] {
  const plots = new Map<string, { words?: readonly string[]; lines: Map<string, Series & { points: Point[] }> }>();
  for (const { turn, measures } of readings) {
    for (const { plot: title, label, value, side, words } of measures) {
      const plot = plots.get(title) ?? { words, lines: new Map() };
      const line = plot.lines.get(label) ?? { label, points: [], side: side && Number(side === second.id) };
      line.points.push([turn, value]);
      plot.lines.set(label, line);
      plots.set(title, plot);
    }
  }
  const isAllZero = ({ points }: Series): boolean => points.every(([, value]) => value === 0);
  const telling = [...plots].filter(([, { words, lines }]) => words || ![...lines.values()].every(isAllZero));
  return telling.map(([title, { words, lines }]) =>
    linePlot({
      title,
      words,
      xLabel: 'after turn',
      colours: [first.colour, second.colour],
      series: [...lines.values()],
    }),
  );
}
