import type { LinkKind } from '../../core/board';
import type { Point } from '../../core/place';
import { BoxIndex, between, boundsOf, bow, distance, grown, inside, nearestOn, passesThrough } from './geometry';
import type { Site } from './sites';

/** A link that the outlines do not show. Without `line` there was no clear way, and it is told in words. */
export interface Route {
  from: Site;
  to: Site;
  kind: LinkKind;
  line?: Point[];
}

/** How far the middle of a link may be pushed aside, in the order tried. */
const BENDS = [0, 34, -34, 68, -68, 105, -105, 145, -145, 190, -190, 240, -240, 300, -300];
/** Longer lines are too hard to follow. */
const LONGEST = 1800;
const CLEARANCE = 7;

/** Gives each link a line that passes under no other space, since it would seem to end there. */
export function routeLinks(links: readonly Route[], sites: readonly Site[]): Route[] {
  if (links.length === 0) return [];
  const obstacles = new BoxIndex(
    sites.filter((site) => site.form !== 'outline').map((site) => ({ site, box: grown(site.box, CLEARANCE) })),
  );
  const used = new Set<string>();
  return links.map(({ from, to, kind }) => {
    const start = endAt(from, to.centre, kind);
    const end = endAt(to, start, kind);
    for (const bend of distance(start, end) > LONGEST ? [] : BENDS) {
      const key = `${from.index} ${to.index} ${bend}`;
      if (used.has(key)) continue;
      const line = bend === 0 ? [start, end] : bow(start, end, bend);
      const near = obstacles.near(boundsOf(line));
      if (near.some(({ site, box }) => site !== from && site !== to && passesThrough(line, box))) continue;
      used.add(key);
      return { from, to, kind, line };
    }
    return { from, to, kind };
  });
}

/** Plain adjacency ends just within an outline, out of the way of its pieces. Roads and trails run to the centre. */
function endAt(site: Site, other: Point, kind: LinkKind): Point {
  if (site.form !== 'outline' || kind !== 'border') return site.centre;
  const edge = nearestOn([...site.line, site.line[0]], other);
  const within = between(edge, site.centre, Math.min(1, 26 / (distance(edge, site.centre) || 1)));
  return inside(site.line, within) ? within : site.centre;
}
