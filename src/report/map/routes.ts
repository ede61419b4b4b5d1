import type { LinkKind } from '../../core/board';
import type { Point } from '../../core/place';
import {
  type Box,
  BoxIndex,
  between,
  boundsOf,
  bow,
  boxAround,
  closed,
  cornersOf,
  distance,
  inflate,
  inside,
  nearestOn,
  passesThrough,
} from './geometry';
import type { Site } from './sites';

/** A link that the outlines do not show. Without `line` there was no clear way, and it is told in words. */
export interface Route {
  from: Site;
  to: Site;
  kind: LinkKind;
  line?: Point[];
}

/** How far the middle of a link may be pushed aside, in the order tried. */
const BENDS = [0, 30, -30, 60, -60, 100, -100];
/** Longer lines, and lines with more turns, are too hard to follow. */
const LONGEST = 2400;
const MOST_TURNS = 6;
/** Bounds the search for a way between the other spaces. */
const MOST_TRIES = 30;
const CLEARANCE = 7;
const LANE = 9;

interface Obstacle {
  site: Site;
  box: Box;
  /** How many links already go round it. Each keeps a lane farther out. */
  rounded: number;
}

/** Gives each link a line that passes under no other space, since it would seem to end there. */
export function routeLinks(links: readonly Route[], sites: readonly Site[]): Route[] {
  if (links.length === 0) return [];
  const obstacles = new BoxIndex<Obstacle>(
    sites
      .filter((site) => site.form !== 'outline')
      .map((site) => ({ site, box: inflate(site.box, CLEARANCE), rounded: 0 })),
  );
  const used = new Set<string>();
  return links.map(({ from, to, kind }) => {
    const start = endAt(from, to.centre, kind, obstacles);
    const end = endAt(to, start, kind, obstacles);
    if (distance(start, end) > LONGEST) return { from, to, kind };
    const inTheWay = (line: readonly Point[]): Obstacle[] =>
      obstacles
        .near(boundsOf(line))
        .filter(({ site, box }) => site !== from && site !== to && passesThrough(line, box));
    // Ruled lines across drawn country look like a diagram.
    const winding = from.form === 'outline' && kind !== 'border' ? [(from.index + to.index) % 4 < 2 ? 16 : -16] : [];
    for (const bend of [...winding, ...BENDS]) {
      const key = `${from.index} ${to.index} ${bend}`;
      const line = bend === 0 ? [start, end] : bow(start, end, bend);
      if (used.has(key) || inTheWay(line).length > 0) continue;
      used.add(key);
      return { from, to, kind, line };
    }
    return { from, to, kind, line: detour(start, end, inTheWay) };
  });
}

interface Way {
  line: Point[];
  round: Obstacle[];
  /** Of the line so far, and from there straight to the end. */
  length: number;
}

/** A short way from corner to corner of what is in the way. */
function detour(start: Point, end: Point, inTheWay: (line: readonly Point[]) => Obstacle[]): Point[] | undefined {
  const ways: Way[] = [{ line: [start], round: [], length: distance(start, end) }];
  const seen = new Set<number>();
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const way = ways.sort((a, b) => b.length - a.length).pop();
    if (!way) break;
    const at = way.line[way.line.length - 1];
    const ahead = inTheWay([at, end]).sort((a, b) => distance(at, a.site.centre) - distance(at, b.site.centre));
    if (ahead.length === 0) {
      for (const obstacle of new Set(way.round)) obstacle.rounded++;
      return way.round.length > 0 ? roundCorners([...way.line, end]) : undefined;
    }
    if (way.round.length === MOST_TURNS) continue;
    // What hides a corner of the first obstacle may have to be rounded before it.
    const obstacles = new Set([ahead[0]]);
    for (const obstacle of obstacles) {
      for (const corner of cornersOf(inflate(obstacle.box, 4 + LANE * obstacle.rounded))) {
        const key = corner[0] * 100_003 + corner[1];
        if (seen.has(key)) continue;
        const hiding = inTheWay([at, corner]);
        if (obstacle === ahead[0]) for (const other of hiding.slice(0, 2)) obstacles.add(other);
        if (hiding.length > 0) continue;
        seen.add(key);
        const length = way.length - distance(at, end) + distance(at, corner) + distance(corner, end);
        ways.push({ line: [...way.line, corner], round: [...way.round, obstacle], length });
      }
    }
  }
  return undefined;
}

/** Rounds each turn of a line, by less than the clearance. */
function roundCorners(line: readonly Point[]): Point[] {
  return line.flatMap((point, index) => {
    if (index === 0 || index === line.length - 1) return [point];
    const [before, after] = [line[index - 1], line[index + 1]].map((next) =>
      between(point, next, Math.min(0.4, 22 / distance(point, next))),
    );
    return [before, between(point, between(before, after, 0.5), 0.5), after];
  });
}

/** Plain adjacency ends just within an outline, out of the way of its pieces. Roads and trails run to the centre. */
function endAt(site: Site, other: Point, kind: LinkKind, obstacles: BoxIndex<Obstacle>): Point {
  if (site.form !== 'outline' || kind !== 'border') return site.centre;
  const edge = nearestOn(closed(site.line), other);
  const within = between(edge, site.centre, Math.min(1, 26 / (distance(edge, site.centre) || 1)));
  return inside(site.line, within) && obstacles.near(boxAround(within, 2, 2)).length === 0 ? within : site.centre;
}
