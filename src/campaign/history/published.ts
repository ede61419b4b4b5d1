import { join } from 'node:path';
import { refuse } from '../../core/problems';
import type { Position } from '../../core/turn';
import { turnReport } from '../../engine/report';
import { type PlayedTurn, positionReached, type TurnRecord } from '../../engine/turn';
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

/** Whether a turn has been run, here or on another computer. */
export function hasBegun(campaign: Campaign, turn = campaign.newest): boolean {
  return turn < campaign.newest || campaign.listing(turn).includes(INTERIM) || hasBeenRun(campaign, turn);
}

/** The Markdown of the report that a waiting turn last wrote. */
export function interimReport(campaign: Campaign, turn: number): string | undefined {
  if (!campaign.listing(turn).includes(INTERIM)) return undefined;
  return loadSource(join(campaign.dir, campaign.folder(turn), INTERIM)).text;
}

function isInInterimReport(campaign: Campaign, turn: TurnRecord): boolean {
  return interimReport(campaign, turn.played.number) === cleanText(toMarkdown(turnReport(turn)));
}

/** A turn as far as it has been made public, and no further. */
export function publishedTurn(campaign: Campaign, turn: number): TurnRecord {
  campaign.stored(turn);
  if (turn < campaign.newest) return resolvedTurn(campaign, turn);
  checkHistory(campaign);
  const attempt = hasBeenRun(campaign, turn) ? attemptTurn(campaign, campaign.readTurn(turn)) : undefined;
  if (attempt?.status === 'waiting' && isInInterimReport(campaign, attempt.turn)) return attempt.turn;
  return refuse(
    `Turn ${turn} has no report for its files as they stand. Run \`coin resolve\` first.`,
    campaign.display(campaign.folder(turn)),
  );
}

/** The position that `map` and `show` give, after the umpire's early adjustments; its name; and with `now` the turn that has led to it. */
export function shownPosition(
  campaign: Campaign,
  turn: number,
  now = false,
): { position: Position; name: string; played?: PlayedTurn } {
  const start = campaign.opening(turn).position;
  if (start.file.result) return { position: start, name: 'the final position' };
  if (!now || !hasBegun(campaign, turn)) return { position: start, name: `the start of turn ${turn}` };
  const { played } = publishedTurn(campaign, turn);
  const position = positionReached(played);
  const name = played.next ? `the end of turn ${turn}` : `turn ${turn}, so far`;
  return position ? { position, name, played } : { position: played.position, name };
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
