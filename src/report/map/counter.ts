import type { Board, Counter, UnitSymbol } from '../../core/board';
import { INK, PALETTES, type Palette } from '../svg';
import { fittedLabel, shortLabels } from './lettering';

/** The side of a counter, and the room that one takes in a row. */
export const COUNTER = 48;
export const PITCH = 53;
const LABEL_WIDTH = COUNTER - 5;
const SMALLEST_LABEL = 8;

const FRAME = 'M-12-7h24v14h-24z';
const CROSS = 'M-12-7l24 14M12-7l-24 14';
const TRACK = 'M-4-4h8a4 4 0 0 1 0 8h-8a4 4 0 0 1 0-8z';

/** Map symbols, as outlines and as solid parts. */
const SYMBOLS: Readonly<Record<UnitSymbol, { line?: string; solid?: string }>> = {
  infantry: { line: FRAME + CROSS },
  armour: { line: FRAME + TRACK },
  mechanised: { line: FRAME + CROSS + TRACK },
  recon: { line: `${FRAME}M12-7l-24 14${TRACK}` },
  artillery: { line: FRAME, solid: 'M-3 0a3 3 0 1 0 0-.1z' },
  airborne: { line: FRAME, solid: 'M-8-4l16 8v-8l-16 8z' },
  special: { line: FRAME, solid: 'M1-5l-7 6h5l-1 4 8-6h-5z' },
  irregular: {
    solid: 'M-15-3l8-1 2-1h14v1h4v-2h1v2h2v1.5h-7v1.5h-6q0 4 3.5 6l-2.5 2.5q-4-3-4.5-8.5h-2.5l-1 5h-3l1-5.5-9 3.5z',
  },
  'armed-irregular': { solid: 'M-13 0h24l2 3-3 4h-21l-3-4zM-8-1l2-5h8l1 1.5h13v1.5h-12l1 2z' },
  supply: { line: 'M-12-7h15v10h-15zM3-3h6l3 3v3h-9', solid: 'M-9.5 5a2.5 2.5 0 1 0 0-.1zM4.5 5a2.5 2.5 0 1 0 0-.1z' },
  base: { line: 'M-13 7l9-14 4 5 3-3 10 12z', solid: 'M-5 7a4 6 0 0 1 8 0z' },
};

/** What orders and the history call a piece. */
export function idOf({ id, label }: Counter): string {
  return id ?? label;
}

/** The ids of a piece and of the units within it. */
export function unitsOf(counter: Counter): string[] {
  return [idOf(counter), ...(counter.parts ?? []).map(({ id }) => id)];
}

/** Draws counters. Each look is defined once and then used by its id, which keeps the file small. */
export class CounterSheet {
  private readonly looks = new Map<string, string>();
  private readonly labels: ReadonlyMap<string, string>;
  readonly palettes: readonly Palette[];

  constructor({ sides, spaces }: Board) {
    this.palettes = sides.map((side) => PALETTES[side.colour]);
    const labels = spaces.flatMap((space) => space.counters.map((counter) => counter.label));
    this.labels = shortLabels(labels, SMALLEST_LABEL, LABEL_WIDTH - 1);
  }

  draw(counter: Counter, x: number, y: number, scale = 1): string {
    const palette = this.palettes[counter.side];
    const id = `${counter.symbol}-${counter.side}${counter.faded ? 'f' : ''}${counter.stacked ? 's' : ''}`;
    if (!this.looks.has(id)) this.looks.set(id, `<g id="${id}">${blank(counter, palette)}</g>`);
    const place = `translate(${Math.round(x)} ${Math.round(y)})${scale === 1 ? '' : ` scale(${scale})`}`;
    const name = fittedLabel(0, -11, 12, LABEL_WIDTH, this.labels.get(counter.label) ?? counter.label);
    const value = counter.value ? fittedLabel(0, 21, 14, COUNTER - 8, counter.value) : '';
    return `<g transform="${place}" fill="${inkOf(counter, palette)}"><use href="#${id}"/>${name}${value}</g>`;
  }

  definitions(): string {
    return `<defs>${[...this.looks.values()].sort().join('')}</defs>`;
  }
}

function inkOf(counter: Counter, palette: Palette): string {
  return counter.faded ? palette.dark : palette.on;
}

/** A light side's counters are rounded, and a faded one has a broken edge: neither depends on colour. */
function blank(counter: Counter, palette: Palette): string {
  const card = (shift: number, paint: string): string =>
    `<rect x="${shift - 24}" y="${shift - 24}" width="48" height="48" rx="${palette.light ? 13 : 2}" ${paint}/>`;
  const fill = `fill="${counter.faded ? palette.pale : palette.strong}"`;
  const edge = `stroke="${counter.faded ? palette.dark : INK}"`;
  const { line, solid } = SYMBOLS[counter.symbol];
  const ink = inkOf(counter, palette);
  return [
    counter.stacked ? card(3, `${fill} ${edge}`) : counter.faded ? '' : card(2, `fill="${INK}" fill-opacity=".35"`),
    card(0, `${fill} ${edge}${counter.faded ? ' stroke-dasharray="4 2.5"' : ''}`),
    `<g transform="translate(0 ${counter.value ? 0 : 5})">`,
    line ? `<path d="${line}" fill="none" stroke="${ink}" stroke-width="1.4"/>` : '',
    solid ? `<path d="${solid}" fill="${ink}"/>` : '',
    '</g>',
  ].join('');
}
