import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { refuse } from '../../core/problems';
import { quoted } from '../../core/words';
import { turnOfFolder } from './names';
import { displayPath, namesIn, yamlNames } from './read';

export function isCampaign(dir: string): boolean {
  return yamlNames(namesIn(dir), 'campaign').length > 0;
}

/** The campaign that holds `start`, if one does. */
export function campaignAround(start: string): string | undefined {
  for (let dir = resolve(start); ; dir = dirname(dir)) {
    if (isCampaign(dir)) return dir;
    if (dir === dirname(dir)) return undefined;
  }
}

export function findCampaign(start = '.'): string {
  if (!existsSync(start)) refuse('There is no such folder.', start);
  const howToFix = 'Go to its folder or give its path, or start one with `coin new DIR`.';
  return (
    campaignAround(start) ??
    refuse(
      `No campaign is here: there is no campaign.yaml. ${howToFix}`,
      start === '.' ? undefined : displayPath(start),
    )
  );
}

/** A TURN argument. Without `turn` it means the campaign's open turn. */
export function findTurn(argument?: string): { dir: string; turn?: number } {
  if (argument === undefined) return { dir: findCampaign() };
  const bare = /^(?:turn-)?(\d{1,6})[/\\]?$/i.exec(argument);
  if (bare) return { dir: findCampaign(), turn: Number(bare[1]) };
  const path = resolve(argument);
  const turn = turnOfFolder(basename(path));
  if (turn !== undefined && isCampaign(dirname(path))) return { dir: dirname(path), turn };
  if (isCampaign(path)) return { dir: path };
  return refuse(`${quoted(argument)} is not a turn of a campaign. Write turn-05, 5, or the path to that folder.`);
}

/** The campaigns at or below `dir`. */
export function campaignsIn(dir: string, depth = 0): string[] {
  if (isCampaign(dir)) return [resolve(dir)];
  // The bound ends a loop of links.
  if (depth === 4) return [];
  const inner = namesIn(dir).filter((name) => !name.startsWith('.') && name !== 'node_modules');
  // A campaign that has lost its campaign.yaml must fail, not be passed over.
  if (inner.some((name) => turnOfFolder(name) !== undefined)) return [resolve(dir)];
  const folders = inner
    .map((name) => join(dir, name))
    .filter((path) => statSync(path, { throwIfNoEntry: false })?.isDirectory());
  return folders.flatMap((folder) => campaignsIn(folder, depth + 1));
}
