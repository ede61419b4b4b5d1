import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { addressOf, useAddress } from '../kit/address';
import { MapTab } from './map-tab';
import { PiecesTab } from './pieces-tab';
import { RulesTab } from './rules-tab';
import { SaveTab } from './save-tab';
import { type Opened, SessionContext, useNewSession } from './session';

interface Tab {
  id: string;
  title: string;
  isOffered(opened: Opened): boolean;
  View(): JSX.Element;
}

const TABS: readonly Tab[] = [
  { id: 'map', title: 'Map', isOffered: () => true, View: MapTab },
  {
    id: 'pieces',
    title: 'Pieces',
    isOffered: ({ data, editing }) => !data.drawingOnly && !!editing.pieces,
    View: PiecesTab,
  },
  { id: 'rules', title: 'Rules', isOffered: ({ data }) => !data.drawingOnly, View: RulesTab },
  { id: 'save', title: 'Save', isOffered: () => true, View: SaveTab },
];

export function App({ opened }: { opened: Opened }): JSX.Element {
  const session = useNewSession(opened);
  const { draft, system, undo, redo, trouble, complain } = session;
  const [address] = useAddress();
  const tabs = TABS.filter((each) => each.isOffered(opened));
  const tab = tabs.find(({ id }) => id === address) ?? tabs[0];
  useLayoutEffect(() => {
    scrollTo(0, 0);
    session.pick();
  }, [tab]);
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const key = event.key?.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || event.altKey || !['z', 'y'].includes(key)) return;
      // Typing that is not yet taken has the browser's own undo.
      if (event.defaultPrevented || (event.target as Element).matches('.typing')) return;
      event.preventDefault();
      (key === 'y' || event.shiftKey ? redo : undo)?.();
    };
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  });

  return (
    <SessionContext.Provider value={session}>
      <header class="masthead">
        <h1>{String(draft.get('campaign', ['name']) ?? system.title)}</h1>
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
