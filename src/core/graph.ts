import type { Finder } from './entries';
import type { Path, Problems } from './problems';
import { quoted } from './words';

/**
 * Each place's neighbours, in the order of `places`. A link may be listed at either end, or at both.
 * `listedAt` gives the names that a place lists, and where they stand in the file.
 */
export function readLinks<Place>(
  places: readonly Place[],
  listedAt: (place: Place) => { names: readonly string[] | undefined; at: Path },
  finder: Finder<Place>,
  problems: Problems,
): Map<Place, Place[]> {
  const links = new Map(places.map((place) => [place, new Set<Place>()]));
  for (const from of places) {
    const { names = [], at } = listedAt(from);
    for (const [index, name] of names.entries()) {
      const to = finder.get(name, [...at, index], problems);
      if (to === from) {
        problems.add([...at, index], `${quoted(name)} is listed as its own neighbour. Take it out of the list.`);
      } else if (to !== undefined) {
        links.get(from)?.add(to);
        links.get(to)?.add(from);
      }
    }
  }
  const ordered = new Map(places.map((place): [Place, Place[]] => [place, []]));
  for (const [from, linked] of links) for (const to of linked) ordered.get(to)?.push(from);
  return ordered;
}

/**
 * Breadth first from `start`: every place reached, nearest first, with the place before it. The order of `next`
 * settles ties. A place for which `next` gives nothing is reached, but not passed through.
 */
export function breadthFirst<Place>(start: Place, next: (place: Place) => Iterable<Place>): Map<Place, Place> {
  const before = new Map([[start, start]]);
  for (const place of before.keys()) {
    for (const neighbour of next(place)) if (!before.has(neighbour)) before.set(neighbour, place);
  }
  return before;
}

/** The steps from `start` to each of `count` numbered places, or -1 where there is no way. */
export function distancesFrom(start: number, count: number, next: (place: number) => Iterable<number>): number[] {
  const distances = Array<number>(count).fill(-1);
  breadthFirst(start, next).forEach((before, place) => {
    distances[place] = distances[before] + 1;
  });
  return distances;
}

/** The places entered on the way to `end`, which comes last, as `breadthFirst` found them. */
export function routeTo<Place>(before: ReadonlyMap<Place, Place>, end: Place): Place[] | undefined {
  if (!before.has(end)) return undefined;
  const route: Place[] = [];
  for (let place = end; before.get(place) !== place; place = before.get(place) as Place) route.push(place);
  return route.reverse();
}
