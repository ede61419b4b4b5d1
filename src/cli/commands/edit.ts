import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { Campaign } from '../../campaign/folder/campaign';
import { saveOut } from '../../campaign/folder/exports';
import { campaignAround, findCampaign } from '../../campaign/folder/find';
import { BLANK } from '../../campaign/folder/scenarios';
import { checkHistory } from '../../campaign/history/check';
import { saveDrafts, withCampaignSettings } from '../../campaign/history/correct';
import { blankSetUpPage, setUpPage } from '../../campaign/set-up-page';
import { paragraph } from '../../core/document';
import { refuse } from '../../core/problems';
import { ProblemList } from '../../input/problem-list';
import { examples } from '../arguments';
import { printBlocks } from '../terminal';

async function run(dir: string, out: string): Promise<void> {
  if (!existsSync(dir)) refuse(`There is no such folder. Start one with \`coin new DIR --scenario ${BLANK}\`.`, dir);
  if (!/\.html?$/i.test(out)) refuse('A browser opens the page only if its name ends in .html.', out);
  const home = campaignAround(dir);
  const campaign = home === undefined ? undefined : await Campaign.open(home);
  const page = campaign ? setUpPage(campaign) : await blankSetUpPage();
  // Writing within a campaign brings its rules for git up to date, which needs a campaign.yaml without problems.
  const isValid = new ProblemList().attempt(() => campaign?.editions) !== undefined;
  saveOut(isValid ? campaign : undefined, out, page);
  const what = campaign ? 'the set-up page' : 'the set-up page of a new campaign, as there is none here';
  printBlocks(paragraph(`Wrote ${out}: ${what}. Double-click the file to open it in your browser.`));
}

function setKeys(dir: string, settings: readonly string[]): Promise<void> {
  return Campaign.change(findCampaign(dir), async (campaign) => {
    checkHistory(campaign);
    saveDrafts(withCampaignSettings(campaign, settings), 'edit');
    printBlocks(paragraph(`Recorded in ${campaign.display(campaign.fileName)}.`));
  });
}

export function define(command: Command): void {
  command
    .description('write a page on which to draw the map and put the pieces down')
    .argument('[dir]', "the campaign's folder (default: the one you are in)")
    .option('--out <file>', 'the HTML file to write', 'setup.html')
    .option('--set <key=value...>', 'write no page, but set keys of campaign.yaml; KEY= takes one out')
    .addHelpText('after', examples('edit', 'edit altar --out altar.html', 'edit --set post-format=discord'))
    .action((dir: string | undefined, { out, set }: { out: string; set?: string[] }) =>
      set ? setKeys(dir ?? '.', set) : run(dir ?? '.', out),
    );
}
