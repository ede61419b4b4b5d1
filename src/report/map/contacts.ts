import type { Point } from '../../core/place';
import {
  type Box,
  BoxIndex,
  between,
  boundsOf,
  contains,
  crossing,
  distance,
  inflate,
  inside,
  nearestOn,
  pairKey,
  passesThrough,
} from './geometry';
import type { Site } from './sites';

/** Where the campaign's drawing puts two spaces side by side, whatever its list of adjacent spaces says. */
export interface Contact {
  sites: readonly [Site, Site];
  /** The pieces of border, or of road, along which they touch. For adjacent spaces, only enough to be plain. */
  stretches: [Point, Point][];
  length: number;
  /** They are adjacent, and the drawing shows it. */
  plain: boolean;
  /** Where two roads meet. */
  junction?: Point;
}

/** Lines nearer than this look like one. */
const TOUCH = 8;
const STRETCH = 30;
/** A shorter border is easily missed. */
const PLAIN_BORDER = 22;

interface Edge {
  site: Site;
  from: Point;
  to: Point;
}

/** The contacts by `pairKey`, as `adjacent` is. Outlines that meet only at a corner have none. */
export function findContacts(sites: readonly Site[], adjacent: ReadonlyMap<number, unknown>): Map<number, Contact> {
  const contacts = new Map<number, Contact>();
  const note = (a: Site, b: Site, from: Point, to: Point): Contact => {
    const key = pairKey(a.index, b.index);
    const contact = contacts.get(key) ?? { sites: [a, b], stretches: [], length: 0, plain: false };
    if (contact.plain) return contact;
    contacts.set(key, contact);
    contact.stretches.push([from, to]);
    // A border that is found from both of its sides counts once.
    if (contact.sites[0] === a) contact.length += distance(from, to);
    contact.plain = contact.length >= PLAIN_BORDER && adjacent.has(key);
    return contact;
  };
  const outlines = sites.filter((site) => site.form === 'outline');
  const index = new BoxIndex(outlines);
  /** Notes the outlines that lie just outside the edges of a space, or on either side of those of a road. */
  const probe = (site: Site, bounds: Box, edges: readonly Edge[]): void => {
    for (const other of edges.length > 0 ? index.near(inflate(bounds, TOUCH)) : []) {
      if (other === site || contacts.get(pairKey(site.index, other.index))?.plain) continue;
      const reach = inflate(other.box, TOUCH);
      edges.some(({ from, to }) => {
        const pieces = passesThrough([from, to], reach) ? Math.ceil(distance(from, to) / STRETCH) : 0;
        for (let piece = 0; piece < pieces; piece++) {
          const middle = (piece + 0.5) / pieces;
          const touches =
            covers(other, between(from, to, middle, -TOUCH)) ||
            (site.form === 'road' && covers(other, between(from, to, middle, TOUCH)));
          if (
            touches &&
            note(site, other, between(from, to, piece / pieces), between(from, to, (piece + 1) / pieces)).plain
          )
            return true;
        }
        return false;
      });
    }
  };

  // Most borders are the same corners written twice, which needs no search.
  const seen = new Map<number, Edge>();
  const shared = new Set<Edge>();
  const grounds = outlines.length > 0 ? sites.filter((site) => site.form === 'outline' || site.form === 'island') : [];
  const firstSeen = grounds.map((site) =>
    edgesOf(site).filter((edge) => {
      const key = (edge.from[0] + edge.to[0]) * 8191 + edge.from[1] + edge.to[1];
      const twin = seen.get(key);
      if (!twin) seen.set(key, edge);
      if (!twin || twin.site === site || twin.from[0] !== edge.to[0] || twin.from[1] !== edge.to[1]) return true;
      note(twin.site, site, edge.from, edge.to);
      shared.add(twin);
      return false;
    }),
  );
  grounds.forEach((site, at) => {
    probe(
      site,
      site.box,
      firstSeen[at].filter((edge) => !shared.has(edge)),
    );
  });

  const roads = new BoxIndex<{ box: Box; road: Site }>();
  for (const road of sites.filter((site) => site.form === 'road')) {
    const box = inflate(boundsOf(road.line), TOUCH);
    probe(road, box, edgesOf(road).slice(0, -1));
    for (const { road: other } of roads.near(box)) {
      const junction = meeting(road.line, other.line);
      if (junction) note(road, other, junction, junction).junction = junction;
    }
    roads.add({ box, road });
  }
  return contacts;
}

function edgesOf(site: Site): Edge[] {
  return site.line.map((from, at, line) => ({ site, from, to: line[(at + 1) % line.length] }));
}

function covers(site: Site, point: Point): boolean {
  return contains(site.box, point) && inside(site.line, point);
}

/** Where one road ends on the other, or crosses it. */
function meeting(a: readonly Point[], b: readonly Point[]): Point | undefined {
  const endOn = (road: readonly Point[], other: readonly Point[]): Point | undefined =>
    [road[0], road[road.length - 1]].find((end) => distance(end, nearestOn(other, end)) <= TOUCH * 1.5);
  let found = endOn(a, b) ?? endOn(b, a);
  for (let i = 1; i < a.length && !found; i++) {
    for (let j = 1; j < b.length && !found; j++) found = crossing(a[i - 1], a[i], b[j - 1], b[j]);
  }
  return found;
}
