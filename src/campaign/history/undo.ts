import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { refuse } from '../../core/problems';
import { isSealed, readSeal, Sealer, sealText } from '../dice/sealing';
import type { Campaign } from '../folder/campaign';
import { MAP, REPORT } from '../folder/outputs';
import type { Step } from '../folder/transaction';
import { frozenText, hasBeenRun, readFrozen } from './frozen';
import { coverSteps, fallAwaySteps, supersededFolder, withdrawSteps } from './supersede';

/** The last turn that was run: the open one if it is frozen, else the one before. */
export function lastRun(campaign: Campaign): number {
  if (hasBeenRun(campaign, campaign.newest)) return campaign.newest;
  if (campaign.newest > campaign.first) return campaign.newest - 1;
  return refuse(
    'No turn has been resolved, so there is nothing to undo.',
    campaign.shown(campaign.folder(campaign.first)),
  );
}

/** New orders may have been saved before the turn was reopened, so the copy's inputs stay out of git. */
const UNCOVER_COPY = `# Written by coin: what was published of this turn.\n!/.gitignore\n!/${REPORT}\n!/${MAP}\n`;

function copySteps(campaign: Campaign, turn: number, aside: string): Step[] {
  const paths = campaign.listing(turn).map((name) => `${campaign.folder(turn)}/${name}`);
  const files = paths.filter((path) => lstatSync(join(campaign.dir, path)).isFile());
  return files.map((path) => ({
    put: `${aside}/${path}`,
    text: path.endsWith('/.gitignore') ? UNCOVER_COPY : readFileSync(join(campaign.dir, path)),
  }));
}

function resealSteps(campaign: Campaign, turn: number, reason: string): Step[] {
  const path = campaign.path(turn, 'dice');
  if (!isSealed(campaign, turn)) return [{ remove: path }];
  const sealer = new Sealer(campaign.dir, true);
  const old = readSeal(campaign, turn);
  const seal = old ? sealer.reseal(old, reason) : sealer.seal(turn);
  return [...sealer.steps, { put: path, text: sealText(seal) }];
}

/** Reopens `turn` for new orders. What people wrote in it stays; a copy of it as it was goes aside. */
export function undoSteps(campaign: Campaign, turn: number, reason: string): { steps: Step[]; aside: string } {
  const aside = supersededFolder(campaign, 'undo');
  const { fought } = readFrozen(campaign, turn);
  const frozen = campaign.path(turn, 'frozen');
  const isCopy = campaign.latest?.text === campaign.file(campaign.newest, 'state')?.text;
  const steps: Step[] = [
    ...(turn < campaign.newest ? fallAwaySteps(campaign, turn, aside) : []),
    ...copySteps(campaign, turn, aside),
    ...coverSteps(campaign, turn),
    ...withdrawSteps(campaign, turn),
    // Results fought by hand stay in umpire.yaml, and must not pass for those of other battles.
    fought ? { put: frozen, text: frozenText({ fought }) } : { remove: frozen },
    ...resealSteps(campaign, turn, reason),
    ...(isCopy ? [] : [{ move: 'latest.yaml', to: `${aside}/latest.yaml` }]),
    { put: 'latest.yaml', text: campaign.file(turn, 'state')?.text ?? '' },
  ];
  return { steps, aside };
}
