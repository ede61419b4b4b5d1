import { refuse } from '../../core/problems';
import { toYaml } from '../../input/yaml/write';
import type { Campaign } from '../folder/campaign';
import { withheldNotice } from '../folder/hidden';
import { draftSteps, privateCopySteps, recoveryHints } from '../folder/inputs';
import { PRIVATE } from '../folder/names';
import { WrittenFiles } from '../folder/private-copies';
import { commit, type ReplacedFile } from '../folder/transaction';
import { checkHistory, checkResolvedTurns, filesToFetch } from './check';
import { hasBeenRun } from './frozen';
import { withOrdersInKeys } from './order-keys';
import { type ResolvedTurn, resolvedTurn, stopAtEditedLatest } from './replay';
import { type Attempt, attemptTurn, restoreSteps, stepsOf } from './resolve';
import { restoreSafeguards } from './restore';
import { Retirement } from './retire';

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

/**
 * Git leaves the private files of the turns that it takes back. If the next turn was open here before, and now starts
 * from another position, then what lies in its folder was not filed ahead but meant for that former position.
 */
function leftOverTurns(campaign: Campaign, attempt: Attempt): Retirement | undefined {
  if (attempt.status !== 'resolved') return undefined;
  const { number, next } = attempt.turn.played;
  const [path, writtenFiles] = [campaign.path(number + 1, 'state'), new WrittenFiles(campaign.dir)];
  const isOther = writtenFiles.paths.includes(path) && !writtenFiles.has(path, Buffer.from(toYaml(next.file)));
  return isOther ? new Retirement(campaign, 'revert').laterTurns(number) : undefined;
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
  // Problems are reported in the files as they were written, so those are tried first.
  const asWritten = attemptTurn(campaign, read);
  const isFirstRun = asWritten.status !== 'lacks-orders' && !hasBeenRun(campaign, turn);
  const keyed = isFirstRun ? withOrdersInKeys(campaign, read) : campaign;
  const attempt = keyed === campaign ? asWritten : attemptTurn(keyed, keyed.readTurn(turn));
  const retired = leftOverTurns(campaign, attempt);
  const steps = [...(retired?.steps ?? []), ...draftSteps(keyed), ...(await stepsOf(keyed, attempt))];
  // Where the turn is written, its private copies need no transaction of their own.
  const copies = steps.length > 0 ? [] : privateCopySteps(campaign);
  const notices = [...(isDry ? [] : restoreSafeguards(campaign, copies)), ...recoveryHints(campaign)];
  if (!isDry) notices.push(...(retired?.notices ?? []));
  for (const path of isDry ? [] : keyed.drafts.keys())
    notices.push(
      `The sentences in ${campaign.display(path)} are now stored as keys. The file as it was is kept in ${PRIVATE}.`,
    );
  const writes = !isDry && steps.length > 0;
  const setAside = writes
    ? commit(campaign.dir, { command: 'resolve', turn }, [...steps, ...privateCopySteps(campaign)])
    : [];
  return { end: attempt, written: steps.flatMap((step) => ('put' in step ? [step.put] : [])), setAside, notices };
}
