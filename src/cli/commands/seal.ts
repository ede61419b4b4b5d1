import type { Command } from 'commander';
import { sealOpenTurn } from '../../campaign/dice/seal-turn';
import { isSealed } from '../../campaign/dice/sealing';
import { Campaign } from '../../campaign/folder/campaign';
import { findTurn } from '../../campaign/folder/find';
import { installHook } from '../../campaign/folder/hook';
import { hasStaleAnswers, retireStaleAnswers } from '../../campaign/history/git-changes';
import { code, paragraph } from '../../core/document';
import { refuse } from '../../core/problems';
import { examples, reasonOf } from '../arguments';
import { notify } from '../notices';
import { printBlocks } from '../terminal';

interface Options {
  lost?: boolean;
  reason?: string;
}

function seal(campaign: Campaign, { lost, reason }: Options): void {
  const howLost = (): string => reasonOf(reason ?? refuse('--lost needs --reason TEXT; the report prints it.'));
  const { hash, isNew, hasNewSecret, notices } = sealOpenTurn(campaign, lost ? howLost : undefined);
  notify([...notices, ...installHook(campaign.dir)]);
  printBlocks(
    ...(lost && !isNew ? [paragraph('The secret is here and opens the seal, so the seal stands.')] : []),
    paragraph(`Publish this hash of turn ${campaign.newest}'s seed before orders are due: `, code(hash)),
    ...(hasNewSecret ? [paragraph('Back up the new secret with ', code('coin handover --out FILE'), '.')] : []),
  );
}

async function run(campaign: Campaign, options: Options): Promise<void> {
  if (!hasStaleAnswers(campaign)) return seal(campaign, options);
  notify(retireStaleAnswers(campaign));
  if (isSealed(campaign, campaign.newest)) seal(await Campaign.open(campaign.dir), options);
}

export function define(command: Command): void {
  command
    .description("seal the open turn's dice if they are not sealed yet, and print the hash")
    .argument('[dir]', "the campaign's folder (default: the one you are in)")
    .option('--lost', 'the secret is lost: give up the seal and make a new one')
    .option('--reason <text>', 'how it was lost; the report prints it')
    .addHelpText('after', examples('seal', 'seal --lost --reason "the laptop died"'))
    .action((dir: string | undefined, options: Options) =>
      Campaign.change(findTurn(dir).dir, (campaign) => run(campaign, options)),
    );
}
