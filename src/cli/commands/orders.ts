import type { Command } from 'commander';
import { privateSeed } from '../../campaign/dice/sealing';
import { refuseIfOver } from '../../campaign/history/resolve';
import { refuse } from '../../core/problems';
import { orderTemplate } from '../../engine/order-sheet';
import { campaignName } from '../../engine/report';
import { positionKnownTo } from '../../engine/turn';
import { sanitizeLines } from '../../report/plain';
import { BUDGET, budgetOf, campaignAndTurn, examples, sideOf, TURN } from '../arguments';
import { writeOut } from '../notices';
import { print } from '../terminal';

interface Options {
  side: string;
  bot?: string;
  seed?: string;
  budget?: string;
  out?: string;
}

async function run(argument: string | undefined, options: Options): Promise<void> {
  const { bot, seed } = options;
  const budget = budgetOf(options.budget);
  if (bot === undefined && (seed ?? budget) !== undefined) refuse('--seed and --budget are for a bot. Add --bot.');
  const { campaign, turn } = await campaignAndTurn(argument);
  const { system } = campaign;
  const side = sideOf(system, options.side);
  const opening = campaign.opening(turn);
  refuseIfOver(campaign, opening);
  const position = positionKnownTo(opening, side);
  const text =
    bot === undefined
      ? orderTemplate(system, position, side, campaignName(system, opening.edition))
      : await (await import('../../lab/bots')).draftOrders(system, position, side, {
          bot,
          budget,
          seed: [privateSeed(campaign, turn, side), seed].filter(Boolean).join('/'),
        });
  const plain = `${sanitizeLines(text.trimEnd()).join('\n')}\n`;
  if (options.out === undefined) print(plain);
  else writeOut(campaign, options.out, plain, bot === undefined ? 'a template to fill in' : "a bot's orders", side);
}

export function define(command: Command): void {
  command
    .description("print a side's order template for this position, or a bot's orders")
    .argument('[turn]', TURN)
    .requiredOption('--side <side>', 'whose orders')
    .option('--bot <bot>', 'let a bot draft them: pass, random, doctrine or search')
    .option('--seed <word>', 'get another draft from the bot')
    .option('--budget <turns>', BUDGET)
    .option('--out <file>', 'write them to this file')
    .addHelpText('after', examples('orders --side red --out turn-05/red.yaml', 'orders --side orange --bot doctrine'))
    .action(run);
}
