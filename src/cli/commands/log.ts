import type { Command } from 'commander';
import type { Campaign } from '../../campaign/folder/campaign';
import { isCampaign } from '../../campaign/folder/find';
import { resolvedTurn } from '../../campaign/history/replay';
import { heading, list, paragraph } from '../../core/document';
import { fold } from '../../core/names';
import { refuse } from '../../core/problems';
import type { HistoryEntry } from '../../core/system';
import { historyOf } from '../../engine/chapter';
import { editionAt } from '../../engine/editions';
import { campaignName } from '../../engine/report';
import { campaignAndTurn, examples } from '../arguments';
import { printDocument, printJson } from '../terminal';

/** A unit or a space of any edition, since it may have been taken off the map; or a unit that was raised in play. */
function subjectOf(campaign: Campaign, typed: string, entries: readonly HistoryEntry[]): { id: string; name: string } {
  const lists = campaign.editions.map(({ setup }) => campaign.system.views.subjects(setup)).reverse();
  for (const subjects of lists) {
    const id = subjects.find(typed);
    if (id !== undefined) return { id, name: subjects.nameOf(id) ?? id };
  }
  const id =
    entries.flatMap(({ about }) => about).find((each) => fold(each) === fold(typed)) ?? refuse(lists[0].whyNot(typed));
  return { id, name: id };
}

async function run(words: string[], options: { campaign?: string; json?: boolean }): Promise<void> {
  const typed = words.join(' ') || undefined;
  const isFolder = typed !== undefined && options.campaign === undefined && isCampaign(typed);
  const { campaign } = await campaignAndTurn(isFolder ? typed : options.campaign);
  const all = campaign.resolvedTurns.map((turn) => ({
    turn,
    entries: historyOf(resolvedTurn(campaign, turn).played, campaign.stored(turn)),
  }));
  const subject =
    typed === undefined || isFolder
      ? undefined
      : subjectOf(
          campaign,
          typed,
          all.flatMap(({ entries }) => entries),
        );
  const turns = all
    .map(({ turn, entries }) => ({
      turn,
      entries: entries.filter(({ about }) => !subject || about.includes(subject.id)),
    }))
    .filter(({ entries }) => entries.length > 0);
  if (options.json) return printJson({ turns });
  const blocks = turns.flatMap(({ turn, entries }) => [
    heading(`Turn ${turn}`, 3),
    list(entries.map(({ text }) => text)),
  ]);
  const name = campaignName(campaign.system, editionAt(campaign, campaign.newest));
  const title = `${name}: the history of ${subject?.name ?? 'the campaign'}`;
  return printDocument({ title, blocks: blocks.length > 0 ? blocks : [paragraph('Nothing has happened yet.')] });
}

export function define(command: Command): void {
  command
    .description('tell the history of the campaign, of a unit or of a space')
    .argument('[subject...]', "a unit, a space or a campaign's folder (default: the campaign you are in)")
    .option('--campaign <dir>', "the campaign's folder (default: the one you are in)")
    .option('--json', 'print one JSON document')
    .addHelpText('after', examples('log', 'log 1A', 'log "Sud Altar"'))
    .action(run);
}
