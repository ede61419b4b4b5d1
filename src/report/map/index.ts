import type { Board } from '../../core/board';
import { chartOf } from './chart';
import { Land } from './land';
import { pictureOf } from './picture';
import { drawSheet } from './sheet';

/** The campaign's folder, as far as a map needs it. */
export interface Pictures {
  /** A PNG or JPEG as a data URI. */
  picture(name: string): string;
}

/** The board as an SVG file. */
export function drawMap(board: Board, folder?: Pictures): string {
  const { background } = board;
  const picture = background && folder ? pictureOf(folder.picture(background), background) : undefined;
  return drawSheet(board, new Land(chartOf(board, picture)));
}
