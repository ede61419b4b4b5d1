import type { Board, Track } from '../../core/board';
import { INK, type Palette, px } from '../svg';
import { boxAround } from './geometry';
import { fittedLabel, LEFT, label, PLAIN, RIGHT, truncate, widthOf } from './lettering';
import { PAPER, rectangle } from './signs';

/** A band across the sheet, drawn from its own top left corner. */
export interface Band {
  height: number;
  parts: string[];
}

export const EDGE = 16;
const TITLE_HEIGHT = 52;
const ROW_HEIGHT = 52;
const BOX = 18;
/** A longer track shows only its value. */
const MOST_BOXES = 50;

/** The title, the turn and the tracks. */
export function drawHeader(board: Board, palettes: readonly Palette[], width: number): Band {
  const turnWidth = Math.min(widthOf(board.subtitle, 20), width * 0.6);
  const light = ` fill="${PAPER}"`;
  const parts = [
    rectangle({ left: 0, top: 0, right: width + 1, bottom: TITLE_HEIGHT }, `fill="${INK}"`),
    fittedLabel(EDGE, 36, 28, width - turnWidth - 4 * EDGE, board.title, LEFT + light),
    fittedLabel(width - EDGE, 34, 20, turnWidth + 1, board.subtitle, RIGHT + light),
  ];
  let x = EDGE;
  let y = TITLE_HEIGHT;
  for (const track of board.tracks) {
    const boxes = track.most !== undefined && track.most <= MOST_BOXES ? track.most + 1 : 0;
    const name = truncate(track.label, 12, 300);
    const value = truncate(String(track.value), 18, 300);
    const span = Math.max(boxes * BOX, widthOf(name, 12), widthOf(value, 18));
    if (x > EDGE && x + span > width - EDGE) [x, y] = [EDGE, y + ROW_HEIGHT];
    parts.push(label(x, y + 18, 12, name, LEFT));
    if (boxes > 0 && typeof track.value === 'number') parts.push(...drawBoxes(track, boxes, palettes, x, y + 35));
    else parts.push(label(x, y + 41, 18, value, LEFT));
    x += span + 22;
  }
  return { height: y + (board.tracks.length > 0 ? ROW_HEIGHT + 2 : 0), parts };
}

function drawBoxes(track: Track, boxes: number, palettes: readonly Palette[], left: number, y: number): string[] {
  const palette = track.side === undefined ? undefined : palettes[track.side];
  const middle = (value: number): number => left + (value + 0.5) * BOX;
  const at = middle(Math.max(0, Math.min(boxes - 1, Number(track.value))));
  let rules = `M${px(left)} ${y - 10}h${boxes * BOX}v20h${-boxes * BOX}z`;
  let numbers = '';
  for (let value = 0; value < boxes; value++) {
    rules += `M${px(left + value * BOX)} ${y - 10}v20`;
    numbers += label(middle(value), y + 4, 10, String(value), PLAIN);
  }
  const marker = `rx="${palette?.light ? 8 : 2}" fill="${palette?.strong ?? INK}" stroke="${INK}"`;
  return [
    rectangle({ left, top: y - 10, right: at, bottom: y + 10 }, `fill="${palette?.ground ?? '#d8d0b4'}"`),
    `<path d="${rules}" fill="none" stroke="#8d8268"/>${numbers}`,
    rectangle(boxAround([at, y], BOX + 3, 28), marker) +
      fittedLabel(at, y + 5, 15, BOX + 1, String(track.value), ` fill="${palette?.on ?? '#fff'}"`),
  ];
}
