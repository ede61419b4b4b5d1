// The script of the page that `coin publish` writes.
import { render } from 'preact';
import type { System } from '../core/system';
import { type PageData, turnId } from '../report/page/data';
import { registry } from '../systems/registry';
import { App } from './app';
import { pageData } from './kit/page-data';
import { Rulings } from './kit/prose';
import { PublishedContext } from './published';

async function start(): Promise<void> {
  const data = pageData<PageData>();
  const engine = (await registry.get(data.system)?.load()) as System;
  const htmlOf = (id: string): string => document.getElementById(id)?.innerHTML ?? '';
  const reports = data.chapters.map(({ turn }) => htmlOf(turnId(turn)));
  const published = { ...data, engine, reports, plots: htmlOf('plots') };
  const root = document.getElementById('app') as HTMLElement;
  root.replaceChildren();
  render(
    <PublishedContext.Provider value={published}>
      <Rulings.Provider value={engine.rulings?.() ?? []}>
        <App />
      </Rulings.Provider>
    </PublishedContext.Provider>,
    root,
  );
}

start();
