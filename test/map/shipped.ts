import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { inflateRawSync } from 'node:zlib';
import { unpack } from '../../src/report/page/pack';
import { Folder, ROOT } from '../support/cli';

export const SHIPPED = readdirSync(join(ROOT, 'campaigns'));

export function copyOf(campaign: string): Folder {
  const folder = new Folder();
  cpSync(join(ROOT, 'campaigns', campaign), folder.dir, { recursive: true });
  return folder;
}

const DATA = /(?<=<script id="data"[^>]*>)[^<]+/;
const inflated = (data: string): string => inflateRawSync(Buffer.from(data, 'base64')).toString();

function publish(folder: Folder): string {
  folder.must(0, 'publish', '--out', 'page.html');
  return folder.read('page.html');
}

/** The campaign's page, with its data in plain text. */
export function pageText(folder: Folder): string {
  return publish(folder).replace(DATA, inflated);
}

/** What the script of the campaign's page is given. */
export function dataOf(folder: Folder) {
  return unpack(inflated(DATA.exec(publish(folder))[0]));
}

/** A Coin 2 campaign of two provinces, in which MU 1A marches from the first to the second in the open turn. */
export function twoProvinces({ name = 'Test', first = 'West', keys = '' } = {}): Folder {
  const spaces = {
    west: { name: first, kind: 'province', population: 2, position: [100, 100], adjacent: ['east'] },
    east: { name: 'East', kind: 'province', population: 1, position: [300, 100] },
  };
  return Folder.with({
    'campaign.yaml': `format: 1\nsystem: coin2\nname: ${JSON.stringify(name)}\nseed: x\nspaces: ${JSON.stringify(spaces)}\nunits: {1A: {strength: 10}}\n${keys}`,
    'turn-01/state.yaml':
      'format: 1\nturn: 1\nmeter: 25\nred: {rp: 9, units: {1A: {at: west, sp: 10, status: active}}}\n',
    'turn-01/red.yaml': 'turn: 1\noperations:\n  - march: {units: 1A, to: east}\nactivate: all\n',
    'turn-01/orange.yaml': 'turn: 1\noperations: []\n',
  });
}
