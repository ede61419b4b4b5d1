import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Moment } from '../report/page/data';
import { Desk } from './kit/desk';
import { drawingOf } from './kit/drawing';
import { Legend, MapView, type Marks, type Tap, Tracks } from './kit/map-view';
import { Prose } from './kit/prose';
import { usePublished } from './published';

interface Props {
  view: Moment['view'];
  picked?: Marks;
  lit?: Marks;
  onTap?(tap: Tap): void;
  /** A word or two across the map's corner, where it shows what has not happened: "Plan", "Trial". */
  stamp?: string;
  pinned?: boolean;
  children: ComponentChildren;
  below?: ComponentChildren;
}

/** A position, as a map or in a game that has none as tables, with whatever goes beside it. */
export function Stage({ view, picked, lit, onTap, stamp, pinned, children, below }: Props): JSX.Element {
  const { pictures } = usePublished();
  const drawing = useMemo(() => {
    if (typeof view === 'string') return view;
    return drawingOf(
      view,
      pictures.find(({ name }) => name === view.background),
    );
  }, [view]);
  const mark = stamp && <span class="stamp">{stamp}</span>;
  if (typeof drawing === 'string') {
    const stage = (
      <details class="card" open={matchMedia('(min-width: 900px)').matches}>
        <summary>The position {mark}</summary>
        <Prose content={drawing} />
      </details>
    );
    return (
      <Desk mapless stage={stage} below={below}>
        {children}
      </Desk>
    );
  }
  const stage = (
    <>
      <Tracks board={drawing.board} />
      <div class="map">
        <MapView drawing={drawing} picked={picked} lit={lit} onTap={onTap} />
        {mark}
      </div>
    </>
  );
  const rest = (
    <>
      {below}
      <Legend drawing={drawing} />
    </>
  );
  return (
    <Desk pinned={pinned} stage={stage} below={rest}>
      {children}
    </Desk>
  );
}
