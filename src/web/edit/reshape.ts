import type { Place, Point } from '../../core/place';
import type { EditedSpace } from './spaces';
import { edgeUnder } from './tracing';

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
