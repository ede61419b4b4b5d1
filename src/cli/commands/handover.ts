import { type Command, Option } from 'commander';
import { Campaign } from '../../campaign/folder/campaign';
import { findTurn } from '../../campaign/folder/find';
import { installHook } from '../../campaign/folder/hook';
import { handOver, takeOver } from '../../campaign/history/handover';
import { type Block, code, list, paragraph } from '../../core/document';
import { refuse } from '../../core/problems';
import { examples } from '../arguments';
import { notify } from '../notices';
import { advice, printBlocks } from '../terminal';

interface Options {
  out?: string;
  from?: string;
  replace?: boolean;
}

/** Coin's records of single turns, and its copies, lie deeper, and mean nothing to a person. */
function isWorthNaming(path: string): boolean {
  return path.split('/').length === 2;
}

function fileList(campaign: Campaign, paths: readonly string[]): Block {
  return list(paths.filter(isWorthNaming).map((path) => campaign.display(path)));
}

function give(campaign: Campaign, path: string): void {
  const paths = handOver(campaign, path);
  printBlocks(
    paragraph(`Wrote ${path}, for turn ${campaign.newest}.${paths.length > 0 ? ' It holds:' : ''}`),
    fileList(campaign, paths),
    paragraph(
      'As a backup, keep it on another disk. To hand over, commit and push, then send it privately, as an attachment. In a clone, your stand-in runs ',
      code('coin handover --from FILE'),
      '.',
    ),
  );
}

function receive(campaign: Campaign, path: string, replace?: boolean): void {
  const { paths, newerHere, setAside, leftOut } = takeOver(campaign, path, { replace });
  const newer = [
    paragraph('These have changed here since the handover was written, and stay as they are:'),
    fileList(campaign, newerHere),
    paragraph('To go back to the handover all the same, add ', code('--replace'), '.'),
  ];
  printBlocks(
    paragraph(leftOut ? 'The dice secret is restored.' : `Turn ${campaign.newest} is handed over.`),
    fileList(campaign, paths),
    list(
      setAside.map((file) => `The former ${campaign.display(file.path)} is kept as ${campaign.display(file.copy)}.`),
    ),
    ...(leftOut ? [paragraph(`The rest was left out. ${leftOut}`)] : []),
    ...(newerHere.some(isWorthNaming) ? newer : []),
    ...advice(paragraph('Next: ', code('coin status'))),
  );
}

export function define(command: Command): void {
  command
    .description("carry the secret and the open turn's private files to a stand-in's clone, or back them up")
    .argument('[dir]', "the campaign's folder (default: the one you are in)")
    .addOption(new Option('--out <file>', 'write them to this file').conflicts('from'))
    .option('--from <file>', 'take them in from this file')
    .addOption(new Option('--replace', 'with --from: also replace files that have changed here since').conflicts('out'))
    .addHelpText('after', examples('handover --out ../altar.handover', 'handover --from ../altar.handover'))
    .action((dir: string | undefined, { out, from, replace }: Options) => {
      const path = out ?? from ?? refuse('Give --out FILE to write a handover, or --from FILE to take one in.');
      return Campaign.change(findTurn(dir).dir, async (campaign) => {
        if (out === undefined) receive(campaign, path, replace);
        else give(campaign, path);
        notify(installHook(campaign.dir));
      });
    });
}
