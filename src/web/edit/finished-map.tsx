import type { JSX } from 'preact';
import { MapView } from '../kit/map-view';
import { useSession } from './session';

/** The map as the commanders will see it. With `picks`, a click picks a space. */
export function FinishedMap({ picks }: { picks?: boolean }): JSX.Element {
  const { drawing, validation, map, picked, pick } = useSession();
  if (!drawing) return <p class="map no-map">The map will appear here once the problems are mended.</p>;
  return (
    <MapView
      drawing={drawing}
      picked={{ spaces: picks && picked ? [picked.id] : [] }}
      onTap={({ space }) => picks && pick(map.spaces.findIndex(({ id }) => id === space))}
      stamp={validation.board ? undefined : 'Before the problem'}
    />
  );
}

/** Each space as a button, for those who cannot or would rather not click the map. */
export function SpaceList({ onPick }: { onPick?(): void }): JSX.Element {
  const { map, picked, pick } = useSession();
  const choose = (index: number): void => {
    onPick?.();
    pick(index);
  };
  return (
    <div class="choices">
      {map.spaces.map((space, index) => (
        <button type="button" key={index} aria-pressed={space === picked} onClick={() => choose(index)}>
          {space.name}
        </button>
      ))}
    </div>
  );
}
