import type { Space as BoardSpace } from '../../core/board';
import type { Place, Point } from '../../core/place';
import {
  along,
  type Box,
  BoxIndex,
  boundsOf,
  boxAround,
  centreOf,
  cornersOf,
  frameOf,
  type Size,
  signedArea,
} from './geometry';
import { layOut } from './layout';

/**
 * Where a space lies on the sheet, in pixels. An `outline` and a `road` were drawn by the campaign. A space that has
 * only a position is an `island` of our own shape, or a `plate` if it is a road or lies on a picture.
 */
export interface Site {
  /** In `Board.spaces`. */
  index: number;
  form: 'outline' | 'road' | 'island' | 'plate';
  centre: Point;
  /** The most that its ground, or else its plate, covers. */
  box: Box;
  /** The edge of an outline or an island, clockwise, or the course of a road. */
  line: readonly Point[];
}

/** All of a space that decides where it lies. */
type Space = Place & { kind: BoardSpace['kind'] };

const ISLAND: Size = { width: 264, height: 196 };
const AREA_PLATE: Size = { width: 206, height: 160 };
/** Of a road that has a course, and of one that has not. */
const WAYSIDE_PLATE: Size = { width: 176, height: 128 };
const ROAD_PLATE: Size = { width: 166, height: 104 };
/** Leaves enough of a link in sight to follow it. */
const GAP = 36;
/** The side of a square as large as the usual outline, and as the smallest. */
const USUAL_SIDE = 240;
const LEAST_SIDE = 140;
const LEAST_EXTENT = 1120;

/** Gives every space a site, and says how many pixels one of the campaign's units became. */
export function placeSites(
  spaces: readonly Space[],
  neighbours: readonly (readonly number[])[],
  picture: Size | undefined,
): { sites: Site[]; scale: number } {
  const sizes = spaces.map((space) => (space.kind === 'road' ? ROAD_PLATE : picture ? AREA_PLATE : ISLAND));
  let centres = spaces.map(givenCentre);
  const automatic = spaces.length > 0 && centres.every((centre) => !centre);
  if (automatic) {
    const layout = layOut(neighbours).map((point): Point => [point[0] * 1.25, point[1]]);
    centres = picture ? spreadOver(picture, layout) : layout;
  }
  const scale = chooseScale(spaces, centres, sizes, neighbours, picture, automatic);
  const scaled = (point: Point): Point => [Math.round(point[0] * scale), Math.round(point[1] * scale)];

  const sites: Site[] = [];
  const taken = new BoxIndex<Site>();
  const settle = (index: number, wish: Point, clearOfOutlines: boolean): void => {
    const { width, height } = sizes[index];
    const isRival = (site: Site): boolean => clearOfOutlines || site.form !== 'outline';
    const centre = nearestFree(
      wish,
      width / 2 + GAP * 0.7,
      height / 2 + GAP * 0.7,
      (box) => taken.near(box).find(isRival)?.box,
    );
    const form = sizes[index] === ISLAND ? 'island' : 'plate';
    const line = form === 'island' ? islandShape(centre, index) : [];
    sites[index] = { index, form, centre, box: boxAround(centre, width, height), line };
    taken.add(sites[index]);
  };
  spaces.forEach((space, index) => {
    const centre = centres[index];
    if (!centre || !isDrawn(space)) return;
    const line = (space.outline ?? space.path ?? []).map(scaled);
    if (space.outline && signedArea(line) < 0) line.reverse();
    const box = space.outline ? boundsOf(line) : boxAround(scaled(centre), WAYSIDE_PLATE.width, WAYSIDE_PLATE.height);
    sites[index] = { index, form: space.outline ? 'outline' : 'road', centre: scaled(centre), box, line };
    taken.add(sites[index]);
  });
  centres.forEach((centre, index) => {
    if (centre && !sites[index]) settle(index, scaled(centre), false);
  });
  spaces.forEach((space, index) => {
    if (sites[index]) return;
    const near = neighbours[index].flatMap((other) => (sites[other] ? [sites[other].centre] : []));
    const wish = near.length > 0 ? centreOf(boundsOf(near)) : (sites.find(Boolean)?.centre ?? [0, 0]);
    settle(index, wish, space.kind !== 'road');
  });
  return { sites, scale };
}

/** With a picture, the unit is its pixel. So a layout of our own is stretched to cover all but the picture's margins. */
function spreadOver({ width, height }: Size, layout: readonly Point[]): Point[] {
  const { left, top, right, bottom } = boundsOf(layout);
  const share = (at: number, from: number, to: number): number =>
    to - from > 1e-6 ? 0.14 + (0.72 * (at - from)) / (to - from) : 0.5;
  return layout.map(([x, y]) => [width * share(x, left, right), height * share(y, top, bottom)]);
}

