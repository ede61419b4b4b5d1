import type { Command } from 'commander';
import { Campaign } from '../../campaign/folder/campaign';
import { findTurn } from '../../campaign/folder/find';
import { installHook } from '../../campaign/folder/hook';
import { type Amendment, planAmendment, type Revision, writeAmendment } from '../../campaign/history/amend';
import { changedFactInWords } from '../../campaign/history/frozen';
import { type Block, code, heading, list, paragraph, strong } from '../../core/document';
import { problemLine } from '../../core/problems';
import { listed } from '../../core/words';
import { differencesInWords, whoOwes } from '../../engine/report';
import { examples, reasonOf, turnArgument } from '../arguments';
import { notify, notifyReplaced } from '../notices';
import { printDocument } from '../terminal';

interface Options {
  write?: boolean;
  keepResults?: boolean;
  reason?: string;
}

function titled(title: string, items: readonly string[]): Block[] {
  return items.length > 0 ? [paragraph(strong(title)), list(items)] : [];
}

function revisionBlocks(
  { system }: Campaign,
  { played, differences, corrected, failing, changedFacts }: Revision,
  isFirst: boolean,
): Block[] {
  const { outcome, next } = played;
  const owed = outcome.status === 'waiting' ? outcome.requests.map((request) => whoOwes(system, request)) : [];
  const names = corrected.map((side) => system.sideName(side));
  return [
    heading(`Turn ${played.number}`),
    ...(names.length > 0 ? [paragraph(`The orders of ${listed(names)} were corrected.`)] : []),
    ...titled('The next state changes:', differencesInWords(system, played.position.setup, differences)),
    ...(next && differences.length === 0 ? [paragraph('The next state stays as it is.')] : []),
    ...titled(isFirst ? 'Orders that fail:' : 'Orders that now fail:', failing),
    ...titled('Results fought by hand that no longer fit:', changedFacts.map(changedFactInWords)),
    ...titled('The turn now waits, and is open again:', owed),
  ];
}

function consequences(campaign: Campaign, { revisions, fallingAway, obstacle }: Amendment): Block[] {
  const last = revisions[revisions.length - 1];
  if (obstacle) {
    const title = 'These entries no longer fit, and must be mended before anything is rewritten:';
    return [heading(`Turn ${last.played.number + 1}`), ...titled(title, obstacle.problems.map(problemLine))];
  }
  if (fallingAway.length > 0) {
    const cause = last.played.next
      ? `The campaign now ends in turn ${last.played.number}.`
      : 'Later turns no longer follow.';
    return [paragraph(`${cause} To superseded/: ${listed(fallingAway.map((turn) => campaign.folder(turn)))}.`)];
  }
  if (last.differences.length === 0 || last.played.next?.file.result) return [];
  return [paragraph(`Turn ${campaign.newest} starts from a new position. Tell both sides.`)];
}

async function amend(
  campaign: Campaign,
  asked: number | undefined,
  { write, keepResults, reason }: Options,
): Promise<void> {
  const why = reason === undefined ? undefined : reasonOf(reason);
  const from = asked ?? campaign.first;
  const amendment = planAmendment(campaign, from);
  if (write) {
    notifyReplaced(campaign, await writeAmendment(campaign, amendment, { reason: why, keepResults }));
    notify(installHook(campaign.dir));
  }
  const again = code(`coin amend ${turnArgument(campaign, from)} --write --reason "..."`);
  printDocument({
    title: `Amending from turn ${from}`,
    blocks: [
      ...amendment.revisions.flatMap((revision, index) => revisionBlocks(campaign, revision, index === 0)),
      ...consequences(campaign, amendment),
      write
        ? paragraph(
            'The states and reports are rewritten. ',
            code(`coin post ${turnArgument(campaign, from)}`),
            ' writes the corrected report.',
          )
        : paragraph('A preview: nothing was written. To rewrite: ', again),
    ],
  });
}

export function define(command: Command): void {
  command
    .description('after an old input was corrected, preview what changes in each later turn')
    .argument('[turn]', 'the turn whose input was corrected (default: the first)')
    .option('--write', 'rewrite the states and reports')
    .option('--reason <text>', 'why; each report that is corrected prints it')
    .option('--keep-results', 'let results fought by hand stand although their battles changed')
    .addHelpText('after', examples('amend turn-03', 'amend turn-03 --write --reason "RED\'s orders were mistyped"'))
    .action(async (argument: string | undefined, options: Options) => {
      const { dir, turn } = findTurn(argument);
      if (!options.write) return amend(await Campaign.open(dir), turn, options);
      return Campaign.change(dir, async (campaign, finished) => {
        if (finished?.command !== 'amend') return amend(campaign, turn, options);
        return printDocument({
          title: `Amending from turn ${finished.turn}`,
          blocks: [paragraph('The interrupted rewrite is finished.')],
        });
      });
    });
}
