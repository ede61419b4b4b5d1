import { statSync } from 'node:fs';
import { join } from 'node:path';
import { refuse } from '../../core/problems';
import { reopenedNotice } from '../../engine/notices';
import { isSealed, markSpentStep, readSeal, Sealer, sealSteps } from '../dice/sealing';
import type { Campaign } from '../folder/campaign';
import { campaignRuleSteps, reignoreSteps, secrecySteps } from '../folder/ignore';
import { LATEST, SUPERSEDED, turnFolder } from '../folder/names';
import { exists, lastSuperseded } from '../folder/read';
import { commit, type FileStep, type TransactionInfo } from '../folder/transaction';
import { noticeStep, untoldCorrections } from '../notices';
import { hasBegun } from './published';
import { Retirement } from './retire';

/** The last turn that was run: the open one if it has begun, else the one before. */
function lastRun(campaign: Campaign): number {
  if (hasBegun(campaign)) return campaign.newest;
  if (campaign.newest > campaign.first) return campaign.newest - 1;
  return refuse(
    'No turn has been resolved, so there is nothing to undo.',
    campaign.display(campaign.folder(campaign.first)),
  );
}

/** Whether another undo reopened the open turn after `time`. If so, an undo started by then meant the same turn. */
function wasReopenedSince({ dir, newest }: Campaign, time: number): boolean {
  const aside = `${SUPERSEDED}/${String(lastSuperseded(dir)).padStart(2, '0')}-undo/${turnFolder(newest)}`;
  const changed = (path: string): number => statSync(join(dir, path), { throwIfNoEntry: false })?.ctimeMs ?? 0;
  return exists(join(dir, aside)) && Math.max(changed(aside), changed(LATEST)) > time;
}

/** Gives the turn new dice, and files the notice that tells the players. */
function resealSteps(campaign: Campaign, turn: number, reason: string): FileStep[] {
  const hasSealedDice = isSealed(campaign, turn);
  const notice = noticeStep(reopenedNotice(campaign, turn, reason, hasSealedDice), untoldCorrections(campaign, turn));
  if (!hasSealedDice) return [{ remove: campaign.path(turn, 'dice') }, notice];
  const sealer = new Sealer(campaign.dir, true);
  const old = readSeal(campaign, turn);
  const seal = old ? sealer.reseal(old, reason) : sealer.seal(turn);
  return [...sealer.steps, ...(old ? [markSpentStep(old)] : []), ...sealSteps(campaign, seal), notice];
}

/** Reopens `turn` for new orders, under a new seal. The old orders stay until they are replaced. */
function undoSteps(campaign: Campaign, turn: number, reason: string, retired: Retirement): FileStep[] {
  const isCopy = campaign.latest?.text === campaign.file(campaign.newest, 'state')?.text;
  if (turn < campaign.newest) retired.laterTurns(turn);
  retired.steps.push(...reignoreSteps(campaign, turn), ...secrecySteps(campaign, turn, false));
  return [
    ...campaignRuleSteps(campaign, turn),
    ...retired.attempt(turn).steps,
    ...resealSteps(campaign, turn, reason),
    ...(isCopy ? [] : [{ move: LATEST, to: `${retired.aside}/${LATEST}` }]),
    { put: LATEST, text: campaign.file(turn, 'state')?.text ?? '' },
  ];
}

/** The turn that a bare `undo` means. Two runs at once, or a run after a kill, undo one turn. */
export function turnToUndo(campaign: Campaign, finished?: TransactionInfo): number {
  const isDone = finished?.command === 'undo' || wasReopenedSince(campaign, performance.timeOrigin);
  return isDone && !hasBegun(campaign) ? campaign.newest : lastRun(campaign);
}

/** Returns what was retired, or undefined if the turn was open already. */
export function undoTurn(campaign: Campaign, turn: number, reason: string): Retirement | undefined {
  if (turn === campaign.newest && !hasBegun(campaign)) return undefined;
  if (turn < campaign.first || turn < campaign.newest - 1 || turn > campaign.newest) {
    refuse(
      `Only the last turn, ${lastRun(campaign)}, can be reopened. Undo one turn at a time, or use \`coin amend\`.`,
    );
  }
  const retired = new Retirement(campaign, 'undo');
  commit(campaign.dir, { command: 'undo', turn }, undoSteps(campaign, turn, reason, retired));
  return retired;
}
