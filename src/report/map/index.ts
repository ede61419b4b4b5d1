import type { Board } from '../../core/board';
import { FONT, xml } from '../svg';

/** The campaign's folder, as far as a map needs it. */
export interface Pictures {
  /** A PNG or JPEG as a data URI. */
  picture(name: string): string;
}

/** The board as an SVG file. */
export function drawMap(board: Board, folder?: Pictures): string {
  const lines = [
    `${board.title}: ${board.subtitle}`,
    ...board.spaces.map((space) => `${space.name}: ${space.description.join(' ')}`),
  ];
  const picture = board.background && folder ? `<image href="${xml(folder.picture(board.background))}"/>` : '';
  const rows = lines.map((line, index) => `<text x="10" y="${20 * index + 20}">${xml(line)}</text>`);
  const size = `viewBox="0 0 1000 ${20 * lines.length + 10}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="${FONT}">${picture}${rows.join('')}</svg>\n`;
}
