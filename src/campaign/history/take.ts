import { realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { paragraph } from '../../core/document';
import { isPhased, type Order } from '../../core/orders/form';
import { sentenceOf } from '../../core/orders/print';
import { listOrders } from '../../core/orders/read';
import { range } from '../../core/orders/terms';
import { BadInput, IGNORE_PROBLEMS, refuse } from '../../core/problems';
import type { Request } from '../../core/requests';
import { listed } from '../../core/words';
import { EnemyMessage, MessageNotTaken, type MessageText, ordersOfMessage, quote } from '../../engine/message';
import { orderFileText } from '../../engine/order-sheet';
import { playersOf, playersOverruled, readTeamOrders, type TeamOrders, withPlayerOrders } from '../../engine/players';
import type { Decisions } from '../../engine/receipt';
import { whoOwes } from '../../engine/report';
import type { Opening, ReadTurn } from '../../engine/turn';
import type { Message } from '../../input/messages/types';
import { ProblemList } from '../../input/problem-list';
import { withoutEntry, withValue } from '../../input/yaml/edit';
import type { Campaign } from '../folder/campaign';
import { exclude } from '../folder/git';
import { installHook } from '../folder/hook';
import { hasOrders, saveInputs } from '../folder/inputs';
import { messagePath, recordPath } from '../folder/names';
import { copiesOf, PrivateCopies } from '../folder/private-copies';
import { bytesOf } from '../folder/read';
import { readRecord, recordStep } from '../folder/records';
import type { FileStep } from '../folder/transaction';
import { fileAnswer } from '../notices';
import { checkHistory } from './check';
import { fixPledgesStep, refuseChangedPledges } from './fixed-pledges';
import { hasBeenRun } from './frozen';
import { hasBegun } from './published';
import { DiscrepancyError } from './replay';
import { refuseIfOver } from './resolve';
import { turnStatus } from './status';
import { holdStep, keepEarlierCommand, ordersInForce, releaseSteps } from './untaken';

/** A message, with its original bytes. */
export interface ReceivedMessage extends MessageText {
  bytes: Uint8Array;
}

export interface TakeResult {
  read: ReadTurn;
  sentences: string[];
  decisions: Decisions;
  /** For the coordinator, and not for the receipt. */
  notices: string[];
}

/** The turn, if it can still take orders. */
export function openForOrders(campaign: Campaign, turn: number): Opening {
  checkHistory(campaign);
  const opening = campaign.opening(turn);
  refuseIfOver(campaign, opening);
  const folder = campaign.display(campaign.folder(turn));
  if (turn < campaign.newest) {
    const howToFix = '`coin amend` corrects them, and `coin undo` reopens the last turn for both sides.';
    refuse(`Turn ${turn} is resolved, so its orders are fixed. ${howToFix}`, folder);
  }
  if (hasBeenRun(campaign, turn)) {
    const owed = turnStatus(campaign).requests.map((request) => whoOwes(campaign.system, request));
    const next = owed.length > 0 ? 'A reply is entered with `coin answer`.' : '`coin resolve` finishes it.';
    refuse([`Turn ${turn} has begun, so its orders are fixed.`, ...owed, next].join(' '), folder);
  }
  return opening;
}

/** What a turn that has begun is waiting to hear from `side`. A message of theirs is then a reply, and not orders. */
export function questionTo(campaign: Campaign, turn: number, side: string): Request | undefined {
  if (turn !== campaign.newest || !hasBeenRun(campaign, turn)) return undefined;
  return turnStatus(campaign).requests.find(({ who }) => who === side);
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
 * Marks the battles that a message asks to fight by hand. A mark that stood for an operation of the side's earlier orders
 * goes if that operation does. Returns the text of umpire.yaml, the operations that are then marked, and the
 * names of the battles that were wished.
 */
function markBattles(
  campaign: Campaign,
  { number, position, umpire }: Opening,
  side: string,
  { orders, byHand }: Message,
): { text: string; marked: Order[]; wished: string[] } {
  const { orders: book, files } = campaign.system;
  const say = (order?: Order): string | undefined => order && sentenceOf(book.forms[side], position, order);
  const battleOf = (order: Order, index: number): string | undefined =>
    book.vocabulary.battleOf?.(side, index + 1, order);
  const marks: Record<string, unknown> = 'battles' in umpire.file ? { ...(umpire.file.battles as object) } : {};
  const isMarked = (name?: string): boolean => name !== undefined && marks[name] === 'manual';
  const file = new ProblemList().attempt(() => campaign.file(number, side)?.read(files.formats.orders[side]));
  const earlier = [...(file ? listOrders(book, position, side, file, IGNORE_PROBLEMS).keys() : [])];
  let { text } = umpire.source;
  for (const [index, order] of earlier.filter((each) => isPhased(book.forms[side], each)).entries()) {
    const name = battleOf(order, index);
    if (!name || !isMarked(name) || say(order) === say(orders[index])) continue;
    text = withoutEntry(text, ['battles', name]);
    delete marks[name];
  }
  const wished = byHand.flatMap((order) => battleOf(order, orders.indexOf(order)) ?? []);
  for (const name of wished) if (typeof marks[name] !== 'object') text = withValue(text, ['battles', name], 'manual');
  return {
    text,
    wished,
    marked: orders.filter((order, index) => byHand.includes(order) || isMarked(battleOf(order, index))),
  };
}

function wishesPath(turn: number, side: string): string {
  return recordPath(turn, `${side}-wishes.json`);
}

/** The battles that a side's last message asked to fight by hand. Their marks do not tell who made them. */
export function wishedBattles({ dir, newest }: Campaign, side: string): string[] {
  return readRecord<string[]>(dir, wishesPath(newest, side)) ?? [];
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

function keepMessageStep(campaign: Campaign, turn: number, side: string, { bytes }: ReceivedMessage): FileStep {
  return { keep: messagePath(campaign.folder(turn), side), text: bytes };
}

function isAwaited(campaign: Campaign, side: string, player?: string): boolean {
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

/** The coordinator's word that a side's earlier orders stand. Returns the turn, for a receipt of those orders. */
export function keepEarlierOrders(campaign: Campaign, turn: number, side: string, player?: string): ReadTurn {
  openForOrders(campaign, turn);
  const read = campaign.readTurn(turn, [side]);
  if (read.missing.length > 0) refuse(`${campaign.system.sideName(side)} has no earlier orders in turn ${turn}.`);
  saveInputs(campaign, turn, {}, releaseSteps(campaign, { side, player }));
  return read;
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
function holdEnemyMessage(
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

/** Writes a side's order file from its message. Whether it is taken or not, the message is kept. */
export function takeMessage(campaign: Campaign, turn: number, side: string, received: ReceivedMessage): TakeResult {
  if (received.text.trim() === '') refuse('This is empty. Save or paste the message first.', received.name);
  try {
    return saveOrders(campaign, turn, side, received);
  } catch (error) {
    if (error instanceof EnemyMessage) {
      const notices = holdEnemyMessage(campaign, turn, { side, enemy: error.side }, received);
      throw new BadInput([...error.problems, ...notices.map((message) => ({ message }))]);
    }
    if (error instanceof BadInput) return refuseAndHold(campaign, turn, side, received, error);
    if (error instanceof DiscrepancyError) holdMessage(campaign, turn, side, received);
    throw error;
  }
}

/** The side's order file after a message. Other players' orders stay in it, unless a person has said that they go. */
function fileAfter(
  campaign: Campaign,
  opening: Opening,
  side: string,
  received: ReceivedMessage,
  message: Message,
): string {
  const { system } = campaign;
  const { number: turn, position } = opening;
  const { player, isForWholeSide, name } = received;
  const team = { system, position, side };
  const readEarlier = (): TeamOrders => readTeamOrders(team, campaign.readTurn(turn, [side]).orderFiles[side]);
  const earlier = system.players && !player && !isForWholeSide ? new ProblemList().attempt(readEarlier) : undefined;
  const overruled = earlier ? playersOverruled(team, earlier, message.orders) : [];
  if (overruled.length > 0) {
    const howToFix = 'Say whose it is with `--player NAME`, or add `--whole-side` if it replaces the orders of all.';
    refuse(`This message would drop the orders of ${listed(overruled)}, so it was not taken. ${howToFix}`, name);
  }
  // The whole side's orders count for every player, so a change from one does not make the turn wait for the rest.
  const players = isForWholeSide && playersOf(team).length > 1 ? playersOf(team) : undefined;
  const orders = player ? withPlayerOrders(team, readEarlier(), player, message) : { ...message, players };
  return orderFileText(system.orders, position, side, { ...orders, turn });
}

function saveOrders(campaign: Campaign, turn: number, side: string, received: ReceivedMessage): TakeResult {
  const { system } = campaign;
  const opening = openForOrders(campaign, turn);
  const message = ordersOfMessage(opening, side, received);
  const { file: umpire, source } = opening.umpire;
  const texts = { [side]: fileAfter(campaign, opening, side, received, message) };
  const { text: marks, marked, wished } = markBattles(campaign, opening, side, message);
  const wasDefaulted = umpire.defaulted?.[side] !== undefined;
  if (wasDefaulted || marks !== source.text)
    texts.umpire = wasDefaulted ? withoutEntry(marks, ['defaulted', side]) : marks;
  const read = campaign.readWithOverrides(turn, texts, [side]);
  refuseChangedPledges(campaign, opening);
  const replaces = hasOrders(campaign, turn, side);
  const copies = copiesOf(campaign.dir, messagePath(campaign.folder(turn), side));
  // A side's players may well send the same words.
  const isOlder =
    copies.findIndex((copy) => bytesOf(join(campaign.dir, copy))?.equals(received.bytes)) > 0 &&
    !isAwaited(campaign, side, received.player);
  saveInputs(campaign, turn, texts, [
    keepMessageStep(campaign, turn, side, received),
    ...releaseSteps(campaign, { side, player: received.player }, { bytes: received.bytes, file: texts[side] }),
    fixPledgesStep(opening),
    wished.length > 0 ? recordStep(wishesPath(turn, side), wished) : { remove: wishesPath(turn, side) },
  ]);
  const path = campaign.path(turn, side);
  const earlier = replaces && campaign.file(turn, side)?.text !== texts[side] && copiesOf(campaign.dir, path)[1];
  const unpledged = umpire.pledges ? system.sides.filter((each) => !umpire.pledges?.[each]) : [];
  const say = (order: Order): string => sentenceOf(system.orders.forms[side], opening.position, order);
  const { edits = [] } = received;
  const dropped = [...message.unread, ...edits.filter(({ to }) => !to)].sort((a, b) => a.line - b.line);
  const repeated = turnRepeated(campaign, turn, side, received);
  const isShared =
    !received.player && !received.isForWholeSide && playersOf({ system, position: opening.position, side }).length > 1;
  return {
    read,
    sentences: message.orders.map(say),
    decisions: {
      passedOver: dropped.flatMap(({ text }) => text.split('\n').flatMap((line) => line.trim() || [])),
      reworded: edits.flatMap(({ text, to }) =>
        !to ? [] : text ? `${quote(text)} was read as ${quote(to)}.` : `${quote(to)} was added.`,
      ),
      byHand: marked.map(say),
      player: received.player,
    },
    notices: [
      `Wrote ${campaign.display(path)}.${earlier ? ` The orders that it held are kept as ${campaign.display(earlier)}.` : ''}`,
      ...hideMessageFile(campaign, received),
      ...(repeated === undefined
        ? []
        : [`This is the very message that was sent for turn ${repeated}. Check that ${received.name} is this turn's.`]),
      ...(isOlder && earlier
        ? ['This message came in before, and another came after it. Check that you mean the older one.']
        : []),
      ...(isShared
        ? [`These count as all of ${system.sideName(side)}'s orders. For one player's, add \`--player NAME\`.`]
        : []),
      ...(wasDefaulted ? [`${system.sideName(side)} is no longer recorded as defaulted.`] : []),
      ...unpledged.map(
        (each) => `${system.sideName(each)} has not pledged, so these orders must still be kept from it.`,
      ),
    ],
  };
}
