import type { Counter, Space } from '../../core/board';
import type { Point } from '../../core/place';
import { INK } from '../svg';
import { type CounterSheet, PITCH } from './counter';
import type { Box } from './geometry';
import { label, widthOf, wrapText } from './lettering';
import { badge, drawFlag, FLAG_HEIGHT, type Flag, flagWidth, PAPER } from './signs';

/** One way to set out a space: its value and name, flags below that, and rows of counters below those. */
export interface Stack {
  head: Head;
  rows: readonly (readonly Counter[])[];
  scale: number;
  width: number;
  height: number;
}

export interface Head {
  space: Space;
  size: number;
  lines: readonly string[];
  /** The width of the value's sign and the gap after it. */
  indent: number;
  nameWidth: number;
  nameHeight: number;
  flagRows: readonly (readonly Flag[])[];
  width: number;
  height: number;
}

const FLAG_GAP = 4;

/** A name in type of `size`, and flags, wrapped to the width `most`. */
export function headOf(space: Space, flags: readonly Flag[], size: number, most: number): Head {
  const sign = space.value === undefined ? 0 : space.kind === 'road' ? 24 : 32;
  const indent = sign && sign + 3;
  // A word is better small than broken.
  const longest = space.name
    .replaceAll('-', ' ')
    .split(' ')
    .reduce((width, word) => Math.max(width, widthOf(word, 1)), 0);
  const fitted = Math.max(10, Math.min(size, Math.floor((most - indent) / (longest + 0.5))));
  const lines = wrapText(space.name, fitted, most - indent, 3);
  const nameWidth = indent + 4 + Math.max(...lines.map((line) => widthOf(line, fitted)));
  const nameHeight = Math.max(sign, lines.length * (fitted + 2) + 4);
  const flagRows: Flag[][] = [];
  for (const flag of flags) {
    const row = flagRows.at(-1);
    if (row && rowWidth([...row, flag]) <= most) row.push(flag);
    else flagRows.push([flag]);
  }
  const width = Math.max(nameWidth, ...flagRows.map(rowWidth));
  const height = nameHeight + flagRows.length * (FLAG_HEIGHT + 2);
  return { space, size: fitted, lines, indent, nameWidth, nameHeight, flagRows, width, height };
}

function rowWidth(flags: readonly Flag[]): number {
  return flags.reduce((width, flag) => width + flagWidth(flag) + FLAG_GAP, -FLAG_GAP);
}

export function bySide({ counters }: Space): readonly Counter[] {
  return counters.length > 1 ? counters.toSorted((a, b) => a.side - b.side) : counters;
}

/** `counters` are in order of side. Unless all fit in one row, each side's begin a row of their own. */
export function stackOf(head: Head, counters: readonly Counter[], columns: number, scale: number): Stack {
  const rows: Counter[][] = [];
  let row: Counter[] = [];
  let widest = 0;
  for (let index = 0; index < counters.length; index++) {
    const counter = counters[index];
    if (index === 0 || row.length === columns || (counters.length > columns && counter.side !== row[0].side)) {
      row = [];
      rows.push(row);
    }
    widest = Math.max(widest, row.push(counter));
  }
  const height = head.height + (rows.length && rows.length * PITCH * scale + 2);
  return { head, rows, scale, width: Math.max(head.width, widest * PITCH * scale), height };
}

/** What a stack in `box` hides, row by row. */
export function coverOf({ head, rows, scale }: Stack, box: Box): Box[] {
  const middle = (box.left + box.right) / 2;
  let bottom = box.top;
  const strip = (width: number, height: number): Box => {
    bottom += height;
    return { left: middle - width / 2, top: bottom - height, right: middle + width / 2, bottom };
  };
  return [
    strip(head.nameWidth, head.nameHeight),
    ...head.flagRows.map((row) => strip(rowWidth(row), FLAG_HEIGHT + 2)),
    ...rows.map((row) => strip(row.length * PITCH * scale, PITCH * scale)),
  ];
}

export function drawStack(stack: Stack, box: Box, sheet: CounterSheet): string {
  const { head } = stack;
  const { space, size, lines } = head;
  const middle = (box.left + box.right) / 2;
  const left = middle - head.nameWidth / 2;
  let y = box.top + head.nameHeight / 2;
  let drawn = '';
  if (space.value !== undefined) {
    const kind = space.kind === 'road' ? 'road' : (space.terrain ?? 'open');
    drawn += badge(kind, String(space.value), left + head.indent / 2 - 2, y);
  }
  const halo = ` fill="${INK}" stroke="${PAPER}" stroke-width="4.5" stroke-opacity=".85" paint-order="stroke"`;
  lines.forEach((line, index) => {
    const baseline = y + (index - (lines.length - 1) / 2) * (size + 2) + size * 0.36;
    drawn += label(middle + head.indent / 2, baseline, size, line, halo);
  });
  y = box.top + head.nameHeight;
  for (const row of head.flagRows) {
    let x = middle - rowWidth(row) / 2;
    for (const flag of row) {
      drawn += drawFlag(flag, sheet.palettes, x + flagWidth(flag) / 2, y + FLAG_HEIGHT / 2 + 1);
      x += flagWidth(flag) + FLAG_GAP;
    }
    y += FLAG_HEIGHT + 2;
  }
  for (const { counter, centre } of counterSpots(stack, box)) {
    drawn += sheet.draw(counter, centre[0], centre[1], stack.scale);
  }
  return drawn;
}

/** Where each counter of a stack in `box` stands. */
export function counterSpots({ head, rows, scale }: Stack, box: Box): { counter: Counter; centre: Point }[] {
  const middle = (box.left + box.right) / 2;
  const top = box.top + head.height + 2;
  const pitch = PITCH * scale;
  return rows.flatMap((row, down) =>
    row.map((counter, across) => {
      const centre: Point = [middle + (across - (row.length - 1) / 2) * pitch, top + (down + 0.5) * pitch];
      return { counter, centre };
    }),
  );
}
