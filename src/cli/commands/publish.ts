import type { Command } from 'commander';
import { Campaign } from '../../campaign/folder/campaign';
import { findCampaign } from '../../campaign/folder/find';
import { PAGE } from '../../campaign/folder/names';
import { followGit } from '../../campaign/history/restore';
import { pageHtml, pageOf } from '../../campaign/page';
import { counted } from '../../core/words';
import { examples } from '../arguments';
import { notify, writeOut } from '../notices';

export function define(command: Command): void {
  command
    .description('write the campaign so far as one HTML page')
    .argument('[dir]', "the campaign's folder (default: the one you are in)")
    .option('--out <file>', `the HTML file to write (default: ${PAGE} in the campaign's folder)`)
    .addHelpText('after', examples('publish', 'publish altar --out docs/index.html'))
    .action(async (dir: string | undefined, { out }: { out?: string }) => {
      const campaign = await Campaign.open(findCampaign(dir));
      notify(followGit(campaign));
      const html = pageHtml(pageOf(campaign));
      writeOut(campaign, out ?? campaign.display(PAGE), html, counted(campaign.resolvedTurns.length, 'resolved turn'));
    });
}
