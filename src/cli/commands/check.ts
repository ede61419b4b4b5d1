import type { Command } from 'commander';
import { readSeal, Sealer } from '../../campaign/dice/sealing';
import type { Campaign } from '../../campaign/folder/campaign';
import { readFrozen, refuseChangedOrders } from '../../campaign/history/frozen';
import { attemptTurn } from '../../campaign/history/resolve';
import { heading, list, paragraph } from '../../core/document';
import { quoted } from '../../core/words';
import { campaignName } from '../../engine/report';
import { type ReadTurn, requestsForOrders } from '../../engine/turn';
import { campaignAndTurn, examples, sideOf, TURN } from '../arguments';
import { printBlocks, printDocument, printJson } from '../terminal';
import { reportLackingOrders } from '../waiting';

interface Options {
  side?: string;
  json?: boolean;
}

function printReceipt(
  { game: { system }, position, input, edition, number, orderFiles }: ReadTurn,
  side: string,
  json?: boolean,
): void {
  const { blocks, warnings } = system.views.receipt(position, side, input.orders[side]);
  const title = `${campaignName(system, edition)}: ${system.sideName(side)}, orders for turn ${number}`;
  const word = orderFiles[side]?.word;
  // Shown because an unquoted " #" starts a comment, which cuts a word short.
  const dice =
    word && edition.file.seed === undefined ? [paragraph(`The word for the dice is ${quoted(String(word))}.`)] : [];
  const ending = warnings.length > 0 ? [heading('Warnings'), list(warnings)] : [paragraph('No warnings.')];
  if (json) printJson({ status: 'valid', warnings });
  else printDocument({ title, blocks: [...blocks, ...dice, ...ending] });
}

/** Some faults, such as a result that its battle cannot have, show only as the turn runs. Nothing of the run is told. */
function tryOpenTurn(campaign: Campaign, read: ReadTurn): void {
  const seal = readSeal(campaign, read.number);
  if (!seal || new Sealer(campaign.dir).opens(seal)) attemptTurn(campaign, read);
  else refuseChangedOrders(campaign, read, readFrozen(campaign, read.number));
}

async function run(argument: string | undefined, { side: typed, json }: Options): Promise<void> {
  const { campaign, turn } = await campaignAndTurn(argument);
  const side = typed === undefined ? undefined : sideOf(campaign.system, typed);
  const read = campaign.readTurn(turn, side ? [side] : undefined);
  const isOver = read.position.file.result !== undefined;
  if (!isOver && read.missing.length > 0) return reportLackingOrders(campaign, turn, requestsForOrders(read), json);
  if (!isOver && side) return printReceipt(read, side, json);
  if (!isOver && turn === campaign.newest) tryOpenTurn(campaign, read);
  if (json) return printJson({ status: 'valid' });
  return printBlocks(paragraph(`The files of turn ${turn} are valid.${isOver ? ' The campaign is over.' : ''}`));
}

export function define(command: Command): void {
  command
    .description("validate a turn's files; with --side, give a receipt to send back")
    .argument('[turn]', TURN)
    .option('--side <side>', "check this side's orders alone; the other side's are not read")
    .option('--json', 'print one JSON document')
    .addHelpText('after', examples('check', 'check turn-05 --side red'))
    .action(run);
}
