import type { Point } from '../../core/place';
import { type Box, boundsOf, cornersOf, frameOf, inflate, type Size } from '../../report/map/geometry';
import type { EditedSpace } from './spaces';

/** The paper that a map is traced on. Unlike the finished map, it keeps its size while spaces are added. */
export interface Sheet {
  /** In the campaign's units. */
  bounds: Box;
  /** How many of the sheet's pixels make one of those. */
  scale: number;
  /** To no more digits than a click can mean. */
  round(point: Point): Point;
}

/** How far, in the sheet's pixels, rounding can move a point off the line that it was put on. */
export const ROUNDING = 2;
const LONGER_SIDE = 1400;
const EMPTY: Size = { width: 1200, height: 900 };

export function sheetFor(points: readonly Point[], picture?: Size): Sheet {
  const frame = picture ?? (points.length < 3 ? EMPTY : undefined);
  const box = boundsOf([...points, ...(frame ? cornersOf(frameOf(frame)) : [])]);
  const extent = Math.max(box.right - box.left, box.bottom - box.top) || EMPTY.width;
  const bounds = inflate(box, extent * (frame ? 0.03 : 0.14));
  const digits = Math.min(20, Math.max(0, Math.ceil(Math.log10(400 / extent))));
  return {
    bounds,
    scale: LONGER_SIDE / Math.max(bounds.right - bounds.left, bounds.bottom - bounds.top),
    round: ([x, y]) => [Number(x.toFixed(digits)), Number(y.toFixed(digits))],
  };
}

export function pointsOf({ position, outline = [], path = [] }: EditedSpace): Point[] {
  return [...(position ? [position] : []), ...outline, ...path];
}
