import type { Place, Point } from '../../core/place';
import { closed, distance, nearestOn, signedArea } from '../../report/map/geometry';
import type { EditedSpace } from './spaces';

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

/** The index of the corner that starts the edge on which `point` lies, or -1. */
function edgeUnder(outline: Line, point: Point, within: number): number {
  const ring = closed(outline);
  return outline.findIndex((corner, index) => distance(point, nearestOn([corner, ring[index + 1]], point)) <= within);
}

/** The corners of `outline` between two points on it, by each way round. There are no ways if either is not on it. */
function waysAlong(outline: Line, from: Point, to: Point, within: number): Line[] {
  const [start, end] = [from, to].map((point) => edgeUnder(outline, point, within));
  if (start < 0 || end < 0) return [];
  const ring = [...outline.slice(start + 1), ...outline.slice(0, start + 1)];
  const isBehind = start === end && distance(outline[start], to) < distance(outline[start], from);
  const count = isBehind ? ring.length : (end - start + ring.length) % ring.length;
  return [ring.slice(0, count), ring.slice(count).reverse()]
    .map((way) => way.filter((corner) => distance(corner, from) > within && distance(corner, to) > within))
    .sort((a, b) => lengthOf([from, ...a, to]) - lengthOf([from, ...b, to]));
}

/** The shorter way and then the longer, round the neighbour on whose border two clicks lie closest together. */
function waysBetween(outlines: readonly Line[], from: Point, to: Point, within: number): Line[] {
  const all = outlines.map((outline) => waysAlong(outline, from, to, within)).filter((ways) => ways.length > 0);
  return all.sort(([a], [b]) => lengthOf([from, ...a, to]) - lengthOf([from, ...b, to]))[0] ?? [[]];
}

/**
 * The corners that lie between two clicks on one neighbour's border, so that nobody traces a border twice.
 * `within` allows for the rounding of a click.
 */
export function sharedCorners(outlines: readonly Line[], from: Point, to: Point, within: number): Line {
  return waysBetween(outlines, from, to, within)[0];
}

/**
 * The closed outline through these clicks, which is empty if it has no area. It goes the longer way round a neighbour
 * where the shorter would take the neighbour in, which shows in a larger area.
 */
export function outlineThrough(clicks: Line, outlines: readonly Line[], within: number): Line {
  if (clicks.length < 2) return [];
  const choices = clicks.map((from, index) => waysBetween(outlines, from, clicks[(index + 1) % clicks.length], within));
  const joined = (ways: readonly Line[]): Line => clicks.flatMap((click, index) => [click, ...ways[index]]);
  const areaOf = (ways: readonly Line[]): number => Math.abs(signedArea(joined(ways)));
  let ways = choices.map(([shorter]) => shorter);
  for (const [index, [, longer]] of choices.entries()) {
    if (longer && areaOf(ways.with(index, longer)) < areaOf(ways)) ways = ways.with(index, longer);
  }
  return areaOf(ways) > within ** 2 ? joined(ways) : [];
}

/** A change to the drawing: for each space, the keys that it gets. A corner that spaces share changes in all. */
export type Reshape = (space: EditedSpace) => Place;

export function isSame(a: Point | undefined, b: Point | undefined): boolean {
  return String(a) === String(b);
}

export function movingAll(move: (point: Point) => Point): Reshape {
  return ({ position, outline, path }) => ({
    position: position && move(position),
    outline: outline?.map(move),
    path: path?.map(move),
  });
}

export function movingName(id: string, position: Point): Reshape {
  return (space) => (space.id === id ? { position } : {});
}

/** With `within`, an outline on whose edge the corner lies gets a corner there too, so that no gap opens. */
export function movingCorner(from: Point, to: Point, within?: number): Reshape {
  const move = movingAll((point) => (isSame(point, from) ? to : point));
  return (space) => {
    const { outline } = space;
    const lacksIt = outline && within !== undefined && !outline.some((corner) => isSame(corner, from));
    const edge = lacksIt ? edgeUnder(outline, from, within) : -1;
    return move({ ...space, outline: edge < 0 ? outline : outline?.toSpliced(edge + 1, 0, from) });
  };
}

export function addingCorner(a: Point, b: Point, corner: Point): Reshape {
  const isEdge = (from: Point, to?: Point): boolean =>
    (isSame(from, a) && isSame(to, b)) || (isSame(from, b) && isSame(to, a));
  const added = (line: readonly Point[] | undefined, afterLast?: Point): Point[] | undefined =>
    line?.flatMap((point, index) => (isEdge(point, line[index + 1] ?? afterLast) ? [point, corner] : [point]));
  return ({ outline, path }) => ({ outline: added(outline, outline?.[0]), path: added(path) });
}

export function removingCorner(corner: Point): Reshape {
  const left = (line: readonly Point[] | undefined, fewest: number): readonly Point[] | undefined => {
    const rest = line?.filter((point) => !isSame(point, corner));
    return rest && rest.length >= fewest ? rest : line;
  };
  return ({ outline, path }) => ({ outline: left(outline, 3), path: left(path, 2) });
}
