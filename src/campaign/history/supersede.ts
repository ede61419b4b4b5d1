import type { Campaign } from '../folder/campaign';
import { isPaper, MAP, REPORT } from '../folder/outputs';
import { lastSuperseded } from '../folder/read';
import type { Step } from '../folder/transaction';

/** A new folder for what a command sets aside. */
export function supersededFolder(campaign: Campaign, command: string): string {
  return `superseded/${String(lastSuperseded(campaign.dir) + 1).padStart(2, '0')}-${command}`;
}

/** Moves the folders of all turns after `turn` aside. */
export function fallAwaySteps(campaign: Campaign, turn: number, aside: string): Step[] {
  const folders = campaign.turnFolders.filter((later) => later > turn).map((later) => campaign.folder(later));
  return folders.map((folder) => ({ move: folder, to: `${aside}/${folder}` }));
}

/** Takes away what told of a turn's result. */
export function withdrawSteps(campaign: Campaign, turn: number): Step[] {
  const outputs = campaign.listing(turn).filter((name) => [REPORT, MAP].includes(name) || isPaper(name));
  return outputs.map((name) => ({ remove: `${campaign.folder(turn)}/${name}` }));
}

/** Hides a turn's inputs from git again. */
export function coverSteps(campaign: Campaign, turn: number): Step[] {
  return [{ remove: `${campaign.folder(turn)}/.gitignore` }, { untrack: campaign.folder(turn) }];
}
