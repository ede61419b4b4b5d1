import type { Command } from 'commander';
import { Campaign } from '../../campaign/folder/campaign';
import { findTurn } from '../../campaign/folder/find';
import { takeMessage } from '../../campaign/history/take';
import { receiptOf } from '../../engine/receipt';
import { examples, sideOf, TURN } from '../arguments';
import { readMessageInput, turnAndFile } from '../message-input';
import { notify, restoreAndNotify } from '../notices';
import { printDocument, printJson } from '../terminal';

async function run(
  first: string | undefined,
  second: string | undefined,
  options: { side: string; json?: boolean },
): Promise<void> {
  const [argument, file] = turnAndFile(first, second);
  const { dir, turn } = findTurn(argument);
  // Before the lock is taken, since a paste can take minutes.
  const received = await readMessageInput(file);
  await Campaign.change(dir, async (campaign) => {
    const side = sideOf(campaign.system, options.side);
    const { read, sentences, passedOver, notices } = takeMessage(campaign, turn ?? campaign.newest, side, received);
    const { document, warnings } = receiptOf(read, side, passedOver);
    if (options.json) printJson({ status: 'valid', orders: sentences, passedOver, warnings });
    else printDocument(document);
    notify(notices);
    restoreAndNotify(campaign);
  });
}

export function define(command: Command): void {
  command
    .description("read a commander's message, save it as their orders, and give a receipt to send back")
    .argument('[turn]', TURN)
    .argument('[file]', 'the message (default: paste it, or pipe it in)')
    .requiredOption('--side <side>', 'who sent it')
    .option('--json', 'print one JSON document')
    .addHelpText('after', examples('take --side red', 'take --side orange message.txt'))
    .action(run);
}
