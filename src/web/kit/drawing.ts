import type { Board, Colour } from '../../core/board';
import { type Chart, chartOf } from '../../report/map/chart';
import { CounterSheet } from '../../report/map/counter';
import { drawHoldingBoxes, type LegendSample, legendOf, undrawnLinks } from '../../report/map/footer';
import type { Box } from '../../report/map/geometry';
import { groundPatterns } from '../../report/map/ground';
import { Land } from '../../report/map/land';
import { drawLayers, type MapLayers } from '../../report/map/layers';
import type { Picture } from '../../report/map/picture';
import { PALETTES } from '../../report/svg';

/** A board as markup for the page: the map of `coin map`, whose header and legend the page sets out itself. */
export interface Drawing extends MapLayers {
  board: Board;
  chart: Chart;
  definitions: string[];
  holdingBoxes: string;
  /** The bounds of the map and of the holding boxes below it. */
  bounds: Box;
  legend: LegendSample[];
  notes: string[];
}

let last: { key: string; picture?: Picture; land: Land } | undefined;

/** The map is laid out again only when it changes. */
function landOf(board: Board, picture: Picture | undefined): Land {
  const places = board.spaces.map(({ id, kind, position, outline, path }) => [id, kind, position, outline, path]);
  const key = JSON.stringify([places, board.links, board.drawLinks]);
  if (last?.key !== key || last.picture !== picture) last = { key, picture, land: new Land(chartOf(board, picture)) };
  return last.land;
}

export function drawingOf(board: Board, picture?: Picture): Drawing {
  const land = landOf(board, picture);
  const { chart } = land;
  const { left, right, bottom } = chart.bounds;
  const counters = new CounterSheet(board);
  const field = drawLayers(board, land, counters);
  const boxes = drawHoldingBoxes(board, field.placed, counters, right - left);
  const legend = legendOf(board, chart, counters);
  return {
    ...field,
    board,
    chart,
    definitions: [groundPatterns(counters.palettes), counters.definitions()],
    holdingBoxes: `<g transform="translate(${left} ${bottom})">${boxes.parts.join('')}</g>`,
    bounds: { ...chart.bounds, bottom: bottom + (boxes.height && boxes.height + 12) },
    legend,
    notes: undrawnLinks(board, chart),
  };
}

/** The style that gives an element, and all within it, a side's colours as the map has them. */
export function inColour(colour: Colour): Record<string, string> {
  const { strong, ground, on } = PALETTES[colour];
  return { '--side': strong, '--side-ground': ground, '--on-side': on };
}
