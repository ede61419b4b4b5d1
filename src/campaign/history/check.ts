import { join } from 'node:path';
import { memoize } from '../../core/collections';
import { refuse } from '../../core/problems';
import { listed } from '../../core/words';
import { FORMAT } from '../../input/source';
import type { Campaign } from '../folder/campaign';
import { withUpgradeHint } from '../folder/former-format';
import { INTERIM, PRIVATE } from '../folder/names';
import { bytesOf } from '../folder/read';
import type { FileStep } from '../folder/transaction';
import { filesFingerprint, hasBeenRun, isAsResolved, releaseOf } from './frozen';
import { DiscrepancyError, replayTurn, stopAtEditedLatest } from './replay';

function replayTurns(campaign: Campaign, turns: readonly number[]): void {
  for (const turn of turns) {
    const { discrepancy } = withUpgradeHint(campaign, () => replayTurn(campaign, turn, { stateOnly: true }));
    if (discrepancy) throw new DiscrepancyError(campaign, discrepancy);
  }
  stopAtEditedLatest(campaign);
}

/** Replays every resolved turn, and stops at the first that differs. Returns how many there are. */
export function replayCampaign(campaign: Campaign): number {
  campaign.stored(campaign.first);
  replayTurns(campaign, campaign.resolvedTurns);
  return campaign.resolvedTurns.length;
}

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
  return unchecked.length > 0 ? [{ put: CHECKED, text: lines.join('\n') }] : [];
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
  refuseUnfetched(campaign);
}
