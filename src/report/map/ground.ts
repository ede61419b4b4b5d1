import type { LinkKind, Space } from '../../core/board';
import { INK, type Palette, px } from '../svg';
import type { Box } from './geometry';
import { PAPER, rectangle } from './signs';

const UNHELD = '#e9e5cf';
const REFUGE = '#d3c7b2';
/** What the map lies on. */
const TABLE = '#b4c3c1';
export const BORDER = '#574c3a';

const PEAK = 'l10-15 5 7 3-4 9 12m-17-15l1 8-3 4';
const TREE = 'v-4h-5l5-12 5 12h-5';

function tile(id: string, width: number, height: number, content: string): string {
  return `<pattern id="${id}" width="${width}" height="${height}" patternUnits="userSpaceOnUse">${content}</pattern>`;
}

export function groundPatterns(palettes: readonly Palette[]): string {
  const marks = (data: string, colour: string, opacity: number, fill = 'none'): string =>
    `<path d="${data}" fill="${fill}" stroke="${colour}" stroke-width="1.3" opacity="${opacity}"/>`;
  // The slant is in the tile, since a PNG is slow to fill with a pattern that is turned.
  const stripes = palettes.map(({ line }, side) =>
    tile(`held-${side}`, 20, 20, `<path d="M0 0h7l-7 7zM20 0v7l-13 13h-7z" fill="${line}" fill-opacity=".17"/>`),
  );
  return [
    '<defs>',
    tile('mountain', 104, 84, marks(`M5 24${PEAK}M58 38${PEAK}M22 70${PEAK}M73 80${PEAK}`, '#6b4a26', 0.42)),
    tile(
      'forest',
      76,
      64,
      marks(`M10 22${TREE}M23 28${TREE}M56 20${TREE}M44 54${TREE}M66 58${TREE}`, '#23693a', 0.34, '#23693a'),
    ),
    tile('open', 90, 70, marks('M8 16h14m-10 4h14M54 50h14m-10 4h14', '#6f6a3c', 0.3)),
    tile('town', 46, 40, marks('M5 5h9v7h-9zM17 8h5v5h-5zM28 26h10v6h-10z', BORDER, 0.2, BORDER)),
    tile('refuge', 12, 12, '<circle cx="3" cy="3" r="1.1" fill="#55625b" opacity=".5"/>'),

    ...stripes,
    '</defs>',
  ].join('');
}

/** The table with its ruled squares. As a pattern they would cost a PNG far more time. */
export function drawTable(box: Box): string {
  let rules = '';
  for (let x = Math.ceil(box.left) + 40; x < box.right; x += 80) rules += `M${x} ${px(box.top)}V${px(box.bottom)}`;
  for (let y = Math.ceil(box.top) + 40; y < box.bottom; y += 80) rules += `M${px(box.left)} ${y}H${px(box.right)}`;
  return rectangle(box, `fill="${TABLE}" stroke="${INK}"`) + stroke(rules, '#a7b3ae', 1);
}

/** The paints of a space's ground, from the bottom up. */
export function groundPaints(space: Pick<Space, 'kind' | 'owner' | 'terrain'>, palettes: readonly Palette[]): string[] {
  const palette = space.owner === undefined ? undefined : palettes[space.owner];
  const refuge = space.kind === 'refuge';
  return [
    palette?.ground ?? (refuge ? REFUGE : UNHELD),
    ...(palette?.light ? [`url(#held-${space.owner})`] : []),
    `url(#${refuge ? 'refuge' : (space.terrain ?? 'open')})`,
  ];
}

export function stroke(data: string, colour: string, width: number, attributes = ''): string {
  return `<path d="${data}" fill="none" stroke="${colour}" stroke-width="${width}"${attributes}/>`;
}

export const ASPHALT = '#33424d';
const BUTT = ' stroke-linecap="butt"';

export function drawRoad(data: string, cut = false): string {
  const dashes = cut ? `${BUTT} stroke-dasharray="13 9"` : '';
  return stroke(data, ASPHALT, 10, dashes) + stroke(data, cut ? '#f7a823' : '#fffdf5', 5, dashes);
}

/** Each kind has a light edge, so that two links that cross do not seem to join. */
export function drawLink(kind: LinkKind, data: string): string {
  if (kind === 'road') return drawRoad(data);
  const dashes = { border: '', trail: `${BUTT} stroke-dasharray="11 6"`, covert: ' stroke-dasharray=".1 9"' }[kind];
  const line = stroke(data, kind === 'covert' ? '#5b3a8c' : BORDER, kind === 'covert' ? 5.5 : 3.5, dashes);
  return stroke(data, PAPER, 7.5, ' stroke-opacity=".8"') + line;
}

export function drawBarrier(data: string, width = 9): string {
  return stroke(data, INK, width) + stroke(data, PAPER, width - 4, `${BUTT} stroke-dasharray="2 6"`);
}
