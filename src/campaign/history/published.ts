import { join } from 'node:path';
import { refuse } from '../../core/problems';
import type { Replayed } from '../../engine/dice';
import { turnReport } from '../../engine/report';
import { cleanText } from '../../input/yaml/text';
import { toMarkdown } from '../../report/markdown';
import { Campaign } from '../folder/campaign';
import { INTERIM } from '../folder/names';
import { loadSource } from '../folder/read';
import { commit } from '../folder/transaction';
import { checkHistory } from './check';
import { hasBeenRun } from './frozen';
import { resolvedTurn } from './replay';
import { type Attempt, attemptTurn, stepsOf } from './resolve';

/** Whether anything of a turn is public yet. */
export function hasBegun(campaign: Campaign, turn: number): boolean {
  return turn < campaign.newest || campaign.listing(turn).includes(INTERIM) || hasBeenRun(campaign, turn);
}

function isInInterimReport(campaign: Campaign, turn: Replayed): boolean {
  const { number } = turn.played;
  if (!campaign.listing(number).includes(INTERIM)) return false;
  return (
    loadSource(join(campaign.dir, campaign.folder(number), INTERIM)).text === cleanText(toMarkdown(turnReport(turn)))
  );
}

/** A turn as far as it has been made public, and no further. */
export function publishedTurn(campaign: Campaign, turn: number): Replayed {
  campaign.stored(turn);
  if (turn < campaign.newest) return resolvedTurn(campaign, turn);
  checkHistory(campaign);
  const attempt = hasBeenRun(campaign, turn) ? attemptTurn(campaign, campaign.readTurn(turn)) : undefined;
  if (attempt?.status === 'waiting' && isInInterimReport(campaign, attempt.turn)) return attempt.turn;
  return refuse(
    `Turn ${turn} has no report for its files as they stand. Run \`coin resolve\` first.`,
    campaign.shown(campaign.folder(turn)),
  );
}

/** Plays the open turn. If it waits, what it has come to is frozen and reported, so that it may be told. */
export function publishIfWaiting(dir: string, command: string): Promise<Attempt> {
  return Campaign.change(dir, async (campaign) => {
    checkHistory(campaign);
    const turn = campaign.newest;
    const attempt = attemptTurn(campaign, campaign.readTurn(turn));
    if (attempt.status === 'waiting') commit(dir, { command, turn }, await stepsOf(campaign, attempt));
    return attempt;
  });
}
