import { join } from 'node:path';
import { sentenceOf } from '../../core/orders/print';
import { refuse } from '../../core/problems';
import { envelopeOf, type MessageText, ordersOfMessage } from '../../engine/message';
import { NO_PLEDGE, pledgeOf, readPledge, SHORTEST_WORD } from '../../engine/pledges';
import type { Opening, ReadTurn } from '../../engine/turn';
import { randomWord, writeMessage } from '../../input/messages/write';
import { withoutEntry, withValue } from '../../input/yaml/edit';
import type { Campaign } from '../folder/campaign';
import { isBlank, saveInputs } from '../folder/inputs';
import { messagePath } from '../folder/names';
import { copiesOf } from '../folder/private-copies';
import { bytesOf } from '../folder/read';
import { checkHistory } from './check';
import { hasBeenRun } from './frozen';
import { refuseIfOver } from './resolve';

/** A message, with its original bytes. */
export interface ReceivedMessage extends MessageText {
  bytes: Uint8Array;
}

export interface TakeResult {
  read: ReadTurn;
  sentences: string[];
  passedOver: string[];
  /** For the coordinator, and not for the receipt. */
  notices: string[];
}

function hasOrders(campaign: Campaign, turn: number, side: string): boolean {
  const source = campaign.file(turn, side);
  return source !== undefined && !isBlank(campaign, side, Buffer.from(source.text));
}

/** The turn, if it can still take orders. */
function openForOrders(campaign: Campaign, turn: number): Opening {
  checkHistory(campaign);
  const opening = campaign.opening(turn);
  refuseIfOver(campaign, opening);
  if (turn < campaign.newest || hasBeenRun(campaign, turn)) {
    const cause = `Turn ${turn} ${turn < campaign.newest ? 'is resolved' : 'has begun'}, so its orders are fixed.`;
    refuse(`${cause} \`coin undo\` reopens the last turn for both sides.`, campaign.display(campaign.folder(turn)));
  }
  return opening;
}

/**
 * Warns if a message repeats last turn's, since the coordinator may have passed an old file. Repeating orders is legal.
 */
function repeatNotices(campaign: Campaign, turn: number, side: string, { name, bytes }: ReceivedMessage): string[] {
  const [last] = copiesOf(campaign.dir, messagePath(campaign.folder(turn - 1), side));
  if (!last || !bytesOf(join(campaign.dir, last))?.equals(bytes)) return [];
  return [`This is the very message that was taken for turn ${turn - 1}. Check that ${name} is this turn's.`];
}

/** Writes a side's order file from its message, and keeps the message and what it replaces. */
export function takeMessage(campaign: Campaign, turn: number, side: string, received: ReceivedMessage): TakeResult {
  const { system } = campaign;
  const opening = openForOrders(campaign, turn);
  const { orders, passedOver, fileText } = ordersOfMessage(opening, side, received, { withReply: true });
  const { file: umpire, source } = opening.umpire;
  const texts = { [side]: fileText };
  if (umpire.defaulted?.[side]) texts.umpire = withoutEntry(source.text, ['defaulted', side]);
  const read = campaign.readWithOverrides(turn, texts, [side]);
  const replaces = hasOrders(campaign, turn, side);
  saveInputs(campaign, turn, texts, { [side]: received.bytes });
  const path = campaign.path(turn, side);
  const earlier = replaces && campaign.file(turn, side)?.text !== texts[side] && copiesOf(campaign.dir, path)[1];
  const unpledged = umpire.pledges ? system.sides.filter((each) => !umpire.pledges?.[each]) : [];
  return {
    read,
    sentences: orders.map((order) => sentenceOf(system.orders.forms[side], opening.position, order)),
    passedOver: passedOver.map(({ text }) => text),
    notices: [
      `Wrote ${campaign.display(path)}.${earlier ? ` The orders that it held are kept as ${campaign.display(earlier)}.` : ''}`,
      ...repeatNotices(campaign, turn, side, received),
      ...(texts.umpire === undefined ? [] : [`${system.sideName(side)} is no longer recorded as defaulted.`]),
      ...unpledged.map(
        (each) => `${system.sideName(each)} has not pledged, so these orders must still be kept from it.`,
      ),
    ],
  };
}

function savePledge(campaign: Campaign, opening: Opening, side: string, pledge: string, message?: string): void {
  const { number: turn, umpire } = opening;
  const { system } = campaign;
  const isNew = readPledge(umpire.file.pledges?.[side] ?? '') !== pledge;
  if (isNew && system.sides.some((each) => hasOrders(campaign, turn, each))) {
    const cause = 'Orders have come in, so a pledge made now would prove nothing.';
    refuse(`${cause} Pledges are recorded before any orders are taken.`, campaign.display(campaign.folder(turn)));
  }
  const text = withValue(umpire.source.text, ['pledges', side], pledge);
  saveInputs(campaign, turn, { umpire: text }, message === undefined ? {} : { [side]: message });
}

export function recordPledge(campaign: Campaign, turn: number, side: string, typed: string): string {
  const pledge = readPledge(typed) ?? refuse(NO_PLEDGE);
  savePledge(campaign, openForOrders(campaign, turn), side, pledge);
  return pledge;
}

/** Pledges a side's own orders. They get a long random word unless they have one, and are kept for `take`. */
export function makePledge(
  campaign: Campaign,
  turn: number,
  side: string,
  received: ReceivedMessage,
): { pledge: string; message: string; kept: string } {
  const opening = openForOrders(campaign, turn);
  const envelope = envelopeOf(opening, side);
  const { orders, word: own = '' } = ordersOfMessage(opening, side, received);
  const word = own.length >= SHORTEST_WORD && /\d/.test(own) ? own : [own, randomWord()].filter(Boolean).join('-');
  const [pledge, message] = [pledgeOf(envelope, orders, word), writeMessage(envelope, orders, word)];
  savePledge(campaign, opening, side, pledge, message);
  return {
    pledge,
    message,
    kept: campaign.display(copiesOf(campaign.dir, messagePath(campaign.folder(turn), side))[0]),
  };
}
