import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { botOptions } from '../../src/core/lab';
import { prepareArena } from '../../src/lab/arena';
import { Folder, ROOT } from '../support/cli';

export function opening(scenario: string): { campaign: string; state: string } {
  const read = (path: string): string => readFileSync(join(ROOT, 'campaigns', scenario, path), 'utf8');
  return { campaign: read('campaign.yaml'), state: read('turn-01/state.yaml') };
}

export function arenaFor(files: { campaign: string; state: string }, red: string, orange: string) {
  return prepareArena({ label: '', ...files, bots: { red, orange }, plans: {}, notes: [] });
}

/** The share of a bot's drafts that have its commonest operations, over so many seeds. */
export function commonestShare(bot, position, side: string, seeds: number, budget?: number): number {
  const counts = new Map();
  for (let seed = 0; seed < seeds; seed++) {
    const key = JSON.stringify(bot.orders(position, side, botOptions(String(seed), side, budget)).operations);
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return Math.max(...counts.values()) / seeds;
}

/** A folder that holds Altar Valley at turn 1, with no orders, as `altar`. `keys` are added to campaign.yaml. */
export function altar(keys = ''): Folder {
  const { campaign, state } = opening('altar-valley');
  return Folder.with({ 'altar/campaign.yaml': campaign + keys, 'altar/turn-01/state.yaml': state });
}

export function json(folder: Folder, ...args: string[]) {
  return JSON.parse(folder.must(0, ...args, '--json'));
}
