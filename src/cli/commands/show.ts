import type { Command } from 'commander';
import { editionAt } from '../../engine/editions';
import { campaignName } from '../../engine/report';
import { campaignAndTurn, examples, TURN } from '../arguments';
import { printDocument, printJson } from '../terminal';

export function define(command: Command): void {
  command
    .description('print the position at the start of a turn')
    .argument('[turn]', TURN)
    .option('--json', 'print the state as one JSON document')
    .addHelpText('after', examples('show', 'show turn-03'))
    .action(async (argument: string | undefined, { json }: { json?: boolean }) => {
      const { campaign, turn } = await campaignAndTurn(argument);
      const snapshot = campaign.position(turn);
      const moment = snapshot.file.result ? 'the final position' : `the start of turn ${turn}`;
      const title = `${campaignName(campaign.system, editionAt(campaign, turn))}: ${moment}`;
      if (json) printJson(snapshot.file);
      else printDocument({ title, blocks: campaign.system.views.position(snapshot) });
    });
}
