import { fromBase64 } from '@exodus/bytes/base64.js';
import { inflateSync } from 'fflate';
import { type JSX, render } from 'preact';
import type { System } from '../../core/system';
import { unpack } from '../../report/page/pack';
import { registry } from '../../systems/registry';
import { required } from './hooks';

export function loadSystem(id: string): Promise<System> {
  return required(registry.get(id)).load();
}

/** Unpacks the data that `pageFile` embedded, and renders `view` in place of the page's plain body. */
export async function startPage<Data extends { system: string }>(
  view: (data: Data, system: System) => JSX.Element | Promise<JSX.Element>,
): Promise<void> {
  const bytes = inflateSync(fromBase64(document.getElementById('data')?.textContent ?? ''));
  const data = unpack(new TextDecoder().decode(bytes)) as Data;
  const shown = await view(data, await loadSystem(data.system));
  const root = required(document.getElementById('app'));
  root.replaceChildren();
  render(shown, root);
}
