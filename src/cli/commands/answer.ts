import { type Command, Option } from 'commander';
import { Campaign } from '../../campaign/folder/campaign';
import { findTurn } from '../../campaign/folder/find';
import { commit } from '../../campaign/folder/transaction';
import { attemptEntries, refuseUnlessOpen, setAnswers } from '../../campaign/history/answer';
import { checkHistory } from '../../campaign/history/check';
import { reuseResults } from '../../campaign/history/former-results';
import { hasBeenRun } from '../../campaign/history/frozen';
import type { Attempt } from '../../campaign/history/resolve';
import { type Block, code, heading, list, paragraph, type Text } from '../../core/document';
import type { Field, Request } from '../../core/requests';
import { dottedPath } from '../../engine/answers';
import { whoOwes } from '../../engine/report';
import { answersInWords, choicesInWords, shownFields } from '../../engine/request-text';
import type { UmpireEntry } from '../../engine/umpire-entries';
import { oneLine } from '../../input/yaml/write';
import { campaignAndTurn, examples, TURN, turnArgument } from '../arguments';
import { restoreAndNotify } from '../notices';
import { advice, EXIT, printBlocks } from '../terminal';

function fieldLine(request: Request, field: Field): Text {
  return [
    code(dottedPath(request, field)),
    `: ${field.label}${field.optional ? ', optional' : ''} (${answersInWords(field)})`,
    ...(field.insteadOf
      ? [', or in its place anything under ', code(dottedPath(request, { path: field.insteadOf }))]
      : []),
  ];
}

function entryLine({ keys, value, isItem }: UmpireEntry): Text {
  return [code(keys.join('.')), value === undefined ? ' is taken out' : `${isItem ? ' gains' : ':'} ${oneLine(value)}`];
}

/** The requests that may be shown. Until a turn has been run, even news of a battle would leak the orders. */
function knownRequests(campaign: Campaign, attempt: Attempt): readonly Request[] {
  const isKnown = attempt.status === 'lacks-orders' || hasBeenRun(campaign, campaign.newest);
  return attempt.status !== 'resolved' && isKnown ? attempt.requests : [];
}

function nextStep(campaign: Campaign): Block {
  return paragraph('Next: ', code(`coin resolve ${turnArgument(campaign, campaign.newest)}`));
}

async function set(campaign: Campaign, typed: readonly string[] | 'reuse'): Promise<void> {
  checkHistory(campaign);
  const result = typed === 'reuse' ? reuseResults(campaign) : await setAnswers(campaign, typed);
  restoreAndNotify(campaign);
  commit(campaign.dir, { command: 'answer', turn: campaign.newest }, result.steps);
  const { recorded, lacking, attempt } = result;
  const file = campaign.display(campaign.path(campaign.newest, 'umpire'));
  const owed = knownRequests(campaign, attempt).map((request) => whoOwes(campaign.system, request));
  if (lacking.length > 0) process.exitCode = EXIT.waiting;
  printBlocks(
    ...(recorded.length > 0 ? [paragraph(`Recorded in ${file}:`), list(recorded.map(entryLine))] : []),
    ...(lacking.length > 0 ? [paragraph('The answer is kept, but it counts only once these are set too:')] : []),
    ...(lacking.length > 0 ? [list(lacking.map(([request, field]) => fieldLine(request, field)))] : advice(list(owed))),
    ...(lacking.length + owed.length > 0 ? [] : advice(nextStep(campaign))),
  );
}

/** Without a terminal to ask on. */
function listQuestions(campaign: Campaign): void {
  checkHistory(campaign);
  const requests = knownRequests(campaign, attemptEntries(campaign, []).attempt);
  if (requests.length === 0) {
    printBlocks(
      paragraph(
        hasBeenRun(campaign, campaign.newest)
          ? 'No question is open.'
          : 'No question is open, as the turn has not begun.',
      ),
      nextStep(campaign),
    );
    return;
  }
  process.exitCode = EXIT.waiting;
  printBlocks(
    ...requests.flatMap((request) => {
      const { instead } = request;
      const fields = shownFields(request);
      const extras = (request.extras ?? []).flatMap((extra) =>
        shownFields(extra).map((field) => fieldLine(extra, field)),
      );
      const word: Text[] = instead
        ? [[code(dottedPath(request, instead)), `: or just ${choicesInWords(instead.choices)}`]]
        : [];
      return [
        heading(whoOwes(campaign.system, request), 3),
        list([...fields.map((field) => fieldLine(request, field)), ...word, ...extras]),
      ];
    }),
    paragraph(
      'Run ',
      code('coin answer'),
      ' on a terminal to be asked, or give each with ',
      code('--set PATH=VALUE'),
      '.',
    ),
  );
}

async function run(argument: string | undefined, options: { set?: string[]; reuse?: boolean }): Promise<void> {
  if (options.set || options.reuse) {
    const { dir, turn } = findTurn(argument);
    return Campaign.change(dir, async (campaign) => {
      refuseUnlessOpen(campaign, turn ?? campaign.newest);
      await set(campaign, options.set ?? 'reuse');
    });
  }
  const { campaign, turn } = await campaignAndTurn(argument);
  refuseUnlessOpen(campaign, turn);
  if (!process.stdin.isTTY || !process.stdout.isTTY) return listQuestions(campaign);
  return (await import('../answer/session')).askQuestions(campaign);
}

export function define(command: Command): void {
  command
    .description("ask a waiting turn's questions, and record the answers")
    .argument('[turn]', TURN)
    .option('--set <path=value...>', 'record these without asking; PATH= takes an entry out, and PATH+= adds to a list')
    .addOption(
      new Option('--reuse', 'after undo or amend: enter again the results whose battles are the same').conflicts('set'),
    )
    .addHelpText(
      'after',
      examples(
        'answer',
        'answer --set battles.red-3=manual',
        'answer --set battles.red-3.units.1A=85% battles.red-3.units.1B=11/13',
        'answer --set "notes+=The server was down on Saturday."',
      ),
    )
    .action(run);
}
