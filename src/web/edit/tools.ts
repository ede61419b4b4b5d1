import { useRef, useState } from 'preact/hooks';
import type { SpaceKind } from '../../core/editing';
import type { Place, Point } from '../../core/place';
import { closed, contains, distance } from '../../report/map/geometry';
import { useKeyDown, useKeys } from '../kit/hooks';
import type { Click } from './canvas';
import { layoutOf } from './layout';
import { withLink, withNewSpace, withPlace, withReshaped } from './map-changes';
import { isSame, type Reshape } from './reshape';
import { useSession } from './session';
import { pointsOf, type Sheet, sheetFor } from './sheet';
import { mapOf } from './spaces';
import { sharedCorners, snapped } from './tracing';
import type { WorkingCopy } from './working-copy';

/** What a click on the sheet does, if not to pick a space. `again` draws the picked space, and not a new one. */
export type Tool = { does: 'trace' | 'place'; kind: SpaceKind; again?: boolean } | { does: 'link'; kind?: undefined };

export interface Tools {
  sheet: Sheet;
  tool?: Tool;
  take(tool?: Tool): void;
  click(click: Click): void;
  reshape(reshape: Reshape): void;
  /** Of the line that is being traced. */
  points: readonly Point[];
  /** The points that this click would add to it. */
  next(click: Click): readonly Point[];
  back(): void;
  canFinish: boolean;
  finish(): void;
  /** The place in the map of a space that has just been added. */
  fresh?: number;
}

/** The sheet stays as it is until the picture changes, the map is emptied, or something lies off it. */
function useSheet(): Sheet {
  const { map, picture, layout } = useSession();
  const points = [...map.spaces.flatMap(pointsOf), ...layout.spots.values()];
  const kept = useRef<{ sheet: Sheet; picture: unknown }>(undefined);
  const last = kept.current;
  const fits = last && points.length > 0 && points.every((point) => contains(last.sheet.bounds, point));
  if (fits && last.picture === picture) return last.sheet;
  kept.current = { sheet: sheetFor(points, picture), picture };
  return kept.current.sheet;
}

export function useTools(): Tools {
  const { editing, map, picture, layout, picked, pick, change } = useSession();
  const sheet = useSheet();
  const [chosen, setTool] = useState<Tool>();
  // The points that each click has added.
  const [clicks, setClicks] = useState<(readonly Point[])[]>([]);
  const [fresh, setFresh] = useState<number>();
  const tool = picked || (chosen?.kind && !chosen.again) ? chosen : undefined;
  const points = tool ? clicks.flat() : [];
  const take = (next?: Tool): void => {
    setTool(next);
    setClicks([]);
    setFresh(undefined);
  };

  const isRoad = tool?.kind?.isRoad;
  const neighbours = map.spaces.filter((space) => !(tool?.kind && tool.again && space === picked));
  const outlines = isRoad ? [] : neighbours.flatMap(({ outline }) => (outline ? [outline] : []));
  const lines = isRoad ? neighbours.flatMap(({ path }) => (path ? [path] : [])) : outlines.map(closed);
  const upTo = (to: Point): readonly Point[] =>
    points.length > 0 ? sharedCorners(outlines, points[points.length - 1], to, 2 / sheet.scale) : [];
  const canFinish = isRoad ? points.length >= 2 : points.length >= 2 && points.length + upTo(points[0]).length >= 3;
  const end = isRoad ? points.at(-1) : points[0];
  const next = ({ at, reach }: Click): readonly Point[] => {
    const on = end && canFinish && distance(at, end) <= reach ? end : snapped(at, lines, reach);
    const to = on === end || lines.some((line) => line.includes(on)) ? on : sheet.round(on);
    return [...upTo(to), to];
  };

  /** Spaces that the finished map lays out by itself would all move as soon as one is given a place. */
  const pinned = (working: WorkingCopy): WorkingCopy =>
    withReshaped(editing, working, (space) => {
      const spot = pointsOf(space).length === 0 && layout.spots.get(space.id);
      return spot ? { position: sheet.round(spot) } : {};
    });
  const draw = (place: Place): void => {
    if (!tool?.kind) return;
    if (tool.again && picked) {
      const anew = { position: undefined, outline: undefined, path: undefined, ...place };
      change((working) => withPlace(editing, pinned(working), picked.id, anew));
      take();
      return;
    }
    change((working) => {
      const added = withNewSpace(editing, pinned(working), tool.kind, place);
      const { spaces } = mapOf(editing, added);
      const { id } = spaces[spaces.length - 1];
      const proposed = layoutOf(spaces, picture).touches.get(id) ?? [];
      return proposed.reduce((linked, other) => withLink(editing, linked, id, other, editing.links[0].key), added);
    });
    pick(map.spaces.length);
    setFresh(map.spaces.length);
    setClicks([]);
  };
  const finish = (): void => {
    if (canFinish) draw(isRoad ? { path: points } : { outline: [...points, ...upTo(points[0])] });
  };
  const click = (clicked: Click): void => {
    const { space, at } = clicked;
    if (!tool) {
      take();
      pick(space && map.spaces.indexOf(space));
    } else if (tool.does === 'place') draw({ position: sheet.round(at) });
    else if (tool.does === 'trace') {
      const added = next(clicked);
      if (canFinish && added.at(-1) === end) finish();
      else if (!isSame(added.at(-1), points.at(-1))) setClicks([...clicks, added]);
      // So that Enter and Backspace are for the trace, and not for the last name.
      if (!canFinish) (document.activeElement as HTMLElement).blur();
    } else if (picked && space && space !== picked) {
      const key = picked.links.has(space.id) ? undefined : editing.links[0].key;
      change((working) => withLink(editing, working, picked.id, space.id, key));
    }
  };
  const back = (): void => setClicks(clicks.slice(0, -1));
  const stop = (): void => (points.length > 0 ? setClicks([]) : tool ? take() : pick());
  useKeys({ Escape: stop, ...(points.length > 0 && { Enter: finish, Backspace: back }) });
  useKeyDown((event) => {
    if (points.length === 0 || event.key.toLowerCase() !== 'z' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    back();
  }, true);

  const reshape = (how: Reshape): void => change((working) => withReshaped(editing, pinned(working), how));
  return { sheet, tool, take, click, reshape, points, next, back, canFinish, finish, fresh };
}
