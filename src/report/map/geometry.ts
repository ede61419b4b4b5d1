import { polygonArea, polygonContains } from 'd3-polygon';
import RBush, { type BBox } from 'rbush';
import type { Point } from '../../core/place';

// Loops here use indexes: a map is drawn once, before the JIT warms up, when destructuring costs several times as much.

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Size {
  width: number;
  height: number;
}

/** What a picture covers. */
export function frameOf({ width, height }: Size, scale = 1): Box {
  return { left: 0, top: 0, right: width * scale, bottom: height * scale };
}

export function boxAround(centre: Point, width: number, height: number): Box {
  const left = centre[0] - width / 2;
  const top = centre[1] - height / 2;
  return { left, top, right: left + width, bottom: top + height };
}

export function boundsOf(points: readonly Point[]): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (let index = 0; index < points.length; index++) {
    const point = points[index];
    if (point[0] < box.left) box.left = point[0];
    if (point[0] > box.right) box.right = point[0];
    if (point[1] < box.top) box.top = point[1];
    if (point[1] > box.bottom) box.bottom = point[1];
  }
  return box;
}

export function cornersOf(box: Box): Point[] {
  return [
    [box.left, box.top],
    [box.right, box.top],
    [box.right, box.bottom],
    [box.left, box.bottom],
  ];
}

export function centreOf(box: Box): Point {
  return [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
}

export function inflate(box: Box, by: number): Box {
  return { left: box.left - by, top: box.top - by, right: box.right + by, bottom: box.bottom + by };
}

export function contains(box: Box, point: Point): boolean {
  return point[0] >= box.left && point[0] <= box.right && point[1] >= box.top && point[1] <= box.bottom;
}

export function distance(a: Point, b: Point): number {
  const dx = b[0] - a[0];
  const dy = b[1] - a[1];
  return Math.sqrt(dx * dx + dy * dy);
}

/** The point `share` of the way from `a` to `b`, and then `aside` pixels to the right of that line. */
export function between(a: Point, b: Point, share: number, aside = 0): Point {
  const dx = b[0] - a[0];
  const dy = b[1] - a[1];
  const turn = aside && aside / (Math.sqrt(dx * dx + dy * dy) || 1);
  return [a[0] + dx * share - dy * turn, a[1] + dy * share + dx * turn];
}

/** An outline as a line that ends where it began. */
export function closed(outline: readonly Point[]): Point[] {
  return [...outline, outline[0]];
}

/** The point `share` of the way along a line. */
export function along(line: readonly Point[], share: number): Point {
  const steps = line.slice(1).map((point, index) => distance(line[index], point));
  let left = share * steps.reduce((a, b) => a + b, 0);
  for (let index = 0; index < steps.length; index++) {
    if (left < steps[index]) return between(line[index], line[index + 1], left / steps[index]);
    left -= steps[index];
  }
  return line[line.length - 1];
}

/** A curve from `a` to `b` whose middle is `bend` pixels to the right of the straight line. */
export function bow(a: Point, b: Point, bend: number, steps = 12): Point[] {
  const line: Point[] = [];
  for (let step = 0; step <= steps; step++) {
    const share = step / steps;
    line.push(between(a, b, share, 4 * bend * share * (1 - share)));
  }
  return line;
}

/** d3's types ask for mutable arrays, although it changes nothing. */
type Vertex = [number, number];

/** Positive when the corners run clockwise on the screen. */
export function signedArea(shape: readonly Point[]): number {
  return -polygonArea(shape as Vertex[]);
}

export function inside(shape: readonly Point[], point: Point): boolean {
  return polygonContains(shape as Vertex[], point as Vertex);
}

/** The point of a line that is nearest to `point`. */
export function nearestOn(line: readonly Point[], point: Point): Point {
  let best = line[0];
  for (let index = 1; index < line.length; index++) {
    const a = line[index - 1];
    const b = line[index];
    const reach = ((point[0] - a[0]) * (b[0] - a[0]) + (point[1] - a[1]) * (b[1] - a[1])) / (distance(a, b) ** 2 || 1);
    const foot = between(a, b, Math.max(0, Math.min(1, reach)));
    if (distance(foot, point) < distance(best, point)) best = foot;
  }
  return best;
}

/** Where the stretch from `a` to `b` crosses the one from `c` to `d`. */
export function crossing(a: Point, b: Point, c: Point, d: Point): Point | undefined {
  const slant = (b[0] - a[0]) * (d[1] - c[1]) - (b[1] - a[1]) * (d[0] - c[0]);
  const first = ((c[0] - a[0]) * (d[1] - c[1]) - (c[1] - a[1]) * (d[0] - c[0])) / slant;
  const second = ((c[0] - a[0]) * (b[1] - a[1]) - (c[1] - a[1]) * (b[0] - a[0])) / slant;
  return first >= 0 && first <= 1 && second >= 0 && second <= 1 ? between(a, b, first) : undefined;
}

export function passesThrough(line: readonly Point[], box: Box): boolean {
  const x = (box.left + box.right) / 2;
  const y = (box.top + box.bottom) / 2;
  for (let index = 1; index < line.length; index++) {
    const a = line[index - 1];
    const b = line[index];
    if ((a[0] < box.left && b[0] < box.left) || (a[0] > box.right && b[0] > box.right)) continue;
    if ((a[1] < box.top && b[1] < box.top) || (a[1] > box.bottom && b[1] > box.bottom)) continue;
    const dx = b[0] - a[0];
    const dy = b[1] - a[1];
    const reach = Math.abs(dy) * (x - box.left) + Math.abs(dx) * (y - box.top);
    if (Math.abs(dx * (y - a[1]) - dy * (x - a[0])) <= reach) return true;
  }
  return false;
}

/** One number for two indexes, whichever comes first. */
export function pairKey(a: number, b: number): number {
  return a < b ? a * 65_536 + b : b * 65_536 + a;
}

/** SVG path data for a line. */
export function pathData(line: readonly Point[]): string {
  let data = '';
  for (let index = 0; index < line.length; index++) {
    data += `${index === 0 ? 'M' : ' '}${Math.round(line[index][0])} ${Math.round(line[index][1])}`;
  }
  return data;
}

/** A spatial index of items by their boxes. */
export class BoxIndex<Item extends { box: Box }> {
  private readonly tree = new RBush<BBox & { item: Item }>();

  constructor(items: readonly Item[] = []) {
    for (const item of items) this.add(item);
  }

  add(item: Item): void {
    const { left, top, right, bottom } = item.box;
    this.tree.insert({ minX: left, minY: top, maxX: right, maxY: bottom, item });
  }

  /** The items that overlap `box`. Those that only touch it do not count. */
  near({ left, top, right, bottom }: Box): Item[] {
    return this.tree
      .search({ minX: left, minY: top, maxX: right, maxY: bottom })
      .filter(({ minX, minY, maxX, maxY }) => minX < right && left < maxX && minY < bottom && top < maxY)
      .map(({ item }) => item);
  }
}
