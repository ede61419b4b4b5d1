import { refuse } from '../../core/problems';
import type { Campaign } from '../folder/campaign';
import { withheldNotice } from '../folder/hidden';
import { privateCopySteps, recoveryHints } from '../folder/inputs';
import { commit, type ReplacedFile } from '../folder/transaction';
import { checkHistory, checkResolvedTurns, filesToFetch } from './check';
import { type ResolvedTurn, resolvedTurn, stopAtEditedLatest } from './replay';
import { type Attempt, attemptTurn, restoreSteps, stepsOf } from './resolve';
import { restoreSafeguards } from './restore';

/** The result of `coin resolve`. */
export interface TurnRun {
  end: Attempt | { status: 'confirmed'; turn: ResolvedTurn } | { status: 'lacks-files'; fetch: string };
  /** The paths of what it wrote, or would have. */
  written: string[];
  setAside: ReplacedFile[];
  /** For the coordinator alone. */
  notices: string[];
}

/** A resolved turn is never overwritten: it is played again, and what was deleted of its outputs is put back. */
async function confirmTurn(campaign: Campaign, number: number, isDry: boolean): Promise<TurnRun> {
  const turn = resolvedTurn(campaign, number);
  if (turn.played.isWithheld)
    refuse(`${withheldNotice(campaign, [number])}`, campaign.display(campaign.folder(number)));
  if (number + 1 === campaign.newest) stopAtEditedLatest(campaign);
  const notices = isDry ? [] : restoreSafeguards(campaign);
  if (!isDry) commit(campaign.dir, { command: 'resolve', turn: number }, await restoreSteps(campaign, turn));
  return { end: { status: 'confirmed', turn }, written: [], setAside: [], notices };
}

/** Takes a turn as far as its files allow. Unless the run `isDry`, call it within `Campaign.change`. */
export async function runTurn(campaign: Campaign, turn: number, isDry = false): Promise<TurnRun> {
  if (turn >= campaign.first && turn < campaign.newest) return confirmTurn(campaign, turn, isDry);
  // In the first turn, one message gives the problems of the state and of the orders together.
  if (turn > campaign.first) checkResolvedTurns(campaign);
  const read = campaign.readTurn(turn);
  const fetch = read.missing.length > 0 && filesToFetch(campaign);
  if (fetch)
    return { end: { status: 'lacks-files', fetch }, written: [], setAside: [], notices: recoveryHints(campaign) };
  checkHistory(campaign);
  const attempt = attemptTurn(campaign, read);
  const steps = await stepsOf(campaign, attempt);
  // Where the turn is written, its private copies need no transaction of their own.
  const copies = steps.length > 0 ? [] : privateCopySteps(campaign);
  const notices = [...(isDry ? [] : restoreSafeguards(campaign, copies)), ...recoveryHints(campaign)];
  const writes = !isDry && steps.length > 0;
  const setAside = writes
    ? commit(campaign.dir, { command: 'resolve', turn }, [...steps, ...privateCopySteps(campaign)])
    : [];
  return { end: attempt, written: steps.flatMap((step) => ('put' in step ? [step.put] : [])), setAside, notices };
}
