import type { JSX } from 'preact';
import { useContext, useErrorBoundary, useLayoutEffect, useRef } from 'preact/hooks';
import { fold } from '../core/names';
import { rulingId } from '../report/page/rulings';
import { History } from './history/history';
import { addressOf, go, useAddress } from './kit/address';
import { Dialog } from './kit/layout';
import { Markup, Rulings, Sentence } from './kit/prose';
import { Orders } from './orders/orders';
import { Play } from './play/play';
import { type Published, usePublished } from './published';
import { sideAt } from './sides';
import { WhatIf } from './trial/what-if';

interface Tab {
  /** The first part of its address. */
  id: string;
  title: string;
  isOffered(page: Published): boolean;
  /** The tab's link keeps the side that was last chosen. */
  hasSides?: boolean;
  View(props: { address: readonly string[] }): JSX.Element;
}

function Plots(): JSX.Element {
  return <Markup as="section" class="plots" aria-label="Plots, turn by turn" html={usePublished().plots} />;
}

const takesOrders = ({ open, isUnderWay }: Published): boolean => open !== undefined && !isUnderWay;

const HISTORY: Tab = { id: 'history', title: 'History', isOffered: () => true, View: History };
const TABS: readonly Tab[] = [
  HISTORY,
  { id: 'orders', title: 'Orders', isOffered: takesOrders, View: Orders, hasSides: true },
  { id: 'trial', title: 'What if', isOffered: takesOrders, View: WhatIf, hasSides: true },
  { id: 'play', title: 'Play a bot', isOffered: ({ engine }) => engine.lab !== undefined, View: Play },
  { id: 'plots', title: 'Plots', isOffered: ({ plots }) => plots !== '', View: Plots },
];

/** A view that fails says so, and leaves the other tabs working. */
function Guarded({ children }: { children: JSX.Element }): JSX.Element {
  const [error] = useErrorBoundary((caught) => reportError(caught));
  if (!error) return children;
  return (
    <p class="note bad" role="alert">
      This view could not be shown. Please tell the coordinator: {error.message}
    </p>
  );
}

export function App(): JSX.Element {
  const page = usePublished();
  const address = useAddress();
  const ruling = useContext(Rulings).find(({ id }) => fold(rulingId(id)) === fold(address[0]));
  // A ruling opens over the view that cites it.
  const under = useRef<readonly string[]>(undefined);
  if (!ruling) under.current = address[0] === '' && page.home ? [page.home] : address;
  const shown = under.current ?? [];
  const tabs = TABS.filter((each) => each.isOffered(page));
  const asked = TABS.find(({ id }) => id === fold(shown[0] ?? ''));
  const tab = asked && tabs.includes(asked) ? asked : HISTORY;
  const side = useRef<string>(undefined);
  if (tab.hasSides) side.current = sideAt(page, shown)?.id;
  // A tab returns to where it was left. Its own link starts it afresh, which is the way to change sides.
  const left = useRef(new Map<Tab, readonly string[]>()).current.set(tab, shown);
  const linkTo = (each: Tab): string => {
    if (each === tab) return addressOf(each.id);
    return each.hasSides
      ? addressOf(each.id, side.current)
      : addressOf(...(left.get(each)?.[0] ? (left.get(each) ?? []) : [each.id]));
  };
  useLayoutEffect(() => scrollTo(0, 0), [tab, tab.hasSides && shown.length]);

  return (
    <>
      <header class="masthead">
        <h1>{page.title}</h1>
        <p>{page.about}</p>
        <nav aria-label="Views">
          {tabs.map((each) => (
            <a key={each.id} href={linkTo(each)} aria-current={each === tab ? 'page' : undefined}>
              {each.title}
            </a>
          ))}
        </nav>
      </header>
      <main>
        {asked?.hasSides && !page.open && <p class="note">The campaign is over, so there are no orders to write.</p>}
        {page.isUnderWay && tab === HISTORY && (
          <p class="note">Turn {page.open?.turn} has begun, so its orders are closed.</p>
        )}
        <Guarded key={tab.id}>
          <tab.View address={shown} />
        </Guarded>
      </main>
      {ruling && (
        <Dialog
          key={ruling.id}
          title={`Ruling ${ruling.id}: ${ruling.subject}`}
          onClose={() => (under.current ? history.back() : go(addressOf(HISTORY.id)))}
        >
          <p>
            <Sentence text={ruling.text} />
          </p>
        </Dialog>
      )}
    </>
  );
}
