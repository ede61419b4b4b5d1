import type { Colour, SideIndex } from '../core/board';
import type { Point } from '../core/place';
import { FONT, INK, PALETTES, px, xml } from './svg';

interface Plot {
  title: string;
  xLabel?: string;
  /** The colours of sides 0 and 1; red and orange unless given. */
  colours?: readonly [Colour, Colour];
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
const LEFT = 46;
const RIGHT = WIDTH - 14;
const TOP = 34;
const BOTTOM = 190;
const NEUTRAL = ['#33424d', '#2a7f8e', '#7a5aa6', '#5c7a29'];
const DASHES = ['none', '7 3', '2 3', '9 3 2 3'];

interface Axis {
  ticks: number[];
  at(value: number): number;
}

/** An inline SVG with one line for each series. Lines differ by dash as well as by colour. */
export function linePlot(plot: Plot & { series: readonly Series[] }): string {
  const { series } = plot;
  const xs = series.flatMap(({ points }) => points.map(([x]) => x));
  const ys = series.flatMap(({ points, band = [] }) => [...points, ...band].flatMap(([, ...values]) => values));
  const across = axis(xs, LEFT, RIGHT, 8, false);
  const up = axis([0, ...ys], BOTTOM, TOP, 5, true);
  const spot = (x: number, y: number): string => `${across.at(x)},${up.at(y)}`;
  const parts = across.ticks.map((tick) => label(across.at(tick), BOTTOM + 16, String(tick)));
  series.forEach(({ label: name, points, side, band }, index) => {
    const colour = colourOf(plot, side, index);
    const stroke = `fill="none" stroke="${colour}" stroke-width="2.5" stroke-dasharray="${DASHES[index % 4]}"`;
    if (band) {
      const edge = [...band.map(([x, low]) => spot(x, low)), ...band.map(([x, , high]) => spot(x, high)).reverse()];
      parts.push(`<polygon points="${edge.join(' ')}" fill="${colour}" opacity=".18"/>`);
    }
    parts.push(`<polyline points="${points.map(([x, y]) => spot(x, y)).join(' ')}" ${stroke}/>`);
    for (const [x, y] of points.length > 40 ? [] : points) {
      const tip = `<title>${xml(name)}: ${px(y)} (${xml(plot.xLabel ?? 'at')} ${x})</title>`;
      parts.push(`<circle cx="${across.at(x)}" cy="${up.at(y)}" r="3" fill="${colour}">${tip}</circle>`);
    }
    if (series.length === 1) return;
    const [x, y] = [LEFT + (index % 2) * 180, BOTTOM + 50 + Math.floor(index / 2) * 18];
    parts.push(`<path d="M${x} ${y - 4}h24" ${stroke}/>`, label(x + 30, y, name, 'start'));
  });
  return frame(plot, up, parts, series.length === 1 ? 0 : Math.ceil(series.length / 2) * 18);
}

/** An inline SVG with one upright bar for each entry. */
export function barPlot(plot: Plot & { bars: readonly Bar[] }): string {
  const { bars } = plot;
  const up = axis([0, ...bars.map((bar) => bar.value)], BOTTOM, TOP, 5, true);
  const pitch = (RIGHT - LEFT) / bars.length;
  const longest = bars.reduce((most, bar) => Math.max(most, bar.label.length), 0);
  const every = Math.max(1, Math.ceil((longest * 7) / pitch));
  const parts = bars.map((bar, index) => {
    const x = LEFT + pitch * (index + 0.5);
    const [top, foot] = [up.at(Math.max(bar.value, 0)), up.at(Math.min(bar.value, 0))];
    const box = `x="${px(x - pitch * 0.38)}" y="${top}" width="${px(pitch * 0.76)}" height="${px(foot - top)}"`;
    const tip = `<title>${xml(bar.label)}: ${px(bar.value)}</title>`;
    const name = index % every === 0 ? label(px(x), BOTTOM + 16, bar.label) : '';
    return `<rect ${box} fill="${colourOf(plot, bar.side, 0)}">${tip}</rect>${name}`;
  });
  return frame(plot, up, parts, 0);
}

function colourOf({ colours = ['red', 'orange'] }: Plot, side: SideIndex | undefined, index: number): string {
  return side === undefined ? NEUTRAL[index % NEUTRAL.length] : PALETTES[colours[side]].line;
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

function label(x: number, y: number, text: string, anchor = 'middle'): string {
  return `<text x="${x}" y="${y}" text-anchor="${anchor}">${xml(text)}</text>`;
}

function frame(plot: Plot, up: Axis, parts: readonly string[], keyHeight: number): string {
  const height = BOTTOM + 42 + keyHeight;
  const grid = up.ticks.map((tick) => {
    const line = `<path d="M${LEFT} ${up.at(tick)}H${RIGHT}" stroke="${tick === 0 ? INK : '#ddd6c4'}"/>`;
    return line + label(LEFT - 6, px(up.at(tick) + 4), String(tick), 'end');
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" class="plot" viewBox="0 0 ${WIDTH} ${height}" role="img"`,
    ` aria-label="${xml(plot.title)}" font-family="${FONT}" font-size="11" fill="${INK}">`,
    `<rect width="${WIDTH}" height="${height}" rx="6" fill="#fffdf7"/>`,
    `<text x="12" y="20" font-size="13" font-weight="bold">${xml(plot.title)}</text>`,
    ...grid,
    ...parts,
    label((LEFT + RIGHT) / 2, BOTTOM + 32, plot.xLabel ?? ''),
    '</svg>',
  ].join('');
}
