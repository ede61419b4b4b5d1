import type { Board } from '../../core/board';
import { type Chart, chartOf } from './chart';
import { pictureOf } from './picture';
import { drawSheet } from './sheet';

/** The campaign's folder, as far as a map needs it. */
export interface Pictures {
  /** A PNG or JPEG as a data URI. */
  picture(name: string): string;
}

/** The board as an SVG file. */
export function drawMap(board: Board, folder?: Pictures): string {
  return `${drawSheet(board, chartIn(board, folder)).join('\n')}\n`;
}

/** Draws many boards of one campaign, each as the parts of an SVG, and lays a map out again only if it changes. */
export function mapDrawer(folder?: Pictures): (board: Board) => string[] {
  const charts = new Map<string, Chart>();
  return (board) => {
    const places = board.spaces.map(({ id, kind, position, outline, path }) => [id, kind, position, outline, path]);
    const key = JSON.stringify([board.background, places, board.links]);
    const chart = charts.get(key) ?? chartIn(board, folder);
    charts.set(key, chart);
    return drawSheet(board, chart);
  };
}

function chartIn(board: Board, folder?: Pictures): Chart {
  return chartOf(board, board.background && folder ? pictureOf(folder.picture(board.background)) : undefined);
}
