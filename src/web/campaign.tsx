// The script of the page that `coin publish` writes. It is also the script of that page's worker.
import { render } from 'preact';
import type { System } from '../core/system';
import { type PageData, turnId } from '../report/page/data';
import { registry } from '../systems/registry';
import { App } from './app';
import { answerAsBot } from './bots';
import { pageData } from './kit/page-data';
import { Rulings } from './kit/prose';
import { PublishedContext } from './published';
import { type Turns, turnsOf } from './turns';

async function start(): Promise<void> {
  const data = pageData<PageData>();
  const engine = (await registry.get(data.system)?.load()) as System;
  const htmlOf = (id: string): string => document.getElementById(id)?.innerHTML ?? '';
  const reports = data.chapters.map(({ turn }) => htmlOf(turnId(turn)));
  let turns: Promise<Turns> | undefined;
  const loadTurns = (): Promise<Turns> => {
    turns ??= turnsOf(engine, data.campaign);
    return turns;
  };
  const published = { ...data, engine, reports, plots: htmlOf('plots'), loadTurns };
  const root = document.getElementById('app') as HTMLElement;
  root.replaceChildren();
  render(
    <PublishedContext.Provider value={published}>
      <Rulings.Provider value={engine.rulings()}>
        <App />
      </Rulings.Provider>
    </PublishedContext.Provider>,
    root,
  );
}

if (globalThis.document) start();
else answerAsBot();
