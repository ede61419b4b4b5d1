import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { addressOf, useAddress } from '../kit/address';
import { useKeyDown } from '../kit/hooks';
import { MapTab } from './map-tab';
import { PiecesTab } from './pieces-tab';
import { RulesTab } from './rules-tab';
import { SaveTab } from './save-tab';
import { type Opened, SessionContext, useNewSession } from './session';

export function App({ opened }: { opened: Opened }): JSX.Element {
  const session = useNewSession(opened);
  const { working, system, undo, redo, trouble, complain } = session;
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
    // Typing that is not yet taken has the browser's own undo.
    if (event.defaultPrevented || (event.target as Element).matches('.typing')) return;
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
        <tab.View />
        {trouble && (
          <div class="trouble note bad card-head" role="alert">
            <p>{trouble}</p>
            <button type="button" onClick={() => complain()}>
              Close
            </button>
          </div>
        )}
      </main>
    </SessionContext.Provider>
  );
}
