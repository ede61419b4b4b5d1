import type { Point } from '../../core/place';
import { findContacts } from '../../report/map/contacts';
import { type Box, boundsOf, cornersOf, frameOf, inflate, type Size } from '../../report/map/geometry';
import { placeSites } from '../../report/map/sites';
import { type EditedSpace, lineOf } from './spaces';

/** Where the finished map would put each space, by id. It works on a draft that has problems too. */
export interface Layout {
  /** Where each space's name stands, in the coordinates of campaign.yaml. */
  spots: ReadonlyMap<string, Point>;
  /** The spaces that it is drawn next to. Where those are not linked, the finished map has a barrier. */
  touches: ReadonlyMap<string, readonly string[]>;
}

/** Outlines that share fewer pixels of the finished map than this meet only at a corner. */
const SHORTEST_BORDER = 16;

export function layoutOf(spaces: readonly EditedSpace[], picture?: Size): Layout {
  const neighbours = spaces.map(({ links }) => spaces.flatMap(({ id }, index) => (links.has(id) ? index : [])));
  const places = spaces.map((space) => ({ ...space, kind: space.kind.isRoad ? 'road' : 'area' }) as const);
  const { sites, scale } = placeSites(places, neighbours, picture);
  const touches = new Map(spaces.map(({ id }): [string, string[]] => [id, []]));
  const drawn = sites.filter(({ index }) => lineOf(spaces[index]));
  for (const contact of findContacts(drawn, new Map()).values()) {
    if (!contact.junction && contact.length < SHORTEST_BORDER) continue;
    const [a, b] = contact.sites.map(({ index }) => spaces[index].id);
    touches.get(a)?.push(b);
    touches.get(b)?.push(a);
  }
  const spots = spaces.map(({ id, position }, index): [string, Point] => {
    const [x, y] = sites[index].centre;
    return [id, position ?? [x / scale, y / scale]];
  });
  return { spots: new Map(spots), touches };
}

/** The paper that a map is traced on. Unlike the finished map, it keeps its size while spaces are added. */
export interface Sheet {
  /** In the coordinates of campaign.yaml. */
  bounds: Box;
  /** The sheet's pixels for each unit of those coordinates. */
  scale: number;
  /** Rounds a point to about the precision of a click. */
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
