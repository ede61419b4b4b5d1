import { type Command, Option } from 'commander';
import { Campaign } from '../../campaign/folder/campaign';
import { findTurn } from '../../campaign/folder/find';
import { installHook } from '../../campaign/folder/hook';
import { handOver, takeOver } from '../../campaign/history/handover';
import { code, list, paragraph } from '../../core/document';
import { refuse } from '../../core/problems';
import { examples } from '../arguments';
import { notify } from '../notices';
import { advice, printBlocks } from '../terminal';

function give(campaign: Campaign, path: string): void {
  const paths = handOver(campaign, path);
  printBlocks(
    paragraph(`Wrote ${path}, for turn ${campaign.newest}.${paths.length > 0 ? ' It holds:' : ''}`),
    list(paths.map((each) => campaign.display(each))),
    paragraph(
      'As a backup, keep it on another disk. To hand over, commit and push, then send it privately, as an attachment. In a clone, your stand-in runs ',
      code('coin handover --from FILE'),
      '.',
    ),
  );
}

function receive(campaign: Campaign, path: string): void {
  const { paths, setAside, isSecretOnly } = takeOver(campaign, path);
  printBlocks(
    paragraph(
      isSecretOnly
        ? 'The dice secret is restored. The rest of this backup is of an earlier turn, and was left out.'
        : `Turn ${campaign.newest} is handed over.`,
    ),
    list([
      ...paths.map((each) => campaign.display(each)),
      ...setAside.map((file) => `The former ${campaign.display(file.path)} is kept as ${campaign.display(file.copy)}.`),
    ]),
    ...advice(paragraph('Next: ', code('coin status'))),
  );
}

export function define(command: Command): void {
  command
    .description("carry the secret and the open turn's private files to a stand-in's clone, or back them up")
    .argument('[dir]', "the campaign's folder (default: the one you are in)")
    .addOption(new Option('--out <file>', 'write them to this file').conflicts('from'))
    .option('--from <file>', 'take them in from this file')
    .addHelpText('after', examples('handover --out ../altar.handover', 'handover --from ../altar.handover'))
    .action((dir: string | undefined, { out, from }: { out?: string; from?: string }) => {
      const path = out ?? from ?? refuse('Give --out FILE to write a handover, or --from FILE to take one in.');
      return Campaign.change(findTurn(dir).dir, async (campaign) => {
        (out === undefined ? receive : give)(campaign, path);
        notify(installHook(campaign.dir));
      });
    });
}
