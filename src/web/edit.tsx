// The script of the page that `coin edit` writes.
import { render } from 'preact';
import type { Editing } from '../core/editing';
import type { System } from '../core/system';
import type { SetUpData } from '../report/page/set-up';
import { registry } from '../systems/registry';
import { App } from './edit/app';
import { open } from './edit/session';
import { pageData } from './kit/page-data';

async function start(): Promise<void> {
  const data = pageData<SetUpData>();
  const root = document.getElementById('app') as HTMLElement;
  root.replaceChildren();
  const system = (await registry.get(data.system)?.load()) as System;
  render(<App opened={await open(data, system, (await system.editing?.()) as Editing)} />, root);
}

start();
