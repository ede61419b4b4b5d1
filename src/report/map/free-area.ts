import type { Point } from '../../core/place';
import type { Box } from './geometry';

const ROW = 10;
/** Kept free along borders and roads. */
const MARGIN = 7;

/** The free stretches of one row, as left, right, left, right... */
type Row = readonly number[];

/** The ground of a space that is free for its name and pieces, cut into rows. */
export class FreeArea {
  private constructor(
    private readonly top: number,
    private readonly rows: Row[],
  ) {}

  static within(shape: readonly Point[], box: Box): FreeArea {
    const cuts: number[][] = [];
    for (let y = box.top + ROW / 2; y < box.bottom; y += ROW) cuts.push([]);
    for (let index = 0, before = shape.length - 1; index < shape.length; before = index++) {
      const a = shape[before];
      const b = shape[index];
      const first = Math.ceil((Math.min(a[1], b[1]) - box.top) / ROW - 0.5);
      const end = Math.min(cuts.length, Math.ceil((Math.max(a[1], b[1]) - box.top) / ROW - 0.5));
      const slope = (b[0] - a[0]) / (b[1] - a[1]);
      const start = box.top + ROW / 2 - a[1];
      for (let row = first; row < end; row++) {
        const x = (a[0] + (start + row * ROW) * slope) | 0;
        const cut = cuts[row];
        let place = cut.length;
        for (; place > 0 && cut[place - 1] > x; place--) cut[place] = cut[place - 1];
        cut[place] = x;
      }
    }
    return new FreeArea(box.top, cuts);
  }

  without(boxes: readonly Box[]): FreeArea {
    if (boxes.length === 0) return this;
    const rest = new FreeArea(this.top, this.rows.slice());
    for (const box of boxes) rest.block(box);
    return rest;
  }

  block(box: Box): void {
    const end = Math.min(this.rows.length, (box.bottom - this.top) / ROW);
    for (let row = Math.max(0, Math.floor((box.top - this.top) / ROW)); row < end; row++) {
      this.rows[row] = common(this.rows[row], [-Infinity, box.left, box.right, Infinity], 0);
    }
  }

  blockLine(line: readonly Point[]): void {
    for (let index = 1; index < line.length; index++) {
      const a = line[index - 1];
      const b = line[index];
      const pieces = Math.ceil(Math.abs(b[1] - a[1]) / (3 * ROW)) || 1;
      const dx = (b[0] - a[0]) / pieces;
      const dy = (b[1] - a[1]) / pieces;
      for (let piece = 0; piece < pieces; piece++) {
        const left = a[0] + dx * piece + Math.min(dx, 0);
        const top = a[1] + dy * piece + Math.min(dy, 0);
        this.block({ left, top, right: left + Math.abs(dx), bottom: top + Math.abs(dy) });
      }
    }
  }

  /** The free box of this size that has the middle of its top edge nearest to `wish`. */
  find(width: number, height: number, wish: Point): Box | undefined {
    const need = width + 2 * MARGIN;
    const span = Math.ceil((height + MARGIN) / ROW);
    const last = this.rows.length - span;
    const inset = (span * ROW - height) / 2;
    const ideal = Math.max(0, Math.min(last, Math.round((wish[1] - inset - this.top) / ROW)));
    let best: Box | undefined;
    let least = Infinity;
    // Outwards from the ideal row: 0, 1, -1, 2, -2...
    for (let step = 0; Math.abs(step) <= last && Math.abs(step) * ROW < least; step = step > 0 ? -step : 1 - step) {
      const first = ideal + step;
      if (first < 0 || first > last) continue;
      let free = common(this.rows[first], this.rows[first + span - 1], need);
      for (let row = 1; row < span - 1 && free.length > 0; row++) free = common(free, this.rows[first + row], need);
      for (let at = 0; at < free.length; at += 2) {
        const left = Math.max(free[at] + MARGIN, Math.min(free[at + 1] - MARGIN - width, wish[0] - width / 2));
        const miss = Math.abs(left + width / 2 - wish[0]) / 2 + Math.abs(step) * ROW;
        if (miss >= least) continue;
        const top = this.top + first * ROW + inset;
        best = { left, top, right: left + width, bottom: top + height };
        least = miss;
      }
    }
    return best;
  }
}

/** The stretches, wider than `least`, that are free in both rows. */
function common(a: Row, b: Row, least: number): number[] {
  const both: number[] = [];
  for (let i = 0; i < a.length; i += 2) {
    for (let j = 0; j < b.length; j += 2) {
      const left = Math.max(a[i], b[j]);
      const right = Math.min(a[i + 1], b[j + 1]);
      if (right - left > least) both.push(left, right);
    }
  }
  return both;
}
