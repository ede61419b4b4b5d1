import type { Command } from 'commander';
import { refuseIfOver } from '../campaign/resolve';
import { openTurn } from '../campaign/turn';
import { inertLines } from '../report/plain';
import { campaignAndTurn, examples, sideOf, TURN } from './arguments';
import { print } from './terminal';

export function define(command: Command): void {
  command
    .description("print a side's order template for this position")
    .argument('[turn]', TURN)
    .requiredOption('--side <side>', 'whose orders')
    .addHelpText('after', examples('orders --side red > turn-05/red.yaml'))
    .action(async (argument: string | undefined, options: { side: string }) => {
      const { campaign, turn } = await campaignAndTurn(argument);
      const side = sideOf(campaign.system, options.side);
      const opening = openTurn(campaign, campaign.stored(turn), campaign.files(turn));
      refuseIfOver(campaign, opening);
      print(`${inertLines(campaign.system.views.template(opening.position, side)).join('\n')}\n`);
    });
}
