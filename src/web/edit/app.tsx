import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { memoize } from '../../core/collections';
import { fingerprint } from '../../core/fingerprint';
import { counted } from '../../core/words';
import { addressOf, useAddress } from '../kit/address';
import { closestTo, useKeyDown } from '../kit/hooks';
import { otherBases, store, stored } from '../kit/store';
import { withDrawingOf } from './map-changes';
import { MapTab } from './map-tab';
import { PiecesTab } from './pieces-tab';
import { RulesTab } from './rules-tab';
import { SaveTab } from './save-tab';
import { type Opened, SessionContext, type SetUpDraft, useNewSession, useSession } from './session';
import { mapOf } from './spaces';
import { WorkingCopy } from './working-copy';

const draftFingerprint = memoize((draft: SetUpDraft) => fingerprint(JSON.stringify(draft)));

/** Offers a draft that was made of this folder's files as they were at an earlier `coin edit`. */
function OtherDraft(): JSX.Element | null {
  const { data, system, editing, original, basis, topic, remove } = useSession();
  // A draft is marked as dealt with, and never deleted: its own page may still be open in another tab.
  const others = otherBases(basis, topic).flatMap((other) => {
    const draft = stored<SetUpDraft>(`${other}/${topic}`);
    const [key, hash] = [`${other}/${topic}/seen`, draft && draftFingerprint(draft)];
    return draft && stored(key) !== hash ? [{ draft, hash, dismiss: () => store(key, hash) }] : [];
  });
  // Once play has begun, only the drawing may be taken from a draft.
  const offers = useMemo(
    () =>
      others.map((other) => {
        const whole = new WorkingCopy(system.files.formats, other.draft.texts);
        const copy = data.drawingOnly ? withDrawingOf(editing, original, whole) : whole;
        return { ...other, copy, isSaved: copy.equals(original) && !other.draft.trace };
      }),
    [others.map(({ hash }) => hash).join()],
  );
  useLayoutEffect(() => {
    for (const { isSaved, dismiss } of offers) if (isSaved) dismiss();
  }, [offers]);
  const offer = offers.find(({ isSaved }) => !isSaved);
  if (!offer) return null;
  const { draft, copy, dismiss } = offer;
  const spaces = mapOf(editing, copy).spaces.map(({ name }) => name);
  const take = (): void => {
    remove(() => copy, { picture: draft.picture, trace: data.drawingOnly ? undefined : draft.trace });
    dismiss();
  };
  return (
    <section class="card offer" aria-label="An earlier draft">
      <h2>An earlier draft differs from the files</h2>
      <p>
        It has {counted(spaces.length, editing.noun)}
        {spaces.length > 0 && `, of which the last is ${spaces.at(-1)}`}.{' '}
        {data.drawingOnly
          ? 'Play has begun, so only its drawing can be used.'
          : 'If you go on with it, you lose whatever has been changed in the files since, until you press Undo.'}
      </p>
      <div class="choices">
        <button type="button" class="primary" onClick={take}>
          Go on with it
        </button>
        <button type="button" onClick={dismiss}>
          Throw it away
        </button>
      </div>
    </section>
  );
}

export function App({ opened }: { opened: Opened }): JSX.Element {
  const session = useNewSession(opened);
  const { working, system, undo, redo, notice, showError } = session;
  const [address] = useAddress();
  const { drawingOnly } = opened.data;
  const tabs = [
    { id: 'map', title: 'Map', View: MapTab },
    !drawingOnly && opened.editing.pieces && { id: 'pieces', title: 'Pieces', View: PiecesTab },
    !drawingOnly && { id: 'rules', title: 'Rules', View: RulesTab },
    { id: 'save', title: 'Save', View: SaveTab },
  ].filter((each) => !!each);
  const tab = tabs.find(({ id }) => id === address) ?? tabs[0];
  useLayoutEffect(() => {
    scrollTo(0, 0);
    session.pick();
  }, [tab.id]);
  useKeyDown((event) => {
    const key = event.key?.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !['z', 'y'].includes(key)) return;
    // In a field that is being typed in, Ctrl+Z stays the browser's own undo.
    if (event.defaultPrevented || closestTo(event, '.typing')) return;
    event.preventDefault();
    (key === 'y' || event.shiftKey ? redo : undo)?.();
  });

  return (
    <SessionContext.Provider value={session}>
      <header class="masthead">
        <h1>{String(working.get('campaign', ['name']) ?? system.title)}</h1>
        <p>Setting up {system.title}</p>
        <div class="undo">
          <button type="button" title="Ctrl+Z" disabled={!undo} onClick={undo}>
            Undo
          </button>
          <button type="button" title="Ctrl+Y" disabled={!redo} onClick={redo}>
            Redo
          </button>
        </div>
        <nav aria-label="Steps">
          {tabs.map((each) => (
            <a key={each.id} href={addressOf(each.id)} aria-current={each === tab ? 'page' : undefined}>
              {each.title}
            </a>
          ))}
        </nav>
      </header>
      <main>
        <OtherDraft />
        <tab.View />
        {notice && (
          <div class={`notice note card-head${notice.isLoss ? '' : ' bad'}`} role="alert">
            <p>{notice.text}</p>
            {notice.isLoss && (
              <button type="button" onClick={undo}>
                Bring it back
              </button>
            )}
            <button type="button" onClick={() => showError()}>
              Close
            </button>
          </div>
        )}
      </main>
    </SessionContext.Provider>
  );
}
