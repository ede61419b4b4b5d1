import type { Command } from 'commander';
import { findCampaign } from '../../campaign/folder/find';
import { type UpgradePlan, upgradeCampaign } from '../../campaign/upgrade';
import { type Block, code, heading, list, paragraph } from '../../core/document';
import { differencesInWords } from '../../engine/report';
import { FORMAT } from '../../input/source';
import { examples } from '../arguments';
import { printBlocks } from '../terminal';

function blocksOf({ campaign, pinned, kept, resumed }: UpgradePlan): Block[] {
  const umpire = (turn: number): ReturnType<typeof code> => code(campaign.display(campaign.path(turn, 'umpire')));
  return [
    ...(pinned.length > 0
      ? [
          paragraph('These defaults have changed. The campaign keeps the old values, which now stand in its file:'),
          list(pinned.map(([path, value]) => code(`${path}: ${value}`))),
        ]
      : []),
    ...kept.flatMap(({ turn, reasons, differences }) => [
      heading(`Turn ${turn}`),
      list(reasons),
      paragraph(
        differences
          ? "Today's rules would give another result."
          : "Today's rules cannot finish this turn from its files.",
        ' An adjustment in ',
        umpire(turn),
        ` keeps the published one${differences ? ':' : '.'}`,
      ),
      list(differencesInWords(campaign.system, campaign.stored(turn + 1).setup, differences ?? [])),
    ]),
    ...(resumed
      ? [
          heading(`Turn ${campaign.newest}, which waits`),
          list(resumed.reasons),
          paragraph(
            "It goes on under today's rules, and its report says so. Run ",
            code('coin resolve'),
            ', and post what it gives.',
          ),
          ...(resumed.withdrawn.length > 0
            ? [
                paragraph(
                  'These entries of ',
                  umpire(campaign.newest),
                  ' no longer fit and were taken out. The file as it was is kept in ',
                  code('.secret/kept'),
                  '.',
                ),
                list(resumed.withdrawn),
              ]
            : []),
        ]
      : []),
  ];
}

async function run(argument: string | undefined, { dryRun }: { dryRun?: boolean }): Promise<void> {
  const plan = await upgradeCampaign(findCampaign(argument), dryRun);
  if (!plan) return printBlocks(paragraph(`This campaign has format ${FORMAT}, which is the newest.`));
  const done = `The campaign now has format ${FORMAT}. No stored state has changed.`;
  return printBlocks(...blocksOf(plan), paragraph(dryRun ? 'A dry run: nothing was written.' : done));
}

export function define(command: Command): void {
  command
    .description('bring a campaign of an earlier release up to date; no stored state changes')
    .argument('[dir]', "the campaign's folder (default: the one you are in)")
    .option('--dry-run', 'say what would change, and write nothing')
    .addHelpText('after', examples('upgrade', 'upgrade altar --dry-run'))
    .action(run);
}
