import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Moment } from '../report/page/data';
import { drawingOf } from './kit/drawing';
import { Desk } from './kit/layout';
import { Legend, type MapProps, MapView } from './kit/map-view';
import { Prose } from './kit/prose';
import { usePublished } from './published';

interface Props extends MapProps {
  view: Moment['view'];
  pinned?: boolean;
  children: ComponentChildren;
  below?: ComponentChildren;
}

/** A position, as a map or in a game that has none as tables, with whatever goes beside it. */
export function Stage({ view, pinned, children, below, ...map }: Props): JSX.Element {
  const picture = usePublished().pictures.find(({ name }) => typeof view !== 'string' && name === view.background);
  const drawing = useMemo(() => (typeof view === 'string' ? view : drawingOf(view, picture)), [view]);
  const mapless = typeof drawing === 'string';
  const stage = mapless ? (
    <details class="card" open={matchMedia('(min-width: 900px)').matches}>
      <summary>The position {map.stamp && <span class="stamp">{map.stamp}</span>}</summary>
      <Prose content={drawing} />
    </details>
  ) : (
    <MapView drawing={drawing} {...map} />
  );
  return (
    <Desk
      mapless={mapless}
      pinned={pinned}
      stage={stage}
      below={[below, !mapless && <Legend key="legend" drawing={drawing} />]}
    >
      {children}
    </Desk>
  );
}
