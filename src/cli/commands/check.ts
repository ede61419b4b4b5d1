import type { Command } from 'commander';
import { recoveryHints } from '../../campaign/folder/inputs';
import { checkHistory } from '../../campaign/history/check';
import { validateTurn } from '../../campaign/history/resolve';
import { ordersOwed } from '../../campaign/history/untaken';
import { list, paragraph } from '../../core/document';
import { listed } from '../../core/words';
import { receiptOf } from '../../engine/receipt';
import { refuseTruncatedText } from '../../engine/turn';
import { campaignAndTurn, examples, sideOf, TURN } from '../arguments';
import { notify, restoreAndNotify } from '../notices';
import { printBlocks, printDocument, printJson } from '../terminal';
import { reportLackingOrders } from '../waiting';

interface Options {
  side?: string;
  json?: boolean;
}

async function run(argument: string | undefined, { side: typed, json }: Options): Promise<void> {
  const { campaign, turn } = await campaignAndTurn(argument);
  const side = typed === undefined ? undefined : sideOf(campaign.system, typed);
  checkHistory(campaign);
  const read = campaign.readTurn(turn, side ? [side] : undefined);
  const isOver = read.position.file.result !== undefined;
  if (turn === campaign.newest) refuseTruncatedText(read);
  restoreAndNotify(campaign);
  const absent = turn === campaign.first ? (campaign.system.files.unitsOutOfPlay?.(read.position) ?? []) : [];
  if (absent.length > 0)
    notify([`In campaign.yaml but not in the first state, and so out of play: ${listed(absent)}.`]);
  if (read.missing.length > 0) notify(recoveryHints(campaign));
  // A side whose players have sent only some of its orders still gets a receipt for those.
  const owed = ordersOwed(campaign, read).filter(({ who }) => !side || (who === side && !read.awaited[side]));
  if (!isOver && owed.length > (side ? read.unedited.length : 0))
    return reportLackingOrders(campaign, turn, owed, json);
  if (!isOver && side) {
    const { document, warnings } = receiptOf(read, side);
    return json ? printJson({ status: 'valid', warnings }) : printDocument(document);
  }
  const remarks = isOver ? [] : validateTurn(campaign, read);
  if (json) return printJson({ status: 'valid', ...(remarks.length > 0 && { warnings: remarks }) });
  return printBlocks(
    paragraph(`The files of turn ${turn} are valid.${isOver ? ' The campaign is over.' : ''}`),
    list(remarks),
  );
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
