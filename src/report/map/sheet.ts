import type { Board } from '../../core/board';
import { FONT, INK, PALETTES, px, xml } from '../svg';
import { drawMoves } from './arrows';
import { CounterSheet } from './counter';
import { deploy } from './deploy';
import { drawHoldingBoxes, drawLegend } from './footer';
import { ASPHALT, groundPaints, groundPatterns } from './ground';
import { type Band, drawHeader } from './header';
import type { Land } from './land';
import { PAPER, rectangle } from './signs';
import { drawStack } from './stack';

/** The width for which the header and the legend are designed. On a wider sheet they grow with it. */
const BAND_WIDTH = 1240;

/** An SVG, in parts to be joined. Two positions on one chart have most of their parts in common. */
export function drawSheet(board: Board, land: Land): string[] {
  const { chart } = land;
  const palettes = board.sides.map((side) => PALETTES[side.colour]);
  const counters = new CounterSheet(palettes);
  const deployed = deploy(board, chart);
  const stacks = deployed.map(({ stack, box, plate }, index) => {
    const space = board.spaces[index];
    const fill = space.kind === 'road' ? PAPER : groundPaints(space, palettes)[0];
    const edge = `stroke="${ASPHALT}" stroke-width="2"${space.cut ? ' stroke-dasharray="6 4"' : ''}`;
    // A border must still be seen through the plate of a road that crosses it.
    const sheer = chart.sites[index].form === 'road' ? ' fill-opacity=".8"' : '';
    const card = plate ? rectangle(plate, `rx="6" fill="${fill}" ${edge}${sheer}`) : '';
    return `<g data-space="${index}"><title>${xml(space.name)}</title>${card}${drawStack(stack, box, counters)}</g>`;
  });
  const [arrows, labels] = drawMoves(board, deployed, palettes);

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
  const table = rectangle(field, 'fill="#b4c3c1"') + rectangle(field, `fill="url(#grid)" stroke="${INK}"`);
  const layers = [table, ...land.draw(board, palettes), arrows, ...stacks, labels];
  add({ height: bottom - top, parts: layers }, `translate(${px(-field.left)} ${px(-top)})`, 1);
  add(drawHoldingBoxes(board, deployed, counters, width / zoom));
  add(drawLegend(board, chart, counters, width / zoom));
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`,
    ` font-family="${FONT}" font-weight="bold" text-anchor="middle" fill="${INK}" stroke-linejoin="round" stroke-linecap="round">`,
    `<title>${xml(`${board.title}: ${board.subtitle}`)}</title>`,
    groundPatterns(palettes),
    counters.definitions(),
    `<rect width="${width}" height="${height}" fill="${PAPER}"/>`,
    ...parts,
    '</svg>',
  ].filter(Boolean);
}
