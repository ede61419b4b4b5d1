import { join } from 'node:path';
import { fold } from '../../core/names';
import { refuse } from '../../core/problems';
import { type Difference, differences } from '../../engine/differences';
import type { ReadTurn } from '../../engine/turn';
import { ProblemList } from '../../input/problem-list';
import type { Campaign } from '../folder/campaign';
import { formatOf } from '../folder/former-format';
import { REPORT } from '../folder/names';
import { bytesOf } from '../folder/read';
import { adjustmentBetween, playAdjusted } from '../history/adopt';
import { changedOrders, isAsResolved, readFrozen, releaseOf } from '../history/frozen';
import { DiscrepancyError, replayTurn, revealedDice, stopAtBrokenSeal, wasEdited } from '../history/replay';
import { fixesAffecting, readOldTurn } from './fixes';

/** A resolved turn that today's rules would end otherwise, and the umpire.yaml under which it ends as it did. */
export interface PreservedResult {
  turn: number;
  reasons: string[];
  /** From what today's rules give to what was published. Absent if they cannot finish the turn. */
  differences?: Difference[];
  umpire: string;
}

const lettersOf = (text: string): string => fold(text).replace(/[^\p{L}\p{N}]/gu, '');

/** Whether the dice and the adjustments are still those that the turn's report tells of. */
function isAsReported(campaign: Campaign, { number, umpire }: ReadTurn, seed: string): boolean {
  const report = bytesOf(join(campaign.dir, campaign.folder(number), REPORT))?.toString();
  if (report === undefined) return true;
  const { adjustments = [], rolls = {} } = umpire.file;
  const told = lettersOf(report);
  const rows = [...report.matchAll(/^\|([^|]+)\| *\d*d\d+ *\|([^|]+)\| *(given|drawn)/gm)];
  const isAsRolled = ([, name, faces, source]: readonly string[]): boolean => {
    const given = Object.entries(rolls).find(([key]) => lettersOf(key) === lettersOf(name))?.[1];
    return source === 'drawn' ? given === undefined : [given].flat().join(', ') === faces.trim();
  };
  return (
    told.includes(lettersOf(seed)) &&
    rows.every(isAsRolled) &&
    adjustments.every(({ reason }) => told.includes(lettersOf(reason))) &&
    adjustments.length === (report.match(/\*\*Adjustment (?:before|after) the turn/g) ?? []).length
  );
}

/**
 * Whether the turn's inputs are unchanged. Only then can a rules fix explain a difference. Format 1 kept no fingerprint
 * of them, and a later one also changes with a harmless edit such as a new deadline, so the report can vouch instead.
 */
function isUntouched(campaign: Campaign, read: ReadTurn, seed: string): boolean {
  if (isAsResolved(campaign, read.number)) return true;
  const frozen = readFrozen(campaign, read.number);
  return (
    wasEdited(campaign, read.number + 1) === false &&
    read.missing.length === 0 &&
    changedOrders(read, frozen).length === 0 &&
    isAsReported(campaign, read, seed)
  );
}

/** The adjustment that preserves a resolved turn's published result. Returns undefined if it replays without one. */
export async function preserveResult(campaign: Campaign, turn: number): Promise<PreservedResult | undefined> {
  const refused = new ProblemList();
  const replayed = refused.attempt(() => replayTurn(campaign, turn));
  if (replayed && !replayed.discrepancy) return undefined;
  const old = readOldTurn(campaign, turn);
  const dice = revealedDice(campaign, old);
  stopAtBrokenSeal(campaign, old, dice);
  const stored = campaign.stored(turn + 1);
  const format = Math.max(formatOf(campaign), releaseOf(campaign, turn));
  const reasons = isUntouched(campaign, old, dice.seed)
    ? await fixesAffecting(old, dice.seed, format, stored.state)
    : [];
  if (reasons.length === 0)
    throw replayed?.discrepancy ? new DiscrepancyError(campaign, replayed.discrepancy) : refused.refuse();

  const today = replayed?.played?.next?.file;
  const reason = `Played before a rules fix, and kept as published. ${reasons.join(' ')}`;
  const adjustment = today
    ? adjustmentBetween(today, stored.file, 'after', reason)
    : adjustmentBetween({ ...old.position.file, turn: turn + 1 }, stored.file, 'instead', reason);
  const { umpire } =
    playAdjusted(campaign, turn, adjustment, dice.seed, stored.file) ??
    refuse('The published result cannot be put as an adjustment. Please report this.', old.umpire.source.name);
  return { turn, reasons, differences: today && differences(today, stored.file, true), umpire };
}
