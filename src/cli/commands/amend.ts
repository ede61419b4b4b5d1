import type { Command } from 'commander';
import { Campaign } from '../../campaign/folder/campaign';
import { findTurn } from '../../campaign/folder/find';
import { installHook } from '../../campaign/folder/hook';
import {
  type Amendment,
  hasChangedResults,
  planAmendment,
  type Revision,
  writeAmendment,
} from '../../campaign/history/amend';
import { checkHistory } from '../../campaign/history/check';
import {
  type Corrections,
  checkDrafts,
  correctionArguments,
  saveDrafts,
  withCorrections,
} from '../../campaign/history/correct';
import { type Block, code, heading, list, paragraph, strong } from '../../core/document';
import { problemLine, refuse } from '../../core/problems';
import { listed } from '../../core/words';
import { editionAt } from '../../engine/editions';
import { houseRules } from '../../engine/house-rules';
import { differencesInWords, whoOwes } from '../../engine/report';
import { collect, commandLine, examples, reasonOf, turnArgument } from '../arguments';
import { notify, notifyReplaced } from '../notices';
import { advice, printDocument } from '../terminal';

interface Options extends Corrections {
  write?: boolean;
  keepResults?: boolean;
  reason?: string;
}

function titled(title: string, items: readonly string[]): Block[] {
  return items.length > 0 ? [paragraph(strong(title)), list(items)] : [];
}

function revisionBlocks(
  { system }: Campaign,
  { played, differences, corrected, failing, misfits }: Revision,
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
    ...titled(
      'Results and answers that no longer fit:',
      misfits.map(({ text }) => text),
    ),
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

/** The preview's last line: a command that will then be accepted, if there is one. */
function howToWrite(campaign: Campaign, from: number, options: Options, amendment?: Amendment): Block {
  if (amendment?.obstacle) return paragraph('A preview: nothing was written.');
  const keep = amendment && hasChangedResults(amendment) ? ['--keep-results'] : [];
  const args = [campaign.display(campaign.folder(from)), ...correctionArguments(options), '--write', ...keep];
  const command = commandLine('coin', ['amend', ...args, '--reason', options.reason ?? 'say why']);
  const stands = keep.length > 0 ? ', and let those results and answers stand' : '';
  return paragraph('A preview: nothing was written.', ...advice(` To rewrite${stands}: `, code(command)));
}

/** A rule from the open turn or a later one on leaves the past alone. */
function changeRules(stored: Campaign, campaign: Campaign, from: number, options: Options): Block[] {
  checkHistory(stored);
  const rules = houseRules(campaign.system, editionAt(campaign, from), editionAt(stored, from));
  if (rules.length === 0) refuse(`That is the rule in turn ${from} already.`);
  if (options.write) saveDrafts(campaign, 'amend');
  else checkDrafts(campaign);
  const carried = from === campaign.newest ? campaign.opening(from).carried : [];
  return [
    list([...rules, ...carried]),
    options.write ? paragraph(`This holds from turn ${from} on.`) : howToWrite(campaign, from, options),
  ];
}

async function rewrite(campaign: Campaign, from: number, options: Options): Promise<Block[]> {
  const amendment = planAmendment(campaign, from);
  if (options.write) {
    const { setAside, notices } = await writeAmendment(campaign, amendment, options);
    notifyReplaced(campaign, setAside);
    notify([...notices, ...installHook(campaign.dir)]);
  }
  const post = advice(' ', code(`coin post ${turnArgument(campaign, from)}`), ' writes the corrected report.');
  return [
    ...amendment.revisions.flatMap((revision, index) => revisionBlocks(campaign, revision, index === 0)),
    ...consequences(campaign, amendment),
    options.write
      ? paragraph('The states and reports are rewritten.', ...post)
      : howToWrite(campaign, from, options, amendment),
  ];
}

async function amend(stored: Campaign, asked: number | undefined, given: Options): Promise<void> {
  const options = { ...given, reason: given.reason === undefined ? undefined : reasonOf(given.reason) };
  const { set, order, rule, write, reason } = options;
  if (asked === undefined && (set ?? order ?? rule)) refuse('Name the turn, as in `coin amend turn-03`.');
  if (rule && write && reason === undefined) refuse('A house rule needs --reason TEXT; the report prints it.');
  const from = asked ?? stored.first;
  const campaign = withCorrections(stored, from, options);
  const isAhead = from >= campaign.newest && rule && !set && !order;
  printDocument({
    title: `Amending from turn ${from}`,
    blocks: isAhead ? changeRules(stored, campaign, from, options) : await rewrite(campaign, from, options),
  });
}

export function define(command: Command): void {
  command
    .description('correct an old turn or change a house rule, with a preview of what follows')
    .argument('[turn]', 'the turn to correct, or whose files you have corrected (default: the first)')
    .option('--set <path=value>', "correct an entry of the turn's umpire.yaml; turn-04/PATH is a later turn's", collect)
    .option('--order <side.line=order>', 'correct an order; SIDE.LINE= takes it out, and SIDE+= adds one', collect)
    .option('--rule <rule=value>', 'change a house rule from this turn on, which may be a coming one', collect)
    .option('--write', 'rewrite the states and reports')
    .option('--reason <text>', 'why; each report that is corrected prints it')
    .option('--keep-results', 'let results and answers stand although their battles or orders changed')
    .addHelpText(
      'after',
      examples(
        'amend turn-03 --set battles.red-3.units.1A=85',
        'amend turn-03 --order "red.2=SWEEP Doshi" --write --reason "it was mistyped"',
        'amend turn-06 --rule costs.assault=4 --write --reason "both commanders agreed"',
      ),
    )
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
