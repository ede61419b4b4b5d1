import type { Command } from 'commander';
import { Campaign } from '../../campaign/folder/campaign';
import { findTurn } from '../../campaign/folder/find';
import { makePledge, recordPledge } from '../../campaign/history/pledge';
import { code, codeBlock, list, paragraph } from '../../core/document';
import { refuse } from '../../core/problems';
import { examples, sideOf, TURN } from '../arguments';
import { readMessageInput, turnAndFile } from '../message-input';
import { printBlocks } from '../terminal';

async function run(
  first: string | undefined,
  second: string | undefined,
  options: { side: string; record?: string; passOver?: boolean },
): Promise<void> {
  const [argument, file] = turnAndFile(first, second);
  const { dir, turn } = findTurn(argument);
  if (options.record !== undefined && file !== undefined)
    refuse('Give either a message to pledge, or --record with a pledge.');
  const given = options.record ?? { ...(await readMessageInput(file)), passOver: options.passOver };
  await Campaign.change(dir, async (campaign) => {
    const side = sideOf(campaign.system, options.side);
    const name = campaign.system.sideName(side);
    if (typeof given === 'string') {
      const { pledge, notices } = recordPledge(campaign, turn ?? campaign.newest, side, given);
      return printBlocks(paragraph(`The pledge of ${name} is recorded: `, code(pledge)), list(notices));
    }
    const { pledge, notices, message, kept } = makePledge(campaign, turn ?? campaign.newest, side, given);
    return printBlocks(
      paragraph(`Post this pledge of ${name} now. It is recorded: `, code(pledge)),
      list(notices),
      paragraph('Keep these orders to yourself until both pledges are posted:'),
      codeBlock(message.trimEnd()),
      paragraph('Then send them, and run ', code(`coin take --side ${side} ${kept}`)),
    );
  });
}

export function define(command: Command): void {
  command
    .description('pledge your own orders before you see the others, or record a pledge that was posted')
    .argument('[turn]', TURN)
    .argument('[file]', 'the orders, as a message (default: paste them, or pipe them in)')
    .requiredOption('--side <side>', 'whose orders')
    .option('--pass-over', 'pledge the orders without the text that is unread')
    .option('--record <pledge>', 'record the pledge that this side has posted')
    .addHelpText('after', examples('pledge --side red my-orders.txt', 'pledge --side orange --record PLEDGE'))
    .action(run);
}
