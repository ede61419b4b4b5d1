import type { ComponentChildren, JSX, TargetedPointerEvent } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Point } from '../../core/place';
import { between, boundsOf, closed, cornersOf, distance, inside, nearestOn } from '../../report/map/geometry';
import { drawPicture } from '../../report/map/picture';
import { closestTo, required } from '../kit/hooks';
import { Markup } from '../kit/prose';
import { Viewport } from '../kit/viewport';
import { ROUNDING, type Sheet } from './layout';
import { addingCorner, isSame, movingCorner, movingName, type Reshape, removingCorner, snapped } from './outlines';
import { useSession } from './session';
import { type EditedSpace, lineOf } from './spaces';

/** A click, in the coordinates of campaign.yaml. It hits what lies within `reach` of it. */
export interface Click {
  at: Point;
  reach: number;
  space?: EditedSpace;
  /** It is the second of a double click. */
  isSecond?: boolean;
}

interface Props {
  sheet: Sheet;
  onClick(click: Click): void;
  /** Without it, nothing can be dragged. */
  onReshape?(reshape: Reshape): void;
  /** While a line is traced: its points so far, and those that a click would add. */
  trace?: { points: readonly Point[]; next(click: Click): readonly Point[] };
}

/** How near a click must be to something to hit it, in screen pixels. */
const REACH = 11;

