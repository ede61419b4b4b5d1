import type { Board } from '../../core/board';
import { escapeXml } from '../svg';
import { drawMoves } from './arrows';
import type { CounterSheet } from './counter';
import { ASPHALT, groundPaints } from './ground';
import type { Land } from './land';
import { type PlacedSpace, placePieces } from './placement';
import { PAPER, rectangle } from './signs';
import { drawStack } from './stack';

/** The map proper, without header or legend, in the chart's coordinates. */
export interface MapLayers {
  placed: PlacedSpace[];
  /** The ground and its links, from the bottom up. Two positions on one chart have most layers in common. */
  ground: string[];
  /** What lies on the ground: arrows, each space's name and pieces, and the arrows' labels. */
  pieces: string[];
}

export function drawLayers(board: Board, land: Land, counters: CounterSheet): MapLayers {
  const { chart } = land;
  const { palettes } = counters;
  const placed = placePieces(board, chart);
  const stacks = placed.map(({ stack, box, plate }, index) => {
    const space = board.spaces[index];
    const fill = space.kind === 'road' ? PAPER : groundPaints(space, palettes)[0];
    const edge = `stroke="${ASPHALT}" stroke-width="2"${space.cut ? ' stroke-dasharray="6 4"' : ''}`;
    // A border must still be seen through the plate of a road that crosses it.
    const sheer = chart.sites[index].form === 'road' ? ' fill-opacity=".8"' : '';
    const card = plate ? rectangle(plate, `rx="6" fill="${fill}" ${edge}${sheer}`) : '';
    return `<g data-space="${index}"><title>${escapeXml(space.name)}</title>${card}${drawStack(stack, box, counters)}</g>`;
  });
  const [arrows, labels] = drawMoves(board, placed, palettes);
  return { placed, ground: land.draw(board, palettes), pieces: [arrows, ...stacks, labels] };
}
