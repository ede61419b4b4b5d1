import type { Board, LinkKind } from '../../core/board';
import type { Point } from '../../core/place';
import { type Contact, findContacts } from './contacts';
import { FreeArea } from './free-area';
import { type Box, BoxIndex, boundsOf, cornersOf, frameOf, inflate, inside, pairKey } from './geometry';
import type { Picture } from './picture';
import { type Route, routeLinks } from './routes';
import { placeSites, type Site } from './sites';

/** All that stays the same while the pieces move: where everything lies, and how each adjacency is shown. */
export interface Chart {
  sites: readonly Site[];
  /** Outlines and islands, the largest first, so that none is hidden. */
  grounds: readonly Site[];
  /** The free ground of each of those, by `Site.index`. */
  rooms: readonly (FreeArea | undefined)[];
  routes: readonly Route[];
  /** Spaces that are drawn side by side and are not adjacent. */
  barred: readonly Contact[];
  junctions: readonly Point[];
  bounds: Box;
  /** How many of the chart's pixels make one of the campaign's units. */
  scale: number;
  picture?: Picture & { box: Box };
}

export function chartOf(board: Board, picture?: Picture): Chart {
  const { neighbours, pairs } = adjacency(board);
  const { sites, scale } = placeSites(board.spaces, neighbours, picture);
  const contacts = findContacts(sites, pairs);
  const unseen: Route[] = [];
  pairs.forEach(({ from, to, kinds }, key) => {
    const contact = contacts.get(key);
    const seen = contact?.junction || contact?.plain || kinds.includes('road');
    for (const kind of kinds) if (kind !== 'border' || !seen) unseen.push({ from: sites[from], to: sites[to], kind });
  });
  const routes = board.drawLinks === false ? [] : routeLinks(unseen, sites);
  const barred: Contact[] = [];
  const junctions: Point[] = [];
  contacts.forEach((contact, key) => {
    if (!pairs.has(key)) barred.push(contact);
    else if (contact.junction) junctions.push(contact.junction);
  });

  const areas = sites.map(({ box }) => (box.right - box.left) * (box.bottom - box.top));
  const grounds = sites
    .filter((site) => site.form === 'outline' || site.form === 'island')
    .sort((a, b) => Number(a.form === 'island') - Number(b.form === 'island') || areas[b.index] - areas[a.index]);
  const frame = picture && frameOf(picture, scale);
  const points = [
    ...sites.flatMap((site) => cornersOf(site.box).concat(site.form === 'road' ? site.line : [])),
    ...routes.flatMap((route) => route.line ?? []),
    ...(frame ? cornersOf(frame) : []),
  ];
  return {
    sites,
    grounds,
    rooms: roomsOf(grounds, sites, routes),
    routes,
    barred,
    junctions,
    bounds: inflate(boundsOf(points.length > 0 ? points : [[0, 0]]), 16),
    scale,
    picture: picture && frame && { ...picture, box: frame },
  };
}

interface Pair {
  from: number;
  to: number;
  kinds: LinkKind[];
}

function adjacency({ spaces, links }: Board): { neighbours: number[][]; pairs: Map<number, Pair> } {
  const indexes = new Map(spaces.map((space, index) => [space.id, index]));
  const neighbours = spaces.map((): number[] => []);
  const pairs = new Map<number, Pair>();
  for (const link of links) {
    const from = indexes.get(link.from);
    const to = indexes.get(link.to);
    if (from === undefined || to === undefined || from === to) continue;
    const pair = pairs.get(pairKey(from, to));
    if (!pair) {
      pairs.set(pairKey(from, to), { from, to, kinds: [link.kind] });
      neighbours[from].push(to);
      neighbours[to].push(from);
    } else if (!pair.kinds.includes(link.kind)) pair.kinds.push(link.kind);
  }
  return { neighbours, pairs };
}

/** Pieces keep off roads, off links that only pass through, and off spaces that lie within their own. */
function roomsOf(grounds: readonly Site[], sites: readonly Site[], routes: readonly Route[]): FreeArea[] {
  const rooms: FreeArea[] = [];
  const under = new BoxIndex<Site>();
  for (const site of grounds) {
    rooms[site.index] = FreeArea.within(site.line, site.box);
    for (const lower of under.near(site.box)) {
      if (site.form === 'island' || inside(lower.line, site.centre)) rooms[lower.index].block(site.box);
    }
    if (site.form === 'outline') under.add(site);
  }
  if (!grounds.some((site) => site.form === 'outline')) return rooms;
  const keepClear = (line: readonly Point[], ends: readonly Site[]): void => {
    for (const site of under.near(boundsOf(line))) if (!ends.includes(site)) rooms[site.index].blockLine(line);
  };
  for (const site of sites) if (site.form === 'road') keepClear(site.line, []);
  for (const { from, to, kind, line } of routes) if (line) keepClear(line, kind === 'border' ? [] : [from, to]);
  return rooms;
}
