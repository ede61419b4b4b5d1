import type { Command } from 'commander';
import { Campaign } from '../../campaign/folder/campaign';
import { findTurn } from '../../campaign/folder/find';
import { adopt } from '../../campaign/history/adopt';
import { code, list, paragraph } from '../../core/document';
import { differencesInWords } from '../../engine/report';
import { examples, reasonOf } from '../arguments';
import { notifyReplaced } from '../notices';
import { printBlocks } from '../terminal';

export function define(command: Command): void {
  command
    .description("record a hand edit of a state, or a result from before a rules fix, as an umpire's adjustment")
    .argument('[turn]', 'the turn whose result is to stand (default: every turn that does not replay)')
    .requiredOption('--reason <text>', 'why; the report prints it')
    .addHelpText('after', examples('adopt --reason "Both sides agreed that 1A was not hit"'))
    .action(async (argument: string | undefined, options: { reason: string }) => {
      const { dir, turn } = findTurn(argument);
      const reason = reasonOf(options.reason);
      await Campaign.change(dir, async (campaign) => {
        const { adoptions, setAside } = await adopt(campaign, reason, turn);
        if (adoptions.length === 0)
          return printBlocks(paragraph('There is nothing to adopt: the inputs give what is stored.'));
        notifyReplaced(campaign, setAside);
        return printBlocks(
          ...adoptions.flatMap((adoption) => [
            paragraph('Recorded in ', code(campaign.display(campaign.path(adoption.turn, 'umpire'))), ':'),
            list(differencesInWords(campaign.system, adoption.setup, adoption.differences)),
          ]),
        );
      });
    });
}
