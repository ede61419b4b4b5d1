// What becomes of a message, taken or not: it is kept, hidden from git, and may put earlier orders on hold.
import { realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { paragraph } from '../../core/document';
import { range } from '../../core/orders/terms';
import { BadInput } from '../../core/problems';
import { listed } from '../../core/words';
import { MessageNotTaken, type MessageText } from '../../engine/message';
import type { Campaign } from '../folder/campaign';
import { exclude } from '../folder/git';
import { installHook } from '../folder/hook';
import { saveInputs } from '../folder/inputs';
import { messagePath } from '../folder/names';
import { copiesOf, PrivateCopies } from '../folder/private-copies';
import { bytesOf } from '../folder/read';
import type { FileStep } from '../folder/transaction';
import { fileAnswer } from '../notices';
import { hasBegun } from './published';
import { turnStatus } from './status';
import { holdStep, keepEarlierCommand, ordersInForce } from './untaken';

/** A message, with its original bytes. */
export interface ReceivedMessage extends MessageText {
  bytes: Uint8Array;
}

/** The last earlier turn for which the side sent this very message. The coordinator may have opened an old file. */
export function turnRepeated(
  campaign: Campaign,
  turn: number,
  side: string,
  { bytes }: ReceivedMessage,
): number | undefined {
  const wordsOf = (content: Uint8Array | undefined): string =>
    Buffer.from(content ?? [])
      .toString()
      .replace(/\s+/g, ' ')
      .trim();
  const words = wordsOf(bytes);
  return range(campaign.first, turn - 1).findLast((earlier) =>
    copiesOf(campaign.dir, messagePath(campaign.folder(earlier), side)).some(
      (copy) => wordsOf(bytesOf(join(campaign.dir, copy))) === words,
    ),
  );
}

/**
 * Git would commit the file that a message was read from, if that lies in a repository and outside the campaign. Only
 * the hook can stop a copy, a file that git tracks, or one that was piped in.
 */
export function hideMessageFile(campaign: Campaign, { name }: ReceivedMessage): string[] {
  const isFile = statSync(name, { throwIfNoEntry: false })?.isFile() && !name.startsWith('/dev/');
  const isHidden = isFile && exclude(realpathSync.native(name));
  const hidden = isHidden ? [`${name} holds secret orders, so git now ignores it on this computer.`] : [];
  return [...hidden, ...installHook(campaign.dir, true)];
}

export function keepMessageStep(campaign: Campaign, turn: number, side: string, { bytes }: ReceivedMessage): FileStep {
  return { keep: messagePath(campaign.folder(turn), side), text: bytes };
}

export function isAwaited(campaign: Campaign, side: string, player?: string): boolean {
  return player !== undefined && (turnStatus(campaign).playersOwing[side] ?? []).includes(player);
}

export interface Hold {
  /** For the commander, if earlier orders or a default are now on hold. */
  reply?: string;
  /** For the coordinator. */
  notices: string[];
}

/**
 * Keeps a message that is not taken, or not yet. It may withdraw the side's earlier orders, so the turn waits until new
 * ones are taken or `keepEarlierOrders` is called. Call it within `Campaign.change`.
 */
export function holdMessage(campaign: Campaign, turn: number, side: string, received: ReceivedMessage): Hold {
  const { player } = received;
  const { copy } = new PrivateCopies(campaign.dir).place(messagePath(campaign.folder(turn), side), received.bytes);
  const isOpen = turn === campaign.newest;
  // A player whom the turn waits for anyway has nothing to withdraw.
  const inForce = isOpen && !isAwaited(campaign, side, player) ? ordersInForce(campaign, side) : undefined;
  const hold = isOpen ? [holdStep(campaign, { side, player, copy, inForce })] : [];
  saveInputs(campaign, turn, {}, [keepMessageStep(campaign, turn, side, received), ...hold]);
  const notices = [...hideMessageFile(campaign, received), `The message is kept as ${campaign.display(copy)}.`];
  if (inForce === undefined || hasBegun(campaign)) return { notices };
  const earlier = inForce === 'defaulted' ? 'default is' : 'earlier orders are';
  const stand = `\`${keepEarlierCommand({ side, player })}\``;
  return {
    reply: `Your ${earlier} on hold: the turn waits until you send new orders, or say that nothing changes.`,
    notices: [...notices, `The turn waits for new orders. If nothing is to change after all, run ${stand}.`],
  };
}

/** Holds a message, and throws the `error` that it was refused with, which then also tells of the hold. */
export function refuseAndHold(
  campaign: Campaign,
  turn: number,
  side: string,
  received: ReceivedMessage,
  error: BadInput,
): never {
  const { reply, notices } = holdMessage(campaign, turn, side, received);
  if (error instanceof MessageNotTaken) {
    error.reply.blocks = [...error.reply.blocks, ...(reply ? [paragraph(reply)] : [])];
    const { player, text } = received;
    const filed = fileAnswer(campaign, turn, { side, player, kind: 'reply', message: error.reply, text });
    throw Object.assign(error, { notices: [...notices, filed] });
  }
  const toSide = reply ? [`Tell ${campaign.system.sideName(side)} too: ${reply}`] : [];
  throw new BadInput([...error.problems, ...[...toSide, ...notices].map((message) => ({ message }))], error.more);
}

/**
 * A message that reads as the enemy's may be either side's change of mind. So it holds the orders of both, until it is
 * taken, unless it is the enemy's last message again. Returns notices for the coordinator.
 */
export function holdEnemyMessage(
  campaign: Campaign,
  turn: number,
  { side, enemy }: { side: string; enemy: string },
  received: ReceivedMessage,
): string[] {
  const { copy, isNew } = new PrivateCopies(campaign.dir).place(
    messagePath(campaign.folder(turn), enemy),
    received.bytes,
  );
  const senders = isNew ? [{ side: enemy }, { side, player: received.player, isMisdirected: true }] : [];
  const holds = senders.map((sender) => ({ ...sender, copy, inForce: ordersInForce(campaign, sender.side) }));
  saveInputs(campaign, turn, {}, [keepMessageStep(campaign, turn, enemy, received), holdStep(campaign, ...holds)]);
  const held = holds.filter(({ inForce }) => inForce).map((hold) => campaign.system.sideName(hold.side));
  const waits = held.length > 0 ? [`Until it is taken, the earlier orders of ${listed(held)} are on hold.`] : [];
  return [...hideMessageFile(campaign, received), ...waits];
}
