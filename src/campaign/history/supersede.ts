import type { Campaign } from '../folder/campaign';
import { Ledger } from '../folder/kept';
import { IGNORE, INTERIM, isPaper, MAP, REPORT, SUPERSEDED } from '../folder/names';
import { lastSuperseded } from '../folder/read';
import type { Step } from '../folder/transaction';

/** A new folder for what a command sets aside. */
export function supersededFolder(campaign: Campaign, command: string): string {
  return `${SUPERSEDED}/${String(lastSuperseded(campaign.dir) + 1).padStart(2, '0')}-${command}`;
}

/** Moves the folders of all turns after `turn` aside. */
export function fallAwaySteps(campaign: Campaign, turn: number, aside: string): Step[] {
  const folders = campaign.turnFolders.filter((later) => later > turn).map((later) => campaign.folder(later));
  return folders.flatMap((folder) => [{ remove: `${folder}/${IGNORE}` }, { move: folder, to: `${aside}/${folder}` }]);
}

/** Takes away what told of a turn's result. A paper that coin did not write, or that someone has changed, stays. */
export function withdrawSteps(campaign: Campaign, turn: number): Step[] {
  const ledger = new Ledger(campaign.dir);
  const pathOf = (name: string): string => `${campaign.folder(turn)}/${name}`;
  return campaign
    .listing(turn)
    .filter((name) => [REPORT, MAP, INTERIM].includes(name) || (isPaper(name) && ledger.has(pathOf(name))))
    .map((name) => ({ remove: pathOf(name) }));
}
