import type { Colour, SideIndex } from '../core/board';
import type { Point } from '../core/place';
import { truncate, widthOf, wrapText } from './map/lettering';
import { escapeXml, FONT, INK, PALETTES, px } from './svg';

interface Plot {
  title: string;
  xLabel?: string;
  /** The colours of sides 0 and 1; red and orange unless given. */
  colours?: readonly [Colour, Colour];
  /** The value axis reaches at least this far. Plots that stand side by side share it, and so their scale. */
  most?: number;
  /** What the values 0, 1, 2... are called, where they are steps of a scale and not amounts. */
  words?: readonly string[];
}

export interface Series {
  label: string;
  points: readonly Point[];
  side?: SideIndex;
  /** A shaded range around the line. */
  band?: readonly (readonly [x: number, low: number, high: number])[];
}

export interface Bar {
  label: string;
  value: number;
  side?: SideIndex;
}

const WIDTH = 420;
const RIGHT = WIDTH - 16;
const TOP = 34;
const BOTTOM = 190;
/** Widths are measured in bold type, which at this size is as wide as the plots' plain lettering. */
const TYPE = 10;
const LONGEST_LABEL = 150;
const KEY_WIDTH = 390;
/** Of a title, or of a name in the key. */
const MOST_LINES = 6;
const BAR_PITCH = 20;
const NEUTRAL = ['#33424d', '#2a7f8e', '#7a5aa6', '#5c7a29', '#c2571a', '#b0306f', '#2f62c9', '#8a6d1d', '#777777'];
const DASHES = ['none', '7 3', '2 3', '9 3 2 3'];
const RULE = '#ddd6c4';

interface Axis {
  ticks: number[];
  at(value: number): number;
}

/** An inline SVG with one line for each series. Lines differ by dash as well as by colour. */
export function linePlot(plot: Plot & { series: readonly Series[] }): string {
  const { series } = plot;
  const xs = series.flatMap(({ points }) => points.map(([x]) => x));
  const ys = series.flatMap(({ points, band = [] }) => [...points, ...band].flatMap(([, ...values]) => values));
  const { up, left, grid } = valueAxis(plot, ys);
  const across = axis(xs, left, RIGHT, 8, false);
  const spot = (x: number, y: number): string => `${across.at(x)},${up.at(y)}`;
  const parts = [...grid, ...across.ticks.map((tick) => label(across.at(tick), BOTTOM + 16, String(tick)))];
  // The key has two columns, unless a name needs the whole width.
  const columns = widest(series.map((each) => each.label)) <= KEY_WIDTH / 2 - 35 ? 2 : 1;
  let keyHeight = 0;
  series.forEach(({ label: name, points, side, band }, index) => {
    const colour = colourOf(plot, side, index);
    const stroke = `fill="none" stroke="${colour}" stroke-width="2.5" stroke-dasharray="${DASHES[index % 4]}"`;
    if (band) {
      const edge = [...band.map(([x, low]) => spot(x, low)), ...band.map(([x, , high]) => spot(x, high)).reverse()];
      parts.push(`<polygon points="${edge.join(' ')}" fill="${colour}" opacity=".18"/>`);
    }
    parts.push(`<polyline points="${points.map(([x, y]) => spot(x, y)).join(' ')}" ${stroke}/>`);
    for (const [x, y] of points.length > 40 ? [] : points) {
      const tip = `<title>${escapeXml(`${name}: ${valueText(plot, px(y))} (${plot.xLabel ?? 'at'} ${x})`)}</title>`;
      parts.push(`<circle cx="${across.at(x)}" cy="${up.at(y)}" r="3" fill="${colour}">${tip}</circle>`);
    }
    if (series.length === 1) return;
    const x = 30 + (index % columns) * 195;
    const y = BOTTOM + 50 + keyHeight;
    const lines = wrapText(name, TYPE, KEY_WIDTH / columns - 35, MOST_LINES);
    if (index % columns === columns - 1 || index === series.length - 1) keyHeight += 4 + 14 * lines.length;
    parts.push(
      `<path d="M${x} ${y - 4}h24" ${stroke}/>`,
      ...lines.map((line, at) => label(x + 30, y + 14 * at, line, 'start')),
    );
  });
  return frame(plot, parts, BOTTOM, keyHeight);
}

