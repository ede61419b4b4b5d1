import { select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Point } from '../../core/place';
import { type Box, centreOf, contains, cornersOf } from '../../report/map/geometry';
import { closestTo, required } from './hooks';

/** Screen pixels for each of the drawing's: the least at which counters can be read, and the most that is of use. */
const LEGIBLE = 0.45;
const CLOSE = 0.95;
const CLOSEST = 2.5;
const STEP = 1.7;
const NARROW = 600;

interface Props {
  /** What is drawn, in the coordinates of the children. */
  bounds: Box;
  label: string;
  /** What matters now. It is brought into view, large enough to be read, and Zoom in goes towards it. */
  focus?: Box;
  /** A tap or a click, but not the end of a drag. */
  onTap?(event: MouseEvent, at: Point): void;
  children: ComponentChildren;
}

/** A drawing that can be dragged, pinched and zoomed. An element with the class `handle` keeps its drags to itself. */
export function Viewport({ bounds, label, focus, onTap, children }: Props): JSX.Element {
  const frameRef = useRef<HTMLDivElement>(null);
  const sheetRef = useRef<HTMLDivElement>(null);
  /** The map zoomed to its focus by itself and has not been touched since, so it zooms out when the focus ends. */
  const isAutomatic = useRef(false);
  const behaviour = useMemo(() => zoom<HTMLDivElement, unknown>().clickDistance(6), []);
  const [width, height] = [bounds.right - bounds.left, bounds.bottom - bounds.top];
  const frame = (): HTMLDivElement => required(frameRef.current);
  const fitting = (box: Box): number =>
    Math.min(frame().clientWidth / (box.right - box.left), frame().clientHeight / (box.bottom - box.top));
  const isWhole = (): boolean => zoomTransform(frame()).k <= behaviour.scaleExtent()[0] * 1.01;
  const pointAt = (x: number, y: number): Point => {
    const [across, down] = zoomTransform(frame()).invert([x, y]);
    return [across + bounds.left, down + bounds.top];
  };
  const look = (scale: number, [x, y]: Point): void => {
    const selection = select(frame());
    behaviour.scaleTo(selection, scale);
    behaviour.translateTo(selection, x - bounds.left, y - bounds.top);
  };
  const zoomBy = (factor: number, towards?: Box): void => {
    isAutomatic.current = false;
    const middle = pointAt(frame().clientWidth / 2, frame().clientHeight / 2);
    look(zoomTransform(frame()).k * factor, towards ? centreOf(towards) : middle);
  };

  useLayoutEffect(() => {
    const sheet = required(sheetRef.current);
    behaviour
      // One finger on the whole map, and the wheel alone, scroll the page.
      .filter((event: MouseEvent | TouchEvent) => {
        if (closestTo(event, '.handle')) return false;
        if ('touches' in event) return event.touches.length > 1 || !isWhole();
        return event.type === 'wheel' ? event.ctrlKey : event.button === 0;
      })
      .on('zoom', ({ transform: { x, y, k }, sourceEvent }: D3ZoomEvent<HTMLDivElement, unknown>) => {
        if (sourceEvent) isAutomatic.current = false;
        sheet.style.transform = `translate(${x}px,${y}px) scale(${k})`;
        frame().classList.toggle('zoomed', !isWhole());
      });
    select(frame()).call(behaviour).on('dblclick.zoom', null);
  }, []);

  useLayoutEffect(() => {
    const fit = (): void => {
      const wasWhole = !frame().classList.contains('zoomed');
      const least = fitting(bounds);
      behaviour.scaleExtent([least, Math.max(CLOSEST, least)]).translateExtent([
        [0, 0],
        [width, height],
      ]);
      if (wasWhole) behaviour.transform(select(frame()), zoomIdentity.scale(least));
      behaviour.scaleBy(select(frame()), 1);
    };
    fit();
    const observer = new ResizeObserver(fit);
    observer.observe(frame());
    return () => observer.disconnect();
  }, [width, height]);

  useLayoutEffect(() => {
    if (!focus && isAutomatic.current) zoomBy(0);
    if (!focus) return;
    const [[left, top], [right, bottom]] = [pointAt(0, 0), pointAt(frame().clientWidth, frame().clientHeight)];
    const isSeen = cornersOf(focus).every((corner) => contains({ left, top, right, bottom }, corner));
    const { k } = zoomTransform(frame());
    // A narrow frame shows little at any scale, so it moves in sooner.
    const isLegible = k >= (frame().clientWidth < NARROW ? CLOSE * 0.85 : LEGIBLE);
    if (isSeen && isLegible) return;
    const goesBack = isAutomatic.current || isWhole();
    look(Math.min(isLegible ? k : CLOSE, fitting(focus)), centreOf(focus));
    isAutomatic.current = goesBack;
  }, [focus && Object.values(focus).join()]);

  const tap = (event: MouseEvent): void => {
    const { left, top } = frame().getBoundingClientRect();
    onTap?.(event, pointAt(event.clientX - left, event.clientY - top));
  };
  return (
    <div class="viewport" style={{ '--aspect': width / height }}>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: whatever can be tapped here is also in a list beside it */}
      <div class="viewport-frame" ref={frameRef} role="img" aria-label={label} onClick={tap}>
        <div class="viewport-sheet" ref={sheetRef}>
          <svg
            aria-hidden="true"
            width={width}
            height={height}
            viewBox={`${bounds.left} ${bounds.top} ${width} ${height}`}
          >
            {children}
          </svg>
        </div>
      </div>
      <div class="viewport-tools">
        <button type="button" aria-label="Zoom in" title="Zoom in" onClick={() => zoomBy(STEP, focus)}>
          +
        </button>
        <button type="button" aria-label="Zoom out" title="Zoom out" onClick={() => zoomBy(1 / STEP)}>
          −
        </button>
        <button type="button" aria-label="Whole map" title="Whole map" onClick={() => zoomBy(0)}>
          <svg aria-hidden="true" viewBox="0 0 16 16" width="16" height="16">
            <path d="M1 6V1h5M10 1h5v5M15 10v5h-5M6 15H1v-5" fill="none" stroke="currentColor" stroke-width="2" />
          </svg>
        </button>
      </div>
    </div>
  );
}
