import { join } from 'node:path';
import { memoize } from '../../core/collections';
import { BadInput, refuse } from '../../core/problems';
import { listed } from '../../core/words';
import { ProblemList } from '../../input/problem-list';
import { FORMAT } from '../../input/source';
import { REOPENED_ELSEWHERE, undoneElsewhere } from '../dice/sealing';
import type { Campaign } from '../folder/campaign';
import { withUpgradeHint } from '../folder/former-format';
import { secretStems, withheldTurns } from '../folder/hidden';
import { INTERIM, PRIVATE } from '../folder/names';
import { copiesOf } from '../folder/private-copies';
import { bytesOf } from '../folder/read';
import type { FileStep } from '../folder/transaction';
import { filesFingerprint, hasBeenRun, isAsResolved, releaseOf } from './frozen';
import { hasStaleAnswers, MOVED } from './git-changes';
import { DiscrepancyError, replayTurn, stopAtEditedLatest } from './replay';

/** An edit of campaign.yaml changes the fingerprint of every resolved turn, which an edit of one turn's files does not. */
export function campaignEditHint(campaign: Campaign): string[] {
  const { resolvedTurns, newest, fileName } = campaign;
  // The first release recorded no fingerprint.
  const hasChanged = (turn: number): boolean => releaseOf(campaign, turn) > 1 && !isAsResolved(campaign, turn);
  if (!new ProblemList().attempt(() => resolvedTurns.every(hasChanged))) return [];
  const command = `coin amend ${campaign.display(campaign.folder(newest))} --rule RULE=VALUE`;
  return [
    `If you edited ${campaign.display(fileName)}, that counts for the turns that are played too. For a change from now on, take the edit back and add it under "changes:" with a from-turn. For a house rule, this does it: ${command}`,
  ];
}

function replayTurns(campaign: Campaign, turns: readonly number[]): void {
  for (const turn of turns) {
    try {
      const { discrepancy } = withUpgradeHint(campaign, () => replayTurn(campaign, turn, { stateOnly: true }));
      if (discrepancy) throw new DiscrepancyError(campaign, discrepancy);
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      throw new BadInput(
        [...error.problems, ...campaignEditHint(campaign).map((message) => ({ message }))],
        error.more,
      );
    }
  }
  stopAtEditedLatest(campaign);
}

/** Replays every resolved turn that it can, and stops at the first that differs. Returns how many it could. */
export function replayCampaign(campaign: Campaign): number {
  campaign.stored(campaign.first);
  replayTurns(campaign, campaign.resolvedTurns);
  return campaign.resolvedTurns.length - withheldTurns(campaign).length;
}

/** Lost secret files that their private copies give back, provided that the turns replay with them. */
export const recoveredSecrets = memoize((campaign: Campaign): { put: string; text: string }[] => {
  const { dir, newest, resolvedTurns } = campaign;
  const wanted = resolvedTurns.flatMap((turn) => secretStems(campaign).map((stem) => [turn, stem] as const));
  const copies = [...wanted, [newest, 'hidden'] as const].flatMap(([turn, stem]) => {
    const put = campaign.path(turn, stem);
    const [copy] = campaign.has(turn, stem) ? [] : copiesOf(dir, put);
    return copy ? [{ put, text: String(bytesOf(join(dir, copy))) }] : [];
  });
  try {
    if (copies.length > 0)
      replayCampaign(copies.reduce((whole, { put, text }) => whole.withDraft(put, text), campaign));
    return copies;
  } catch (error) {
    if (error instanceof BadInput || error instanceof DiscrepancyError) return [];
    throw error;
  }
});

/** The fingerprints of turns that replay here, although their files are not as they were when resolved. */
const CHECKED = `${PRIVATE}/checked`;

/**
 * Throws unless every resolved turn replays. Only turns whose files have changed, or that another release resolved,
 * are replayed. The returned steps cache that result.
 */
export const checkResolvedTurns = memoize((campaign: Campaign): FileStep[] => {
  const changed = campaign.resolvedTurns.filter(
    (turn) => releaseOf(campaign, turn) !== FORMAT || !isAsResolved(campaign, turn),
  );
  const lines = changed.map((turn) => `${turn} ${filesFingerprint(campaign, turn)}`);
  const checked = String(bytesOf(join(campaign.dir, CHECKED))).split('\n');
  const unchecked = changed.filter((_, index) => !checked.includes(lines[index]));
  replayTurns(campaign, unchecked);
  // A clone could not check everything, and must not note that it did.
  return unchecked.length > 0 && withheldTurns(campaign).length === 0 ? [{ put: CHECKED, text: lines.join('\n') }] : [];
});

/** In a clone of a waiting turn: what must be fetched, since git carries the interim report but not the orders. */
export function filesToFetch(campaign: Campaign): string | undefined {
  const turn = campaign.newest;
  if (!campaign.listing(turn).includes(INTERIM) || hasBeenRun(campaign, turn)) return undefined;
  const lacking = [...campaign.inputs, 'frozen'].filter((stem) => !campaign.has(turn, stem));
  return [
    `Turn ${turn} has begun, but git does not carry its private files (${listed(lacking.map((stem) => campaign.display(campaign.path(turn, stem))))}).`,
    'Ask the coordinator to run `coin handover --out FILE`, and then run `coin handover --from FILE` here.',
    'If the files are lost, `coin undo` reopens the turn.',
  ].join(' ');
}

export function refuseUnfetched(campaign: Campaign): void {
  const fetch = filesToFetch(campaign);
  if (fetch) refuse(fetch, campaign.display(campaign.folder(campaign.newest)));
}

/** For every command that builds on the past: it must replay, and what the open turn has published must be here. */
export function checkHistory(campaign: Campaign): void {
  checkResolvedTurns(campaign);
  if (undoneElsewhere(campaign)) refuse(REOPENED_ELSEWHERE, campaign.display(campaign.folder(campaign.newest)));
  if (hasStaleAnswers(campaign)) refuse(MOVED, campaign.display(campaign.folder(campaign.newest)));
  refuseUnfetched(campaign);
}
