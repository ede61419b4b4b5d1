// The script of the page that `coin publish` writes. It is also the script of that page's worker.
import type { JSX } from 'preact';
import type { System } from '../core/system';
import { type PageData, turnId } from '../report/page/data';
import { App } from './app';
import { answerAsBot } from './bots';
import { Rulings } from './kit/prose';
import { startPage } from './kit/start';
import { PublishedContext } from './published';

function page(data: PageData, engine: System): JSX.Element {
  const htmlOf = (id: string): string => document.getElementById(id)?.innerHTML ?? '';
  const reports = data.chapters.map(({ turn }) => htmlOf(turnId(turn)));
  const rulings = engine.rulings().map((usual) => data.rulings.find(({ id }) => id === usual.id) ?? usual);
  return (
    <PublishedContext.Provider value={{ ...data, engine, reports, plots: htmlOf('plots') }}>
      <Rulings.Provider value={rulings}>
        <App />
      </Rulings.Provider>
    </PublishedContext.Provider>
  );
}

if (globalThis.document) startPage(page);
else answerAsBot();
