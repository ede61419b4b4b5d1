import type { Path, Problems } from './problems';

/** `y` grows downwards. The unit is the campaign's own: the map is scaled to fit. */
export type Point = readonly [x: number, y: number];

/** Where a space is drawn. A space with none of these is laid out automatically. */
export interface Place {
  position?: Point;
  outline?: readonly Point[];
  /** The course of a road. */
  path?: readonly Point[];
}

type Points = string | readonly (readonly number[])[];

/** A space's keys from schemas/drawing/defs.schema.json. */
interface PlaceKeys {
  position?: readonly number[];
  outline?: Points;
  path?: Points;
}

const FARTHEST = 100_000;
const MOST_POINTS = 500;

/** Reads the drawing keys of the space at `at` in campaign.yaml. */
export function readPlace(keys: PlaceKeys, at: Path, problems: Problems): Place {
  const place: Place = {};
  if (keys.position?.length === 2) place.position = [keys.position[0], keys.position[1]];
  else if (keys.position) problems.add([...at, 'position'], 'A position is two numbers. Write it as [120, 80].');
  if (keys.outline !== undefined) place.outline = readPoints(keys.outline, 3, [...at, 'outline'], problems);
  if (keys.path !== undefined) place.path = readPoints(keys.path, 2, [...at, 'path'], problems);
  return place;
}

function readPoints(written: Points, fewest: number, at: Path, problems: Problems): Point[] | undefined {
  const numbers = typeof written === 'string' ? (written.match(/[^\s,]+/g) ?? []).map(Number) : written.flat();
  const paired = typeof written === 'string' ? numbers.length % 2 === 0 : written.every((pair) => pair.length === 2);
  if (!paired || !numbers.every((number) => Math.abs(number) <= FARTHEST)) {
    problems.add(at, `Each point is two numbers, up to ${FARTHEST}. Write them as "0,0 120,10 90,80".`);
    return undefined;
  }
  const points: Point[] = [];
  for (let index = 0; index < numbers.length; index += 2) points.push([numbers[index], numbers[index + 1]]);
  if (points.length >= fewest && points.length <= MOST_POINTS) return points;
  problems.add(at, `This has ${points.length} of the ${fewest} to ${MOST_POINTS} points it needs. Add or remove some.`);
  return undefined;
}
