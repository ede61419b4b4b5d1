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
  return `${drawSheet(board, landOf(board, folder)).join('\n')}\n`;
}

/** Draws one board after another, each as the parts of an SVG, and lays the map out again only when it changes. */
export function mapDrawer(folder?: Pictures): (board: Board) => string[] {
  let last: { board: Board; land: Land } | undefined;
  return (board) => {
    if (!last || !isSameMap(last.board, board)) last = { board, land: landOf(board, folder) };
    return drawSheet(board, last.land);
  };
}

function landOf(board: Board, folder?: Pictures): Land {
  const picture = board.background && folder ? pictureOf(folder.picture(board.background)) : undefined;
  return new Land(chartOf(board, picture));
}

/** Places are compared by identity: the boards of one campaign share them. */
function isSameMap(a: Board, b: Board): boolean {
  const alike = <Item>(ours: readonly Item[], theirs: readonly Item[], keys: (keyof Item)[]): boolean =>
    ours.length === theirs.length && ours.every((item, at) => keys.every((key) => item[key] === theirs[at][key]));
  return (
    a.background === b.background &&
    alike(a.spaces, b.spaces, ['id', 'kind', 'position', 'outline', 'path']) &&
    alike(a.links, b.links, ['from', 'to', 'kind'])
  );
}
