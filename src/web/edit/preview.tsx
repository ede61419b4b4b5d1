import type { JSX } from 'preact';
import { counted } from '../../core/words';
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

/** What `coin check` would say of the files as they stand. */
export function Checks(): JSX.Element {
  const { validation, data, working, picture, isAtRisk } = useSession();
  const { problems } = validation;
  const background = working.get('campaign', ['background']);
  const notes = [
    ...(isAtRisk ? ['This browser does not keep your draft. Save before you close the page.'] : []),
    ...(background && !picture ? [`The picture ${background} is missing or cannot be read. Load it again.`] : []),
    ...(data.drawingOnly ? [] : validation.advice),
  ];
  const verdict = notes.length > 0 ? 'The files are valid, but look at this' : 'The files have no problems';
  return (
    <section class="card checks" aria-label="Checks" aria-live="polite">
      <h2 class={problems.length > 0 ? 'bad' : 'good'}>
        {problems.length > 0 ? `${counted(problems.length, 'problem')} to mend before play` : verdict}
      </h2>
      {problems.map(({ file, line, excerpt, message }) => (
        <p class="note bad" key={`${file}${line}${message}`}>
          {message}
          <span class="hint place">
            {file}, line {line}: <code>{excerpt?.trim().slice(0, 200)}</code>
          </span>
        </p>
      ))}
      {notes.map((note) => (
        <p class="note" key={note}>
          {note}
        </p>
      ))}
    </section>
  );
}
