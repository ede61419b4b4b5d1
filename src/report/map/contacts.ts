import type { Point } from '../../core/place';
import { BoxIndex, between, boundsOf, crossing, distance, grown, holds, inside, nearestOn } from './geometry';
import type { Site } from './sites';

/** Where the campaign's drawing puts two spaces side by side, whatever its list of adjacent spaces says. */
export interface Contact {
  sites: readonly [Site, Site];
  /** The pieces of border, or of road, along which they touch. */
  stretches: [Point, Point][];
  length: number;
  /** Where two roads meet. */
  junction?: Point;
}

/** Lines nearer than this look like one. */
const TOUCH = 8;
const STRETCH = 30;

export function pairKey(a: number, b: number): number {
  return Math.min(a, b) * 65_536 + Math.max(a, b);
}

/** The contacts by `pairKey`. Outlines that meet only at a corner have none. */
export function findContacts(sites: readonly Site[]): Map<number, Contact> {
  const contacts = new Map<number, Contact>();
  const note = (a: Site, b: Site, from: Point, to: Point): Contact => {
    const key = pairKey(a.index, b.index);
    const contact = contacts.get(key) ?? { sites: [a, b], stretches: [], length: 0 };
    contacts.set(key, contact);
    contact.stretches.push([from, to]);
    // A border that is found from both of its sides counts once.
    if (contact.sites[0] === a) contact.length += distance(from, to);
    return contact;
  };
  const outlines = sites.filter((site) => site.form === 'outline');
  const index = new BoxIndex(outlines);
  /** Notes the outlines that lie just to the left of a stretch, or on either side of a road. */
  const probe = (site: Site, near: readonly Site[], from: Point, to: Point): void => {
    const pieces = Math.ceil(distance(from, to) / STRETCH);
    for (let piece = 0; piece < pieces; piece++) {
      const left = between(from, to, (piece + 0.5) / pieces, -TOUCH);
      const right = site.form === 'road' && between(from, to, (piece + 0.5) / pieces, TOUCH);
      near.forEach((other) => {
        if (other === site || !(covers(other, left) || (right && covers(other, right)))) return;
        note(site, other, between(from, to, piece / pieces), between(from, to, (piece + 1) / pieces));
      });
    }
  };

  // Most borders are the same corners written twice, which needs no search.
  const unshared = new Map<number, { site: Site; from: Point; to: Point }>();
  const rest: { site: Site; from: Point; to: Point }[] = [];
  for (const site of sites) {
    if (site.form !== 'outline' && (site.form !== 'island' || outlines.length === 0)) continue;
    site.line.forEach((from, at, line) => {
      const to = line[(at + 1) % line.length];
      const key = Math.round(from[0] + to[0]) * 8191 + Math.round(from[1] + to[1]);
      const twin = unshared.get(key);
      if (!twin) unshared.set(key, { site, from, to });
      else if (twin.site === site || distance(twin.from, to) + distance(twin.to, from) > 1)
        rest.push({ site, from, to });
      else {
        note(twin.site, site, from, to);
        unshared.delete(key);
      }
    });
  }
  const nearby = sites.map((site) => index.near(grown(site.form === 'road' ? boundsOf(site.line) : site.box, TOUCH)));
  for (const edge of [...unshared.values(), ...rest]) probe(edge.site, nearby[edge.site.index], edge.from, edge.to);

  const roads = new BoxIndex<{ box: Site['box']; road: Site }>();
  for (const road of sites.filter((site) => site.form === 'road')) {
    for (let at = 1; at < road.line.length; at++) probe(road, nearby[road.index], road.line[at - 1], road.line[at]);
    const box = grown(boundsOf(road.line), TOUCH);
    for (const { road: other } of roads.near(box)) {
      const junction = meeting(road.line, other.line);
      if (junction) note(road, other, junction, junction).junction = junction;
    }
    roads.add({ box, road });
  }
  return contacts;
}

function covers(site: Site, point: Point): boolean {
  return holds(site.box, point) && inside(site.line, point);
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
