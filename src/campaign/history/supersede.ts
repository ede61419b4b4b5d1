import type { Campaign } from '../folder/campaign';
import { IGNORE, INTERIM, isPaper, MAP, REPORT, SUPERSEDED } from '../folder/names';
import { WrittenFiles } from '../folder/private-copies';
import { lastSuperseded } from '../folder/read';
import type { FileStep } from '../folder/transaction';

/** A new folder for what a command sets aside. */
export function supersededFolder(campaign: Campaign, command: string): string {
  return `${SUPERSEDED}/${String(lastSuperseded(campaign.dir) + 1).padStart(2, '0')}-${command}`;
}

/** Moves the folders of all turns after `turn` aside. */
export function dropLaterTurnsSteps(campaign: Campaign, turn: number, aside: string): FileStep[] {
  const folders = campaign.turnFolders.filter((later) => later > turn).map((later) => campaign.folder(later));
  return folders.flatMap((folder) => [{ remove: `${folder}/${IGNORE}` }, { move: folder, to: `${aside}/${folder}` }]);
}

/** Removes a turn's report, map and briefings. A briefing that coin did not write, or that someone has edited, stays. */
export function removeReportSteps(campaign: Campaign, turn: number): FileStep[] {
  const writtenFiles = new WrittenFiles(campaign.dir);
  const pathOf = (name: string): string => `${campaign.folder(turn)}/${name}`;
  return campaign
    .listing(turn)
    .filter((name) => [REPORT, MAP, INTERIM].includes(name) || (isPaper(name) && writtenFiles.has(pathOf(name))))
    .map((name) => ({ remove: pathOf(name) }));
}
