import type { Command } from 'commander';
import { shownPosition } from '../../campaign/history/published';
import { editionAt } from '../../engine/editions';
import { campaignName } from '../../engine/report';
import { campaignAndTurn, examples, NOW, TURN } from '../arguments';
import { printDocument, printJson } from '../terminal';

export function define(command: Command): void {
  command
    .description('print the position at the start of a turn')
    .argument('[turn]', TURN)
    .option('--now', NOW)
    .option('--json', 'print the state as one JSON document')
    .addHelpText('after', examples('show', 'show turn-03', 'show --now'))
    .action(async (argument: string | undefined, { now, json }: { now?: boolean; json?: boolean }) => {
      const { campaign, turn } = await campaignAndTurn(argument);
      const { system } = campaign;
      const { position, name } = shownPosition(campaign, turn, now);
      const title = `${campaignName(system, editionAt(campaign, turn))}: ${name}`;
      if (json) printJson(system.files.writeState(position.setup, position.state));
      else printDocument({ title, blocks: system.views.position(position) });
    });
}
