import { useMemo, useRef, useState } from 'preact/hooks';
import type { SpaceKind } from '../../core/editing';
import type { Place, Point } from '../../core/place';
import { closed, contains, distance } from '../../report/map/geometry';
import { required, useKeys } from '../kit/hooks';
import type { Click } from './canvas';
import { layoutOf, pointsOf, ROUNDING, type Sheet, sheetFor } from './layout';
import { withLink, withNewSpace, withPlace, withReshaped } from './map-changes';
import { isSame, outlineThrough, type Reshape, sharedCorners, snapped } from './outlines';
import { useSession } from './session';
import { mapOf } from './spaces';
import type { WorkingCopy } from './working-copy';

/** What a click on the sheet does, if not to pick a space. `again` draws the picked space, and not a new one. */
export type Tool = { does: 'trace' | 'place'; kind: SpaceKind; again?: boolean } | { does: 'link'; kind?: undefined };

export interface Tools {
  sheet: Sheet;
  tool?: Tool;
  selectTool(tool?: Tool): void;
  click(click: Click): void;
  reshape(reshape: Reshape): void;
  /** The points of the line that is being traced. */
  points: readonly Point[];
  /** The points that this click would add to it. */
  next(click: Click): readonly Point[];
  back(): void;
  canFinish: boolean;
  finish(): void;
  /** The index of a space that has just been added. */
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
  const { editing, map, picture, layout, picked, pick, change, trace } = useSession();
  const sheet = useSheet();
  const [chosen, setTool] = useState<Tool>();
  const [fresh, setFresh] = useState<number>();
  // A trace is part of the draft, so it outlasts another step and a reload, and Undo takes back its corners.
  const traced: Tool | undefined = trace && {
    does: 'trace',
    kind: editing.kinds[trace.kind],
    again: trace.again !== undefined || undefined,
  };
  const tool = traced ?? (picked || (chosen?.kind && !chosen.again) ? chosen : undefined);
  const redrawn = trace ? map.spaces[trace.again ?? -1] : tool?.kind && tool.again ? picked : undefined;
  const clicks = trace?.clicks ?? [];
  const setClicks = (next: readonly Point[]): void => {
    const kind = editing.kinds.indexOf(required(tool?.kind));
    const again = redrawn && map.spaces.indexOf(redrawn);
    setTool(tool);
    change((working) => working, { trace: next.length > 0 ? { kind, again, clicks: next } : undefined });
  };
  const selectTool = (next?: Tool): void => {
    if (trace) setClicks([]);
    setTool(next);
    setFresh(undefined);
  };

  const isRoad = tool?.kind?.isRoad;
  const neighbours = map.spaces.filter((space) => space !== redrawn);
  const outlines = isRoad ? [] : neighbours.flatMap(({ outline }) => (outline ? [outline] : []));
  const lines = isRoad ? neighbours.flatMap(({ path }) => (path ? [path] : [])) : outlines.map(closed);
  const within = ROUNDING / sheet.scale;
  const upTo = (to: Point, from?: Point): readonly Point[] => [
    ...(from ? sharedCorners(outlines, from, to, within) : []),
    to,
  ];
  const points = useMemo(() => clicks.flatMap((to, index) => upTo(to, clicks[index - 1])), [trace, map]);
  const outline = useMemo(() => (isRoad ? [] : outlineThrough(clicks, outlines, within)), [trace, map]);
  const canFinish = isRoad ? clicks.length >= 2 : outline.length >= 3;
  const end = isRoad ? clicks.at(-1) : clicks[0];
  const meantBy = ({ at, reach }: Click): Point => {
    const on = end && canFinish && distance(at, end) <= reach ? end : snapped(at, lines, reach);
    return on === end || lines.some((line) => line.includes(on)) ? on : sheet.round(on);
  };
  const next = (click: Click): readonly Point[] => upTo(meantBy(click), clicks.at(-1));

  /** Fixes the automatically placed spaces where they are, since they would all move once one is given a place. */
  const pinned = (working: WorkingCopy): WorkingCopy =>
    withReshaped(editing, working, (space) => {
      const spot = pointsOf(space).length === 0 && layout.spots.get(space.id);
      return spot ? { position: sheet.round(spot) } : {};
    });
  const draw = (place: Place): void => {
    if (!tool?.kind) return;
    if (redrawn) {
      const anew = { position: undefined, outline: undefined, path: undefined, ...place };
      change((working) => withPlace(editing, pinned(working), redrawn.id, anew), { trace: undefined });
      setTool(undefined);
      return;
    }
    change(
      (working) => {
        const added = withNewSpace(editing, pinned(working), tool.kind, place);
        const { spaces } = mapOf(editing, added);
        const { id } = spaces[spaces.length - 1];
        const proposed = layoutOf(spaces, picture).touches.get(id) ?? [];
        return proposed.reduce((linked, other) => withLink(editing, linked, id, other, editing.links[0].key), added);
      },
      { trace: undefined },
    );
    pick(map.spaces.length);
    setFresh(map.spaces.length);
    setTool(tool);
  };
  const finish = (): void => {
    if (canFinish) draw(isRoad ? { path: clicks } : { outline });
  };
  const click = (clicked: Click): void => {
    const { space, at, isSecond } = clicked;
    // A double click ends a trace. If its first click has already done so, the second must not start another.
    if (tool?.kind && isSecond) finish();
    else if (!tool) {
      selectTool();
      pick(space && map.spaces.indexOf(space));
    } else if (tool.does === 'place') draw({ position: sheet.round(at) });
    else if (tool.does === 'trace') {
      const to = meantBy(clicked);
      if (canFinish && to === end) finish();
      else if (!isSame(to, clicks.at(-1))) setClicks([...clicks, to]);
      // Takes the focus from the last space's name field, so that Enter and Backspace act on the trace.
      if (!canFinish && document.activeElement instanceof HTMLElement) document.activeElement.blur();
    } else if (picked && space && space !== picked) {
      const key = picked.links.has(space.id) ? undefined : editing.links[0].key;
      change((working) => withLink(editing, working, picked.id, space.id, key));
    }
  };
  const back = (): void => setClicks(clicks.slice(0, -1));
  const stop = (): void => (points.length > 0 ? setClicks([]) : tool ? selectTool() : pick());
  useKeys({ Escape: stop, ...(points.length > 0 && { Enter: finish, Backspace: back }) });

  const reshape = (how: Reshape): void => change((working) => withReshaped(editing, pinned(working), how));
  return { sheet, tool, selectTool, click, reshape, points, next, back, canFinish, finish, fresh };
}
