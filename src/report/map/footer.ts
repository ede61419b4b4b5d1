import type { Board, LegendEntry } from '../../core/board';
import { listed } from '../../core/words';
import { INK, type Palette, px } from '../svg';
import { drawArrow } from './arrows';
import type { Chart } from './chart';
import { type CounterSheet, PITCH } from './counter';
import { boxAround, inflate } from './geometry';
import { drawBarrier, drawLink, drawRoad, groundPaints } from './ground';
import { type Band, EDGE } from './header';
import { LEFT, label, PLAIN, wrapText } from './lettering';
import type { PlacedSpace } from './placement';
import { badge, burst, drawFlag, type Flag, flagWidth, rectangle } from './signs';
import { bySide, drawStack, headOf, stackOf } from './stack';

const COLUMN = 186;
const ROW = 42;
const SAMPLE = 56;
const LINE = 'M-22 0h44';

/** The pieces that did not fit in their spaces, at full size. */
export function drawHoldingBoxes(
  board: Board,
  placed: readonly PlacedSpace[],
  sheet: CounterSheet,
  width: number,
): Band {
  const parts: string[] = [];
  let [left, top, height] = [EDGE, 12, 0];
  for (const { held, stack: onMap } of placed
    .filter(({ held }) => held)
    .sort((a, b) => Number(a.held) - Number(b.held))) {
    const { space } = onMap.head;
    const head = headOf({ ...space, name: `Box ${held}: ${space.name}`, value: undefined }, [], 15, 420);
    const stack = stackOf(head, bySide(space), Math.floor((width - 2 * EDGE - 16) / PITCH), 1);
    if (left > EDGE && left + stack.width + 16 > width - EDGE) [left, top] = [EDGE, height + 10];
    const box = { left: left + 8, top: top + 6, right: left + 8 + stack.width, bottom: top + 6 + stack.height };
    const ground = rectangle(
      inflate(box, 6),
      `rx="4" fill="${groundPaints(space, sheet.palettes)[0]}" stroke="${INK}"`,
    );
    parts.push(`<g data-space="${board.spaces.indexOf(space)}">${ground}${drawStack(stack, box, sheet)}</g>`);
    left = box.right + 18;
    height = Math.max(height, box.bottom + 6);
  }
  return { height, parts };
}

/** The legend, and the links that could not be drawn. */
export function drawLegend(board: Board, chart: Chart, sheet: CounterSheet, width: number): Band {
  const entries = legendOf(board, chart, sheet);
  const columns = Math.floor((width - EDGE) / COLUMN);
  const pitch = (width - EDGE) / columns;
  const parts = entries.map(({ text, sample }, index) => {
    const place = `${px(EDGE + SAMPLE / 2 + (index % columns) * pitch)} ${10 + (Math.floor(index / columns) + 0.5) * ROW}`;
    // Widths are those of bold type, which is a ninth wider than this.
    const lines = wrapText(text, 10.7, pitch - SAMPLE - 12, 3);
    const words = lines.map((line, at) =>
      label(SAMPLE / 2 + 7, 4 + (at - (lines.length - 1) / 2) * 13, 12, line, LEFT + PLAIN),
    );
    return `<g transform="translate(${place})">${sample}${words.join('')}</g>`;
  });
  let height = 18 + Math.ceil(entries.length / columns) * ROW;
  for (const note of undrawnLinks(board, chart)) {
    for (const line of wrapText(note, 12, width - 2 * EDGE, Infinity)) {
      parts.push(label(EDGE, height + 6, 13, line, LEFT + PLAIN));
      height += 18;
    }
  }
  return { height, parts };
}

/** A sample is drawn about the origin. */
export interface LegendSample {
  text: string;
  sample: string;
}

export function legendOf(board: Board, chart: Chart, sheet: CounterSheet): LegendSample[] {
  return [
    ...board.legend.map((entry) => ({ text: entry.text, sample: sampleOf(entry, sheet) })),
    ...ownEntries(board, chart, sheet.palettes),
  ];
}

export function undrawnLinks({ spaces }: Board, chart: Chart): string[] {
  const others = spaces.map((): string[] => []);
  for (const { from, to, kind, line } of chart.routes) {
    if (line) continue;
    const by = kind === 'border' ? '' : ` (${kind})`;
    others[from.index].push(spaces[to.index].name + by);
    others[to.index].push(spaces[from.index].name + by);
  }
  return others.flatMap((names, at) =>
    names.length > 0 ? `${spaces[at].name} is also linked to ${listed(names)}.` : [],
  );
}

function sampleOf(entry: LegendEntry, sheet: CounterSheet): string {
  const { palettes } = sheet;
  const swatch = (paints: readonly string[]): string =>
    paints.map((paint) => rectangle(boxAround([0, 0], 44, 28), `fill="${paint}" stroke="${INK}"`)).join('');
  if ('owner' in entry) return swatch(groundPaints({ kind: 'area', owner: entry.owner }, palettes).slice(0, -1));
  if ('terrain' in entry) return badge(entry.terrain, '', 0, 0);
  if ('link' in entry) return drawLink(entry.link, LINE);
  if ('marker' in entry) return smallFlag(entry.marker, palettes);
  if ('counter' in entry) return sheet.draw(entry.counter, 0, 0, 0.74);
  if (entry.space === 'refuge') return swatch(groundPaints({ kind: 'refuge' }, palettes));
  return entry.space === 'road' ? drawRoad(LINE) + badge('road', '', 0, 0) : drawRoad('M-18 0h35', true);
}

function smallFlag(flag: Flag, palettes: readonly Palette[]): string {
  return `<g transform="scale(${Math.min(1, SAMPLE / flagWidth(flag)).toFixed(2)})">${drawFlag(flag, palettes, 0, 0)}</g>`;
}

/** Entries for what the map adds of its own accord, when it does. */
function ownEntries(board: Board, chart: Chart, palettes: readonly Palette[]): LegendSample[] {
  const entries: LegendSample[] = [];
  if (chart.routes.some((route) => route.line && route.kind === 'border')) {
    entries.push({ text: 'Adjacent', sample: drawLink('border', LINE) });
  }
  if (chart.barred.length > 0) entries.push({ text: 'Not adjacent: no way across', sample: drawBarrier(LINE) });
  for (const leap of [false, true]) {
    const move = board.moves?.find((each) => Boolean(each.leap) === leap);
    if (!move) continue;
    const sample = drawArrow(
      [
        [-22, 0],
        [26, 0],
      ],
      palettes[move.side],
      leap,
    );
    entries.push({ text: leap ? 'Lift or redeployment' : 'Move', sample });
  }
  if (board.spaces.some((space) => space.strengths)) {
    entries.push({ text: "Each side's strength", sample: smallFlag({ text: 'n', rival: 'n' }, palettes) });
  }
  if (board.battles?.length) {
    const sample = burst(0, 0, palettes[board.battles[0].attacker]);
    entries.push({ text: "Attack, in the attacker's colour", sample });
  }
  return entries;
}
