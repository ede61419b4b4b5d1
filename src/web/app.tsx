import type { JSX } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { fold } from '../core/names';
import { rulingId } from '../report/page/rulings';
import { History } from './history/history';
import { addressOf, go, useAddress } from './kit/address';
import { Dialog } from './kit/dialog';
import { Markup } from './kit/markup';
import { Rulings, Sentence } from './kit/prose';
import { type Published, usePublished } from './published';

interface Tab {
  /** The first part of its address. */
  id: string;
  title: string;
  isOffered(page: Published): boolean;
  View(props: { address: readonly string[] }): JSX.Element;
}

function Plots(): JSX.Element {
  return <Markup as="section" class="plots" aria-label="Plots, turn by turn" html={usePublished().plots} />;
}

const HISTORY: Tab = { id: 'history', title: 'History', isOffered: () => true, View: History };
const TABS: readonly Tab[] = [
  HISTORY,
  { id: 'plots', title: 'Plots', isOffered: ({ plots }) => plots !== '', View: Plots },
];

export function App(): JSX.Element {
  const page = usePublished();
  const address = useAddress();
  const ruling = useContext(Rulings).find(({ id }) => fold(rulingId(id)) === fold(address[0]));
  // A ruling opens over the view that cites it, and each tab returns to where it was left.
  const under = useRef<readonly string[]>(undefined);
  const visited = useRef(new Map<Tab, readonly string[]>()).current;
  const isLinkedTo = useRef(ruling !== undefined);
  if (!ruling) isLinkedTo.current = false;
  if (!ruling) under.current = address[0] === '' && page.home ? [page.home] : address;
  const shown = under.current ?? [];
  const tab = TABS.find(({ id }) => id === fold(shown[0] ?? '')) ?? HISTORY;
  visited.set(tab, shown);
  useLayoutEffect(() => scrollTo(0, 0), [tab]);

  return (
    <>
      <header class="masthead">
        <h1>{page.title}</h1>
        <p>{page.about}</p>
        <nav aria-label="Views">
          {TABS.filter((each) => each.isOffered(page)).map((each) => (
            <a
              key={each.id}
              href={visited.get(each)?.[0] ? addressOf(...(visited.get(each) ?? [])) : addressOf(each.id)}
              aria-current={each === tab ? 'page' : undefined}
            >
              {each.title}
            </a>
          ))}
        </nav>
      </header>
      <main>
        <tab.View address={shown} />
      </main>
      {ruling && (
        <Dialog
          title={`Ruling ${ruling.id}: ${ruling.subject}`}
          onClose={() => (isLinkedTo.current ? go(addressOf(HISTORY.id)) : history.back())}
        >
          <p>
            <Sentence text={ruling.text} />
          </p>
        </Dialog>
      )}
    </>
  );
}
