import type { Board } from '../../core/board';
import { escapeXml, MAP_PAINT, px } from '../svg';
import { CounterSheet } from './counter';
import { drawHoldingBoxes, drawLegend } from './footer';
import { drawTable, groundPatterns } from './ground';
import { type Band, drawHeader } from './header';
import type { Land } from './land';
import { drawLayers } from './layers';
import { PAPER } from './signs';

/** The width for which the header and the legend are designed. On a wider sheet they grow with it. */
const BAND_WIDTH = 1240;

/** The whole map as an SVG file: header, field, holding boxes and legend. */
export function drawSheet(board: Board, land: Land): string {
  const { chart } = land;
  const counters = new CounterSheet(board);
  const { palettes } = counters;
  const { placed, ground, pieces } = drawLayers(board, land, counters);
  const { left, top, right, bottom } = chart.bounds;
  const width = Math.ceil(Math.max(right - left, BAND_WIDTH - 100));
  const zoom = Math.max(1, Math.min(2, Math.floor((20 * width) / BAND_WIDTH) / 20));
  const parts: string[] = [];
  let height = 0;
  const add = (band: Band, transform = `scale(${zoom})`, factor = zoom): void => {
    parts.push(`<g transform="translate(0 ${height}) ${transform}">`, ...band.parts, '</g>');
    height += Math.ceil(band.height * factor);
  };
  add(drawHeader(board, palettes, width / zoom));
  const margin = (width - (right - left)) / 2;
  const field = { left: left - margin, top, right: right + margin, bottom };
  const layers = [drawTable(field), ...ground, ...pieces];
  add({ height: bottom - top, parts: layers }, `translate(${px(-field.left)} ${px(-top)})`, 1);
  add(drawHoldingBoxes(board, placed, counters, width / zoom));
  add(drawLegend(board, chart, counters, width / zoom));
  const paint = Object.entries(MAP_PAINT).map((entry) => ` ${entry[0]}="${entry[1]}"`);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`,
    `${paint.join('')}>`,
    `<title>${escapeXml(`${board.title}: ${board.subtitle}`)}</title>`,
    groundPatterns(palettes),
    counters.definitions(),
    `<rect width="${width}" height="${height}" fill="${PAPER}"/>`,
    ...parts,
    '</svg>\n',
  ]
    .filter(Boolean)
    .join('\n');
}