/** An inline SVG with one bar for each entry: upright along a row of numbers, or else lying beside its label. */
export function barPlot(plot: Plot & { bars: readonly Bar[] }): string {
  const { bars } = plot;
  const values = bars.map((bar) => bar.value);
  const draw = (bar: Bar, x: number, y: number, width: number, height: number): string => {
    const box = `x="${px(x)}" y="${px(y)}" width="${px(width)}" height="${px(height)}"`;
    return `<rect ${box} fill="${colourOf(plot, bar.side, 0)}"><title>${escapeXml(bar.label)}: ${px(bar.value)}</title></rect>`;
  };
  const longest = Math.min(LONGEST_LABEL, widest(bars.map((bar) => bar.label)));
  const { up, left, grid } = valueAxis(plot, values);
  const pitch = (RIGHT - left) / bars.length;
  const every = Math.ceil((longest + 6) / pitch);
  if (every === 1 || bars.every((bar) => !/\p{L}/u.test(bar.label))) {
    const upright = bars.map((bar, index) => {
      const x = left + pitch * (index + 0.5);
      const [top, foot] = [up.at(Math.max(bar.value, 0)), up.at(Math.min(bar.value, 0))];
      const name = index % every === 0 ? label(px(x), BOTTOM + 16, bar.label) : '';
      return draw(bar, x - pitch * 0.38, top, pitch * 0.76, foot - top) + name;
    });
    return frame(plot, [...grid, ...upright], BOTTOM);
  }
  const bottom = TOP + bars.length * BAR_PITCH;
  const along = axis([0, plot.most ?? 0, ...values], longest + 18, RIGHT - 14, 4, true);
  const rules = along.ticks.map(
    (tick) =>
      rule(`M${along.at(tick)} ${TOP}V${bottom}`, tick) + label(along.at(tick), bottom + 16, valueText(plot, tick)),
  );
  const lying = bars.map((bar, index) => {
    const y = TOP + index * BAR_PITCH;
    const [start, end] = [along.at(Math.min(bar.value, 0)), along.at(Math.max(bar.value, 0))];
    const name = label(px(longest + 12), y + 14, truncate(bar.label, TYPE, LONGEST_LABEL), 'end');
    return draw(bar, start, y + 3, end - start, BAR_PITCH - 6) + name;
  });
  return frame(plot, [...rules, ...lying], bottom);
}

function colourOf({ colours = ['red', 'orange'] }: Plot, side: SideIndex | undefined, index: number): string {
  return side === undefined ? NEUTRAL[index % NEUTRAL.length] : PALETTES[colours[side]].line;
}

function valueText({ words }: Plot, value: number): string {
  return words?.[value] ?? value.toLocaleString('en');
}

function widest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, widthOf(text, TYPE)), 0);
}

/** The upright axis with its rules, and where the plot begins to the right of its labels. */
function valueAxis(plot: Plot, values: readonly number[]): { up: Axis; left: number; grid: string[] } {
  const { words, most = words ? words.length - 1 : 0 } = plot;
  const up = axis([0, most, ...values], BOTTOM, TOP, words?.length ?? 5, true);
  const texts = up.ticks.map((tick) => truncate(valueText(plot, tick), TYPE, LONGEST_LABEL));
  const left = Math.max(40, Math.ceil(widest(texts)) + 16);
  const grid = up.ticks.map(
    (tick, at) =>
      rule(`M${left} ${up.at(tick)}H${RIGHT}`, tick) + label(left - 6, px(up.at(tick) + 4), texts[at], 'end'),
  );
  return { up, left, grid };
}

/** Round ticks over `values`. With `widen`, the axis runs on to the next tick at each end. */
function axis(values: readonly number[], from: number, to: number, mostTicks: number, widen: boolean): Axis {
  let low = values.reduce((a, b) => Math.min(a, b), values[0] ?? 0);
  let high = values.reduce((a, b) => Math.max(a, b), low);
  if (high === low) high = low + 1;
  let step = 1;
  for (let unit = values.every(Number.isInteger) ? 1 : 0.001; Number.isFinite(unit); unit *= 10) {
    step = [unit, 2 * unit, 5 * unit].find((size) => size * mostTicks >= high - low) ?? 0;
    if (step > 0) break;
  }
  if (widen) [low, high] = [Math.floor(low / step) * step, Math.ceil(high / step) * step];
  const ticks: number[] = [];
  for (let count = Math.ceil(low / step - 1e-9); count <= high / step + 1e-9; count++) {
    ticks.push(Number((count * step).toFixed(3)));
  }
  return { ticks, at: (value) => px(from + ((value - low) / (high - low)) * (to - from)) };
}

function rule(data: string, tick: number): string {
  return `<path d="${data}" stroke="${tick === 0 ? INK : RULE}"/>`;
}

function label(x: number, y: number, text: string, anchor = 'middle'): string {
  return `<text x="${x}" y="${y}" text-anchor="${anchor}">${escapeXml(text)}</text>`;
}

function frame(plot: Plot, parts: readonly string[], bottom: number, keyHeight = 0): string {
  const title = wrapText(plot.title, 13, WIDTH - 24, MOST_LINES);
  // A title of several lines grows upwards, so that the plot keeps its coordinates.
  const top = -16 * (title.length - 1);
  const height = bottom + 42 + keyHeight - top;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" class="plot" viewBox="0 ${top} ${WIDTH} ${height}" role="img"`,
    ` aria-label="${escapeXml(plot.title)}" font-family="${FONT}" font-size="11" fill="${INK}">`,
    `<rect y="${top}" width="${WIDTH}" height="${height}" rx="6" fill="#fffdf7"/>`,
    ...title.map(
      (line, at) =>
        `<text x="12" y="${top + 20 + 16 * at}" font-size="13" font-weight="bold">${escapeXml(line)}</text>`,
    ),
    ...parts,
    label(WIDTH / 2, bottom + 32, plot.xLabel ?? ''),
    '</svg>',
  ].join('');
}
