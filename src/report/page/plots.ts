import type { Colour } from '../../core/board';
import type { Point } from '../../core/place';
import type { Measure } from '../../core/system';
import { linePlot } from '../plot';

/** The measures of the position after a turn. The start of a campaign is after the turn before its first. */
export interface Reading {
  turn: number;
  measures: readonly Measure[];
}

/** One SVG for each plot that the measures name. `colours` are those of `sides`. */
export function plotsOf(readings: readonly Reading[], sides: readonly string[], colours?: [Colour, Colour]): string[] {
  const plots = new Map<string, Map<string, { label: string; points: Point[]; side?: 0 | 1 }>>();
  for (const { turn, measures } of readings) {
    for (const { plot, label, value, side } of measures) {
      const lines = plots.get(plot) ?? new Map();
      const line = lines.get(label) ?? {
        label,
        points: [],
        side: side === undefined ? undefined : sides.indexOf(side),
      };
      line.points.push([turn, value]);
      plots.set(plot, lines.set(label, line));
    }
  }
  return [...plots].map(([title, lines]) =>
    linePlot({ title, xLabel: 'after turn', colours, series: [...lines.values()] }),
  );
}
