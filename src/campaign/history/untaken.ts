import { join } from 'node:path';
import { fingerprint } from '../../core/fingerprint';
import type { Request } from '../../core/requests';
import { type ReadTurn, requestsForOrders } from '../../engine/turn';
import { ProblemList } from '../../input/problem-list';
import type { Campaign } from '../folder/campaign';
import { hasOrders } from '../folder/inputs';
import { recordPath } from '../folder/names';
import { bytesOf, shellWord } from '../folder/read';
import { readRecord, recordStep } from '../folder/records';
import type { FileStep } from '../folder/transaction';
import { hasBeenRun } from './frozen';

export const UNTAKEN = 'untaken.json';

/** Who sent a message: a side, or one of its players. */
export interface Sender {
  side: string;
  player?: string;
}

/** A message that was not taken. It may withdraw the orders that were in, so those are on hold. */
export interface UntakenMessage extends Sender {
  /** The path of its private copy. */
  copy: string;
  /** What was in force when it came. Once that is replaced, by hand too, nothing is on hold. */
  inForce?: string;
  /** It reads as the other side's, and so holds nothing here once it is taken as that. */
  isMisdirected?: boolean;
}

/** The command that lets a sender's earlier orders stand. */
export function keepEarlierCommand({ side, player }: Sender): string {
  return `coin take --side ${side}${player ? ` --player ${shellWord(player)}` : ''} --keep-earlier`;
}

/** What the open turn would play for a side: a fingerprint of its order file, `defaulted`, `standing`, or nothing. */
export function ordersInForce(campaign: Campaign, side: string): string | undefined {
  const { newest, system } = campaign;
  if (hasOrders(campaign, newest, side)) return fingerprint(campaign.file(newest, side)?.text ?? '');
  const opening = new ProblemList().attempt(() => campaign.opening(newest));
  if (opening?.umpire.file.defaulted?.[side]) return 'defaulted';
  return opening && system.files.standingOrders?.(opening.position, side) ? 'standing' : undefined;
}

function recorded(campaign: Campaign): UntakenMessage[] {
  const messages = readRecord<UntakenMessage[]>(campaign.dir, recordPath(campaign.newest, UNTAKEN)) ?? [];
  return messages.filter(({ side, inForce }) => inForce === ordersInForce(campaign, side));
}

/** The messages that the open turn waits on. One that came after the turn had begun counts only once it is reopened. */
export function untakenMessages(campaign: Campaign): UntakenMessage[] {
  const messages = recorded(campaign).filter(({ inForce }) => inForce !== undefined);
  return messages.length > 0 && hasBeenRun(campaign, campaign.newest) ? [] : messages;
}

/** Records messages that were not taken, each in place of its sender's last. */
export function holdStep(campaign: Campaign, ...messages: UntakenMessage[]): FileStep {
  const keyOf = ({ side, player, isMisdirected }: UntakenMessage): string => [side, player, isMisdirected].join();
  const others = recorded(campaign).filter((other) => !messages.map(keyOf).includes(keyOf(other)));
  return recordStep(recordPath(campaign.newest, UNTAKEN), [...others, ...messages]);
}

/**
 * Ends a sender's hold, and any hold for the message that is `taken` now, whose sender was unknown or mistaken. The
 * holds of the side's other players go on, over its new order `file`.
 */
export function releaseSteps(
  campaign: Campaign,
  { side, player }: Sender,
  taken?: { bytes: Uint8Array; file: string },
): FileStep[] {
  const path = recordPath(campaign.newest, UNTAKEN);
  const left = recorded(campaign).flatMap((message) => {
    const isTaken = taken && bytesOf(join(campaign.dir, message.copy))?.equals(taken.bytes);
    if (message.side !== side) return isTaken && message.isMisdirected ? [] : [message];
    if (player === undefined || player === message.player || message.inForce === undefined) return [];
    if (!taken) return [message];
    return isTaken ? [] : [{ ...message, inForce: fingerprint(taken.file) }];
  });
  return [left.length > 0 ? recordStep(path, left) : { remove: path }];
}

/** The orders that a turn waits for. A request for orders that are on hold has no fields, as no default can answer it. */
export function ordersOwed(campaign: Campaign, read: ReadTurn): Request[] {
  const untaken = read.number === campaign.newest ? untakenMessages(campaign) : [];
  const held = untaken.map(({ side, player }) => ({
    who: side,
    what: `new orders${player ? ` from ${player}` : ''}, or word that the earlier ones stand, as a later message was not taken`,
    under: [],
  }));
  return [...requestsForOrders(read), ...held];
}
