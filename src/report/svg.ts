import type { Colour } from '../core/board';

export const FONT = "'DejaVu Sans',Verdana,sans-serif";
export const INK = '#29241c';

/** What all of a map inherits. */
export const MAP_PAINT = {
  'font-family': FONT,
  'font-weight': 'bold',
  'text-anchor': 'middle',
  fill: INK,
  'stroke-linejoin': 'round',
  'stroke-linecap': 'round',
} as const;

export interface Palette {
  /** Counters and markers. */
  strong: string;
  /** Lines and bars on paper. */
  line: string;
  /** Lettering on `strong`. */
  on: string;
  /** Lettering on paper. */
  dark: string;
  /** Ground that the side holds. */
  ground: string;
  /** A faded counter. */
  pale: string;
  /** A light side also has rounded counters, striped ground and dashed plot lines. */
  light: boolean;
}

export const PALETTES: Readonly<Record<Colour, Palette>> = {
  red: {
    strong: '#a31c24',
    line: '#a31c24',
    on: '#fff',
    dark: '#7d1218',
    ground: '#dc9f94',
    pale: '#e9cfcd',
    light: false,
  },
  blue: {
    strong: '#1f4e8c',
    line: '#1f4e8c',
    on: '#fff',
    dark: '#163a69',
    ground: '#a3b9d4',
    pale: '#d3ddeb',
    light: false,
  },
  orange: {
    strong: '#f7a823',
    line: '#e8930c',
    on: '#201500',
    dark: '#7a4a00',
    ground: '#f8dfa4',
    pale: '#fdf2d9',
    light: true,
  },
  grey: {
    strong: '#aab3ad',
    line: '#7d8881',
    on: '#141815',
    dark: '#414a44',
    ground: '#d9ddd5',
    pale: '#eff1ee',
    light: true,
  },
};

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

const entity = (mark: string): string => ENTITIES[mark] ?? ' ';

/** Text for an element or a quoted attribute. Characters that XML forbids, or that reorder text, become spaces. */
export function escapeXml(text: string): string {
  return text.replace(
    /[&<>"]|[^ -~\u00a0-\u2029\u202f-\u2065\u206a-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu,
    entity,
  );
}

/** A coordinate, to a tenth of a pixel. */
export function px(value: number): number {
  return Math.round(value * 10) / 10;
}