export function Canvas({ sheet, onClick, onReshape, trace }: Props): JSX.Element {
  const { map, picture, picked, pick, layout, editing } = useSession();
  const { bounds, scale } = sheet;
  const paper = useRef<SVGRectElement>(null);
  const [hover, setHover] = useState<Click>();
  const [dragged, setDragged] = useState<{ reshape: Reshape }>();
  const grip = useRef<Point>(undefined);
  const backdrop = useMemo(
    () => picture && drawPicture(picture, picture.width * scale, picture.height * scale),
    [picture, scale],
  );
  const spaces = map.spaces.map((space) => ({ ...space, ...dragged?.reshape(space) }));
  const spots = new Map(spaces.map((space) => [space.id, space.position ?? layout.spots.get(space.id)]));
  const points = (line: readonly Point[]): string => line.map(([x, y]) => `${x * scale},${y * scale}`).join(' ');
  const centred = ([x, y]: Point): string => `translate(${x * scale} ${y * scale})`;

  const unitsPerPixel = (): number =>
    (bounds.right - bounds.left) / (paper.current?.getBoundingClientRect().width ?? 1);
  const clickOf = ({ clientX, clientY }: MouseEvent): Click => {
    const { left, top } = required(paper.current).getBoundingClientRect();
    const unit = unitsPerPixel();
    return { at: [bounds.left + (clientX - left) * unit, bounds.top + (clientY - top) * unit], reach: REACH * unit };
  };
  const tap = (event: MouseEvent, [x, y]: Point): void => {
    if (closestTo(event, '.handle')) return;
    const at: Point = [x / scale, y / scale];
    const reach = REACH * unitsPerPixel();
    const space =
      map.spaces[Number(closestTo(event, '[data-space]')?.getAttribute('data-space') ?? -1)] ??
      map.spaces.find(({ path }) => path && distance(at, nearestOn(path, at)) < reach) ??
      map.spaces.findLast(({ outline }) => outline && inside(outline, at));
    setHover(undefined);
    onClick({ at, reach, space, isSecond: event.detail > 1 });
  };

  /** Returns the event handlers that make an element at `from` draggable. It snaps to `lines`. */
  const handle = (
    from: Point,
    reshapeTo: (to: Point) => Reshape,
    lines: readonly (readonly Point[])[] = [],
  ): object => {
    const reshapeOf = (event: PointerEvent): Reshape | undefined => {
      const { at, reach } = clickOf(event);
      if (!grip.current || (!dragged && distance(at, grip.current) < reach / 3)) return undefined;
      const x = Math.min(Math.max(from[0] + at[0] - grip.current[0], bounds.left), bounds.right);
      const y = Math.min(Math.max(from[1] + at[1] - grip.current[1], bounds.top), bounds.bottom);
      return reshapeTo(sheet.round(snapped([x, y], lines, reach)));
    };
    const letGo = (): void => {
      grip.current = undefined;
      setDragged(undefined);
    };
    return {
      onPointerDown(event: TargetedPointerEvent<SVGElement>): void {
        event.currentTarget.setPointerCapture(event.pointerId);
        grip.current = clickOf(event).at;
      },
      onPointerMove(event: PointerEvent): void {
        const reshape = reshapeOf(event);
        if (reshape) setDragged({ reshape });
      },
      onPointerUp(event: PointerEvent): void {
        const reshape = reshapeOf(event);
        if (reshape) onReshape?.(reshape);
        letGo();
      },
      onPointerCancel: letGo,
      onTouchMove: (event: TouchEvent): void => event.preventDefault(),
    };
  };

  const corners = (space: EditedSpace): ComponentChildren => {
    const line = lineOf(space) ?? [];
    const ends = space.outline ? closed(line) : line;
    const alike = map.spaces.flatMap(({ outline, path }) =>
      space.outline ? (outline ? [closed(outline)] : []) : path ? [path] : [],
    );
    const others = (corner: Point): (readonly Point[])[] =>
      alike.filter((each) => !each.some((point) => isSame(point, corner)));
    return (
      <g class={dragged ? 'corners dragging' : 'corners'}>
        {ends.slice(1).map((to, index) => {
          const from = ends[index];
          const middle = between(from, to, 0.5);
          const drag = handle(middle, (corner) => addingCorner(from, to, corner), others(from));
          return (
            distance(from, to) * scale > 60 && (
              <circle key={index} class="handle middle" r="6" transform={centred(middle)} {...drag} />
            )
          );
        })}
        {line.map((corner, index) => {
          const drag = {
            ...handle(corner, (to) => movingCorner(corner, to, space.outline && ROUNDING / scale), others(corner)),
            onDblClick: () => onReshape?.(removingCorner(corner)),
          };
          return <circle key={`corner${index}`} class="handle" r="9" transform={centred(corner)} {...drag} />;
        })}
      </g>
    );
  };

  const name = (space: EditedSpace, index: number): ComponentChildren => {
    const [spot, from] = [spots.get(space.id), layout.spots.get(space.id)];
    if (!spot || !from) return undefined;
    const width = Math.min(space.name.length, 24) * 11 + 24;
    const drag = onReshape && { ...handle(from, (to) => movingName(space.id, to)), onClick: () => pick(index) };
    return (
      <g
        key={index}
        class={`name ${stateOf(space)}${drag ? ' handle' : ''}`}
        data-space={index}
        transform={centred(spot)}
        {...drag}
      >
        <rect x={-width / 2} y="-16" width={width} height="32" rx={space.kind.isRoad ? 16 : 5} />
        <text y="7">{space.name.length > 24 ? `${space.name.slice(0, 23)}…` : space.name}</text>
      </g>
    );
  };
  const stateOf = ({ id, kind }: EditedSpace): string =>
    `kind-${editing.kinds.indexOf(kind)}${id === picked?.id ? ' picked' : picked?.links.has(id) ? ' linked' : ''}`;
  const links = spaces.flatMap(({ id, links }) =>
    [...links.keys()].flatMap((other) => {
      const [from, to] = [spots.get(id), spots.get(other)];
      const isPicked = picked?.id === id || picked?.id === other;
      const isShown = id < other && from && to && ((isPicked && !trace) || !layout.touches.get(id)?.includes(other));
      return isShown ? (
        <polyline key={`${id} ${other}`} class={isPicked ? 'link picked' : 'link'} points={points([from, to])} />
      ) : (
        []
      );
    }),
  );
  const ahead = trace && hover ? trace.next(hover) : [];
  const box = boundsOf(cornersOf(bounds).map(([x, y]) => [x * scale, y * scale]));

  return (
    <Viewport bounds={box} label="The sheet on which the map is traced" onTap={tap}>
      <g
        class={trace ? 'canvas tracing' : 'canvas'}
        onPointerMove={(event) => trace && event.pointerType === 'mouse' && setHover(clickOf(event))}
        onPointerLeave={() => setHover(undefined)}
      >
        <rect
          ref={paper}
          class="paper"
          x={box.left}
          y={box.top}
          width={box.right - box.left}
          height={box.bottom - box.top}
        />
        {backdrop && <Markup as="g" class="backdrop" html={backdrop} />}
        {/* Not keyed by id: a press that ends the typing of a name changes the id, and its click would be lost. */}
        {spaces.map(
          (space, index) =>
            space.outline && <polygon key={index} class={`ground ${stateOf(space)}`} points={points(space.outline)} />,
        )}
        {spaces.map(
          (space, index) =>
            space.path && <polyline key={index} class={`road ${stateOf(space)}`} points={points(space.path)} />,
        )}
        {links}
        {onReshape && picked && corners(picked)}
        {spaces.map(name)}
        {trace && (
          <g class="trace">
            <polyline class="ahead" points={points([...trace.points.slice(-1), ...ahead])} />
            <polyline points={points(trace.points)} />
            {[...trace.points, ...ahead.slice(-1)].map((point, index) => (
              <circle key={index} r={index === 0 ? 11 : 6} transform={centred(point)} />
            ))}
          </g>
        )}
      </g>
    </Viewport>
  );
}
