import type { JSX } from 'preact';
import { BadInput } from '../../core/problems';
import { boundsOf, type Size } from '../../report/map/geometry';
import type { Picture } from '../../report/map/picture';
import { Row } from './inputs';
import { pointsOf, sheetFor } from './layout';
import { withoutSpaces, withReshaped } from './map-changes';
import { movingAll } from './outlines';
import { loadPicture } from './pictures';
import { useSession } from './session';
import { mapOf } from './spaces';
import type { WorkingCopy } from './working-copy';

/** Two pictures whose shapes differ by less are taken for one map at two sizes. */
const SAME_SHAPE = 0.02;

export function PictureCard(): JSX.Element {
  const { data, editing, original, working, map, picture, change, storePicture, showError } = useSession();
  const spacesOf = (each: WorkingCopy): string => JSON.stringify(each.get('campaign', [editing.spaces]));
  const isExample = data.isExample && spacesOf(working) === spacesOf(original);
  const points = map.spaces.flatMap(pointsOf);
  const wasDrawn =
    picture !== data.picture && mapOf(editing, original).spaces.some((space) => pointsOf(space).length > 0);

  /** Stretches the drawing so that `from` covers the picture. */
  const fitted = (each: WorkingCopy, from: Size & { left?: number; top?: number }, to: Size): WorkingCopy => {
    const { left = 0, top = 0, width, height } = from;
    const { round } = sheetFor([], to);
    const moving = movingAll(([x, y]) => round([((x - left) * to.width) / width, ((y - top) * to.height) / height]));
    return withReshaped(editing, each, moving);
  };
  const withPicture = (each: WorkingCopy, loaded: Picture): WorkingCopy => {
    const named = each.with('campaign', ['background'], loaded.name);
    if (isExample) return withoutSpaces(editing, named);
    const isResized =
      picture && Math.abs((picture.width * loaded.height) / (picture.height * loaded.width) - 1) < SAME_SHAPE;
    return isResized && picture.width !== loaded.width ? fitted(named, picture, loaded) : named;
  };
  const load = async (input: HTMLInputElement): Promise<void> => {
    const [file] = input.files ?? [];
    try {
      const loaded = file && (await loadPicture(file));
      if (loaded) change((each) => withPicture(each, loaded), { picture: await storePicture(loaded) });
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      showError(error.message);
    }
    input.value = '';
  };
  const { left, top, right, bottom } = boundsOf(points);
  const fit = (to: Size): void =>
    change((each) => fitted(each, { left, top, width: right - left, height: bottom - top }, to));
  const drawsLinks = working.get('campaign', ['draw-links']) !== false;

  return (
    <section class="card">
      <h2>The picture</h2>
      <p class="hint">
        {picture
          ? `${picture.name}, ${picture.width} by ${picture.height} pixels.`
          : 'Load a picture of your map to trace over, or draw without one.'}
        {isExample && ' What you see now is an example, which goes when you load a picture.'}
      </p>
      <div class="choices">
        <label class={picture ? 'button file' : 'button file primary'}>
          {picture ? 'Load another' : 'Load a picture'}
          <input type="file" accept="image/*" onChange={(event) => load(event.currentTarget)} />
        </label>
        {isExample && (
          <button type="button" onClick={() => change((each) => withoutSpaces(editing, each))}>
            Start on an empty sheet
          </button>
        )}
        {picture && wasDrawn && right > left && bottom > top && (
          <button type="button" onClick={() => fit(picture)}>
            Stretch the drawing to it
          </button>
        )}
        {working.get('campaign', ['background']) !== undefined && (
          <button type="button" onClick={() => change((each) => each.with('campaign', ['background'], undefined))}>
            Remove the picture
          </button>
        )}
      </div>
      {(picture || !drawsLinks) && (
        <Row label="Draw links" hint="Untick this if the picture shows its own roads and borders.">
          <input
            type="checkbox"
            checked={drawsLinks}
            onChange={() => change((each) => each.with('campaign', ['draw-links'], drawsLinks ? false : undefined))}
          />
        </Row>
      )}
    </section>
  );
}
