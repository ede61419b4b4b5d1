import type { Point } from '../../core/place';
import { closed, distance, nearestOn } from '../../report/map/geometry';

type Line = readonly Point[];

function nearest(points: Line, to: Point, reach: number): Point | undefined {
  return points.filter((point) => distance(point, to) <= reach).sort((a, b) => distance(a, to) - distance(b, to))[0];
}

/** A click within `reach` of a corner means that corner, and else one near a line means that line. */
export function snapped(at: Point, lines: readonly Line[], reach: number): Point {
  const onLines = lines.map((line) => nearestOn(line, at));
  return nearest(lines.flat(), at, reach) ?? nearest(onLines, at, reach * 0.7) ?? at;
}

function lengthOf(line: Line): number {
  return line.slice(1).reduce((length, point, index) => length + distance(line[index], point), 0);
}

/**
 * The corners of `outline` between two points on it, by the shorter way round. Returns undefined if either is not on
 * it.
 */
function wayAlong(outline: Line, from: Point, to: Point, within: number): Line | undefined {
  const ring = closed(outline);
  const [start, end] = [from, to].map((point) =>
    outline.findIndex((corner, index) => distance(point, nearestOn([corner, ring[index + 1]], point)) <= within),
  );
  if (start < 0 || end < 0) return undefined;
  if (start === end) return [];
  const after = (edge: number, last: number): Point[] =>
    [...outline, ...outline].slice(edge + 1, last + 1 + (last < edge ? outline.length : 0));
  const [forth, back] = [after(start, end), after(end, start).reverse()];
  const way = lengthOf([from, ...forth, to]) <= lengthOf([from, ...back, to]) ? forth : back;
  return way.filter((corner) => distance(corner, from) > within && distance(corner, to) > within);
}

/**
 * The corners that lie between two clicks on one neighbour's border, so that nobody traces a border twice.
 * `within` allows for the rounding of a click.
 */
export function sharedCorners(outlines: readonly Line[], from: Point, to: Point, within: number): Line {
  const ways = outlines.map((outline) => wayAlong(outline, from, to, within)).filter((way) => way !== undefined);
  return ways.sort((a, b) => lengthOf([from, ...a, to]) - lengthOf([from, ...b, to]))[0] ?? [];
}
