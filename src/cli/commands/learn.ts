import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Command } from 'commander';
import { Campaign } from '../../campaign/folder/campaign';
import { saveOut } from '../../campaign/folder/exports';
import { scenarioDir } from '../../campaign/folder/scenarios';
import { pageHtml, pageOf } from '../../campaign/page';
import { code, paragraph } from '../../core/document';
import { refuse } from '../../core/problems';
import { examples } from '../arguments';
import { printBlocks } from '../terminal';

async function run({ scenario, out }: { scenario: string; out: string }): Promise<void> {
  const campaign = await Campaign.open(scenarioDir(scenario));
  if (!campaign.system.lab) refuse(`${campaign.system.title} has no bots to play against. Choose another scenario.`);
  const page = pageOf(campaign, campaign.first);
  saveOut(undefined, out, pageHtml({ ...page, data: { ...page.data, home: 'play' } }));
  printBlocks(paragraph(`Wrote ${out}. Open it in a browser: `, code(pathToFileURL(resolve(out)).href)));
}

export function define(command: Command): void {
  command
    .description('write a page that teaches the game, and plays it against you')
    .option('--scenario <name>', 'the shipped scenario to play', 'balanced')
    .option('--out <file>', 'the HTML file to write', 'learn.html')
    .addHelpText('after', examples('learn', 'learn --scenario karsu-highlands'))
    .action(run);
}
