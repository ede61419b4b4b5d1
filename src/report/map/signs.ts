import type { Marker, Terrain } from '../../core/board';
import { INK, type Palette, px } from '../svg';
import { type Box, boxAround } from './geometry';
import { fittedLabel, label, truncate, widthOf } from './lettering';

export const PAPER = '#fbf7ea';
export const FLAG_HEIGHT = 20;

export function rectangle(box: Box, attributes: string): string {
  const size = `width="${px(box.right - box.left)}" height="${px(box.bottom - box.top)}"`;
  return `<rect x="${px(box.left)}" y="${px(box.top)}" ${size} ${attributes}/>`;
}

/** Brown and green look alike to some players, so each terrain has a shape as well. */
const BADGES: Readonly<Record<Terrain | 'road', { fill: string; shape: string }>> = {
  open: { fill: '#1c1a17', shape: 'M-14 0a14 14 0 1 0 28 0a14 14 0 1 0-28 0z' },
  mountain: { fill: '#7a4a1e', shape: 'M-16 13l8-22 4 2 4-9 7 11 2-1 7 19z' },
  forest: { fill: '#23693a', shape: 'M-8 12a7.5 7.5 0 0 1-3-14a11 12 0 0 1 22 0a7.5 7.5 0 0 1-3 14h-5v4h-6v-4z' },
  town: { fill: '#1c1a17', shape: 'M-13 13v-19l13-9 13 9v19z' },
  road: { fill: '#33424d', shape: 'M-10-11h20v12q0 8-10 12q-10-4-10-12z' },
};

/** A space's value, on a sign that tells its terrain. */
export function badge(kind: Terrain | 'road', value: string, x: number, y: number): string {
  const { fill, shape } = BADGES[kind];
  const size = kind === 'road' ? 13 : 16;
  const sign = `<path d="${shape}" fill="${fill}" stroke="${PAPER}" stroke-width="1.5"/>`;
  const number = fittedLabel(0, size * 0.36 + (kind === 'mountain' ? 3 : 0), size, size * 1.5, value, ' fill="#fff"');
  return `<g transform="translate(${px(x)} ${px(y)})">${sign}${number}</g>`;
}

/** A marker, or with `battle` a battle's burst and name. */
export interface Flag extends Marker {
  battle?: boolean;
  /** The second side's half of a flag that the two sides share. */
  rival?: string;
}

const BURST = 'l3 6 7-4-2 7 8 2-7 3 4 6-7-1-2 6-4-6-6 5 1-7-8-1 7-4-5-5 8 1z';
const BURST_WIDTH = 20;

export function burst(x: number, y: number, palette: Palette): string {
  return `<path d="M${px(x - 2)} ${px(y - 13)}${BURST}" fill="${palette.strong}" stroke="${palette.light ? INK : '#fff'}" stroke-width="1.5"/>`;
}

export function flagWidth(flag: Flag): number {
  if (flag.rival !== undefined) return flagWidth({ text: flag.text }) + flagWidth({ text: flag.rival });
  return widthOf(flagText(flag), 11) + 14 + (flag.battle ? BURST_WIDTH : 0);
}

function flagText(flag: Flag): string {
  return truncate(flag.text, 11, 124);
}

export function drawFlag(flag: Flag, palettes: readonly Palette[], x: number, y: number): string {
  if (flag.rival !== undefined) {
    const [first, second]: Flag[] = [
      { text: flag.text, side: 0 },
      { text: flag.rival, side: 1 },
    ];
    return (
      drawFlag(first, palettes, x - flagWidth(second) / 2, y) + drawFlag(second, palettes, x + flagWidth(first) / 2, y)
    );
  }
  const palette = flag.side === undefined ? undefined : palettes[flag.side];
  const box = boxAround([x, y], flagWidth(flag), FLAG_HEIGHT - 2);
  const ink = flag.battle ? '#fff' : (palette?.on ?? INK);
  const fill = flag.battle ? INK : (palette?.strong ?? PAPER);
  return (
    rectangle(box, `rx="${palette?.light ? 9 : 2}" fill="${fill}" stroke="${INK}"`) +
    (flag.battle && palette ? burst(box.left + 12, y, palette) : '') +
    label(x + (flag.battle ? BURST_WIDTH / 2 : 0), y + 4, 11, flagText(flag), ` fill="${ink}"`)
  );
}
