import { join } from 'node:path';
import type { Order } from '../../core/orders/form';
import { sentenceOf } from '../../core/orders/print';
import { BadInput, refuse } from '../../core/problems';
import type { Request } from '../../core/requests';
import { listed } from '../../core/words';
import { EnemyMessage, ordersOfMessage, quote } from '../../engine/message';
import { orderFileText } from '../../engine/order-sheet';
import { playersOf, playersOverruled, readTeamOrders, type TeamOrders, withPlayerOrders } from '../../engine/players';
import type { Decisions } from '../../engine/receipt';
import { whoOwes } from '../../engine/report';
import type { Opening, ReadTurn } from '../../engine/turn';
import type { Message } from '../../input/messages/types';
import { ProblemList } from '../../input/problem-list';
import { withoutEntry } from '../../input/yaml/edit';
import type { Campaign } from '../folder/campaign';
import { hasOrders, saveInputs } from '../folder/inputs';
import { messagePath } from '../folder/names';
import { copiesOf } from '../folder/private-copies';
import { bytesOf } from '../folder/read';
import { checkHistory } from './check';
import { fixPledgesStep, refuseChangedPledges } from './fixed-pledges';
import { hasBeenRun } from './frozen';
import {
  hideMessageFile,
  holdEnemyMessage,
  holdMessage,
  isAwaited,
  keepMessageStep,
  type ReceivedMessage,
  refuseAndHold,
  turnRepeated,
} from './received';
import { DiscrepancyError } from './replay';
import { refuseIfOver } from './resolve';
import { turnStatus } from './status';
import { releaseSteps } from './untaken';
import { markBattles, wishesStep } from './wishes';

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

/** The coordinator's word that a side's earlier orders stand. Returns the turn, for a receipt of those orders. */
export function keepEarlierOrders(campaign: Campaign, turn: number, side: string, player?: string): ReadTurn {
  openForOrders(campaign, turn);
  const read = campaign.readTurn(turn, [side]);
  if (read.missing.length > 0) refuse(`${campaign.system.sideName(side)} has no earlier orders in turn ${turn}.`);
  saveInputs(campaign, turn, {}, releaseSteps(campaign, { side, player }));
  return read;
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
    wishesStep(turn, side, wished),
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
