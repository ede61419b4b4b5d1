import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Folder, ROOT } from '../support/cli';

export function opening(scenario: string): { campaign: string; state: string } {
  const read = (path: string): string => readFileSync(join(ROOT, 'campaigns', scenario, path), 'utf8');
  return { campaign: read('campaign.yaml'), state: read('turn-01/state.yaml') };
}

/** A folder that holds Altar Valley at turn 1, with no orders, as `altar`. `keys` are added to campaign.yaml. */
export function altar(keys = ''): Folder {
  const { campaign, state } = opening('altar-valley');
  return Folder.with({ 'altar/campaign.yaml': campaign + keys, 'altar/turn-01/state.yaml': state });
}

export function json(folder: Folder, ...args: string[]) {
  return JSON.parse(folder.must(0, ...args, '--json'));
}