function isDrawn(space: Space): boolean {
  return Boolean(space.outline ?? (space.kind === 'road' && space.path));
}

function givenCentre(space: Space): Point | undefined {
  return space.position ?? (space.outline ? centreOf(boundsOf(space.outline)) : space.path && along(space.path, 0.5));
}

/** Large enough for the usual outline to hold its pieces, and for linked islands to stand apart. */
function chooseScale(
  spaces: readonly Space[],
  centres: readonly (Point | undefined)[],
  sizes: readonly Size[],
  neighbours: readonly (readonly number[])[],
  picture: Size | undefined,
  automatic: boolean,
): number {
  const points = spaces.flatMap((space, index) => {
    const centre = centres[index];
    return space.outline ?? space.path ?? (centre ? [centre] : []);
  });
  if (picture) points.push(...cornersOf(frameOf(picture)));
  const bounds = boundsOf(points);
  const extent = Math.max(bounds.right - bounds.left, bounds.bottom - bounds.top);
  if (!(extent > 1e-6)) return 1;

  const sides = spaces.flatMap(({ outline }) => (outline ? [Math.sqrt(Math.abs(signedArea(outline)))] : []));
  const needs: number[] = [];
  centres.forEach((a, index) => {
    if (!a || isDrawn(spaces[index])) return;
    for (const other of neighbours[index]) {
      const b = centres[other];
      if (!b || other < index || isDrawn(spaces[other])) continue;
      const across = ((sizes[index].width + sizes[other].width) / 2 + GAP) / Math.abs(a[0] - b[0]);
      const down = ((sizes[index].height + sizes[other].height) / 2 + GAP) / Math.abs(a[1] - b[1]);
      needs.push(Math.min(across, down));
    }
  });
  sides.sort((a, b) => a - b);
  needs.sort((a, b) => a - b);
  const wants = [(picture || sides.length > 0 ? LEAST_EXTENT : 240 * Math.sqrt(spaces.length)) / extent];
  if (sides.length > 0) {
    const usual = USUAL_SIDE / sides[sides.length >> 1];
    wants.push(usual, Math.min(LEAST_SIDE / sides[0], usual * 1.5));
  }
  if (needs.length > 0) {
    wants.push(Math.min(needs[needs.length - 1], needs[needs.length >> 1] * (automatic ? 1.05 : 1.6)));
  }
  return Math.min(Math.max(...wants), (LEAST_EXTENT + 330 * spaces.length) / extent, 60_000 / extent);
}

/** The spots of a spiral about the origin, in steps that lengthen, as far as they have been needed. */
const spiral: Point[] = [];

/** Searches outwards along the spiral for a spot with this much room to each side. */
function nearestFree(wish: Point, across: number, down: number, inTheWay: (box: Box) => Box | undefined): Point {
  // Most spots are blocked by a box that blocked an earlier one, so those are checked first. They are relative to
  // `wish`.
  const ruledOut: Box[] = [];
  for (let step = 0; ; step++) {
    if (step === spiral.length) {
      const radius = 9 * Math.sqrt(step) + step * 0.6 + (step / 40) ** 3;
      spiral.push([radius * Math.cos(step * 2.4), radius * Math.sin(step * 2.4)]);
    }
    const dx = spiral[step][0];
    const dy = spiral[step][1];
    let at = ruledOut.length - 1;
    for (; at >= 0; at--) {
      const out = ruledOut[at];
      if (dx > out.left && dx < out.right && dy > out.top && dy < out.bottom) break;
    }
    if (at >= 0) continue;
    const spot: Point = [wish[0] + dx, wish[1] + dy];
    const obstacle = inTheWay(boxAround(spot, 2 * across, 2 * down));
    if (!obstacle) return spot;
    ruledOut.push({
      left: obstacle.left - across - wish[0],
      top: obstacle.top - down - wish[1],
      right: obstacle.right + across - wish[0],
      bottom: obstacle.bottom + down - wish[1],
    });
  }
}

/** The corners of a rounded oblong about the origin. */
let oblong: { angle: number; x: number; y: number }[] | undefined;

/** The oblong with an uneven edge, which differs from one space to the next. */
function islandShape(centre: Point, seed: number): Point[] {
  oblong ??= Array.from({ length: 32 }, (_, step) => {
    const angle = ((step + 0.5) * Math.PI) / 16;
    const [x, y] = [Math.cos(angle), Math.sin(angle)];
    const reach = 1 / 2 / (x ** 8 + y ** 8) ** (1 / 8);
    return { angle, x: x * reach * ISLAND.width, y: y * reach * ISLAND.height };
  });
  return oblong.map(({ angle, x, y }) => {
    const wobble = 0.97 + 0.018 * Math.sin(angle * 5 + seed * 2) + 0.012 * Math.sin(angle * 11 + seed * 5);
    return [centre[0] + x * wobble, centre[1] + y * wobble];
  });
}
