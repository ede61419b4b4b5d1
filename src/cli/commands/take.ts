import { type Command, Option } from 'commander';
import { Campaign } from '../../campaign/folder/campaign';
import { findTurn } from '../../campaign/folder/find';
import { holdMessage, type ReceivedMessage, refuseAndHold, turnRepeated } from '../../campaign/history/received';
import { followGit, restoreSafeguards } from '../../campaign/history/restore';
import { keepEarlierOrders, openForOrders, questionTo, takeMessage } from '../../campaign/history/take';
import { fileAnswer } from '../../campaign/notices';
import { codeBlock, paragraph } from '../../core/document';
import { refuse } from '../../core/problems';
import { needsReview } from '../../engine/message';
import { findPlayer } from '../../engine/players';
import { receiptOf } from '../../engine/receipt';
import { ProblemList } from '../../input/problem-list';
import { examples, sideOf, TURN } from '../arguments';
import { MessageTooLarge, readMessageInput, turnAndFile } from '../message-input';
import { notify } from '../notices';
import { printBlocks, printDocument, printJson } from '../terminal';
import type { Sender } from '../whose-message';

interface Options {
  side: string;
  player?: string;
  wholeSide?: boolean;
  passOver?: boolean;
  keepEarlier?: boolean;
  json?: boolean;
}

function playerOf(campaign: Campaign, turn: number, { side, player }: Options): string | undefined {
  if (player === undefined) return undefined;
  const { system } = campaign;
  return findPlayer({ system, position: campaign.opening(turn).position, side: sideOf(system, side) }, player);
}

/** Which of a side's players a message is from: as the options say or, on a terminal, as the coordinator does. */
async function senderOf(dir: string, given: number | undefined, options: Options, isAsked: boolean): Promise<Sender> {
  if (options.wholeSide || (options.player === undefined && !isAsked)) return { isForWholeSide: options.wholeSide };
  const campaign = await Campaign.open(dir);
  const turn = given ?? campaign.newest;
  if (options.player !== undefined) return { player: playerOf(campaign, turn, options) };
  if (!campaign.system.players || !new ProblemList().attempt(() => openForOrders(campaign, turn))) return {};
  return (await import('../whose-message')).askSender(campaign, sideOf(campaign.system, options.side));
}

function keepEarlier(campaign: Campaign, turn: number, options: Options): void {
  const side = sideOf(campaign.system, options.side);
  const player = playerOf(campaign, turn, options);
  notify(followGit(campaign));
  const { document, warnings } = receiptOf(keepEarlierOrders(campaign, turn, side, player), side);
  const stand = paragraph('Your last message was not taken and changes nothing. What follows stands.');
  const message = { ...document, blocks: [stand, ...document.blocks] };
  if (options.json) printJson({ status: 'valid', warnings });
  else printDocument(message);
  notify([fileAnswer(campaign, turn, { side, player, kind: 'receipt', message, text: '' })]);
}

/** Shows a saved reply, and asks the question that it answers. Returns false if the turn asks this side nothing. */
async function takeReply(dir: string, turn: number | undefined, typedSide: string, file?: string): Promise<boolean> {
  const campaign = await Campaign.open(dir);
  const side = sideOf(campaign.system, typedSide);
  const question = questionTo(campaign, turn ?? campaign.newest, side);
  if (!question) return false;
  if (file !== undefined) {
    const received = await readMessageInput(file);
    notify(await Campaign.change(dir, async (locked) => holdMessage(locked, locked.newest, side, received).notices));
    printBlocks(codeBlock(received.text.trim()));
  }
  printBlocks(paragraph('The turn has begun and its orders are fixed, so enter the reply here.'));
  await (await import('../answer/session')).askQuestions(await Campaign.open(dir), question);
  return true;
}

/** Asks about a message that repeats an earlier turn's, and about its unread text. */
async function review(
  dir: string,
  given: number | undefined,
  typedSide: string,
  received: ReceivedMessage,
): Promise<ReceivedMessage> {
  const campaign = await Campaign.open(dir);
  const [turn, side] = [given ?? campaign.newest, sideOf(campaign.system, typedSide)];
  const repeated = turnRepeated(campaign, turn, side, received);
  // Whatever else is wrong, `takeMessage` reports, once it has kept the message.
  const opening = new ProblemList().attempt(() => {
    const open = openForOrders(campaign, turn);
    return needsReview(open, side, received) || repeated !== undefined ? open : undefined;
  });
  if (!opening) return received;
  // Before the first question, so that the message is not lost if the coordinator stops.
  const { notices } = await Campaign.change(dir, async (locked) => holdMessage(locked, turn, side, received));
  return (await import('../review-message')).reviewOrStop(opening, side, received, repeated, notices);
}

async function run(first: string | undefined, second: string | undefined, options: Options): Promise<void> {
  const [argument, file] = turnAndFile(first, second);
  const { dir, turn } = findTurn(argument);
  if (options.keepEarlier) {
    if (file !== undefined) refuse('Give either a message, or --keep-earlier.');
    return Campaign.change(dir, async (campaign) => keepEarlier(campaign, turn ?? campaign.newest, options));
  }
  const isAsked = process.stdin.isTTY && process.stdout.isTTY && !options.json;
  if (isAsked && (await takeReply(dir, turn, options.side, file))) return;
  const sender = await senderOf(dir, turn, options, isAsked);
  // Before the lock is taken, since a paste can take minutes.
  const input = await readMessageInput(file).catch(async (error) => {
    if (!(error instanceof MessageTooLarge)) throw error;
    // A mail with a photo attached may be a change of mind all the same.
    return Campaign.change(dir, async (campaign) => {
      const side = sideOf(campaign.system, options.side);
      return refuseAndHold(campaign, turn ?? campaign.newest, side, { ...error.start, ...sender }, error);
    });
  });
  const sent = { ...input, ...sender, passOver: options.passOver };
  const received = isAsked ? await review(dir, turn, options.side, sent) : sent;
  await Campaign.change(dir, async (campaign) => {
    const side = sideOf(campaign.system, options.side);
    notify(followGit(campaign));
    const { read, sentences, decisions, notices } = takeMessage(campaign, turn ?? campaign.newest, side, received);
    const { document, warnings } = receiptOf(read, side, decisions);
    if (options.json) printJson({ status: 'valid', orders: sentences, passedOver: decisions.passedOver, warnings });
    else printDocument(document);
    const { player, text } = received;
    const filed = fileAnswer(campaign, read.number, { side, player, kind: 'receipt', message: document, text });
    notify([...new Set([...notices, filed, ...restoreSafeguards(campaign)])]);
  });
}

export function define(command: Command): void {
  command
    .description("read a commander's message, save it as their orders, and give a receipt to send back")
    .argument('[turn]', TURN)
    .argument('[file]', 'the message (default: paste it, or pipe it in)')
    .requiredOption('--side <side>', 'who sent it')
    .option('--player <name>', "where a side has several players: which one; the others' orders stay")
    .addOption(new Option('--whole-side', 'where it has several: replace the orders of all').conflicts('player'))
    .option('--pass-over', 'take the orders without the text that is unread')
    .option('--keep-earlier', "after a message was not taken: let the side's earlier orders stand")
    .option('--json', 'print one JSON document')
    .addHelpText('after', examples('take --side red', 'take --side orange message.txt'))
    .action(run);
}
