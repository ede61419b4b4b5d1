import type { Command } from 'commander';
import { Campaign } from '../../campaign/folder/campaign';
import { findTurn } from '../../campaign/folder/find';
import { commit } from '../../campaign/folder/transaction';
import { type ResolvedTurn, resolvedTurn, stopAtEditedLatest } from '../../campaign/history/replay';
import { attemptTurn, checkFoundation, restoreSteps, stepsOf } from '../../campaign/history/resolve';
import { type Block, code, list, paragraph, type Text } from '../../core/document';
import { withLines } from '../../engine/forms';
import { turnSummary } from '../../engine/report';
import { examples, TURN } from '../arguments';
import { EXIT, printDocument, printJson } from '../terminal';
import { reportLackingOrders } from '../waiting';

interface Options {
  dryRun?: boolean;
  json?: boolean;
}

/** Of all that is written, what a coordinator has to pass on or look at. */
const WORTH_NAMING = /(\.md|state\.yaml|\.svg)$/;

function written(campaign: Campaign, paths: readonly string[]): Block[] {
  const named = paths.filter((path) => WORTH_NAMING.test(path));
  const line = (path: string): Text => [
    code(campaign.shown(path)),
    path.includes('/private-') ? ' (secret: not for the forum)' : '',
  ];
  return [paragraph('Written:'), list(named.map(line))];
}

function resolvedJson({ played }: ResolvedTurn): object {
  return { status: 'resolved', state: played.next.file, events: played.outcome.events, rolls: played.rolls };
}

async function confirm(campaign: Campaign, turn: number, { dryRun, json }: Options): Promise<void> {
  const resolved = resolvedTurn(campaign, turn);
  if (turn + 1 === campaign.newest) stopAtEditedLatest(campaign);
  const steps = dryRun ? [] : await restoreSteps(campaign, resolved);
  if (steps.length > 0) commit(campaign.dir, { command: 'resolve', turn }, steps);
  if (json) return printJson(resolvedJson(resolved));
  const { title, blocks } = turnSummary(resolved);
  const same = paragraph(`Turn ${turn} is resolved, and its inputs give the same result.`);
  return printDocument({ title, blocks: [...blocks, same] });
}

async function resolveTurn(campaign: Campaign, turn: number, { dryRun, json }: Options): Promise<void> {
  if (turn >= campaign.first && turn < campaign.newest) return confirm(campaign, turn, { dryRun, json });
  if (turn === campaign.newest && turn > campaign.first) checkFoundation(campaign);
  const read = campaign.readTurn(turn);
  if (turn === campaign.first) checkFoundation(campaign);
  const attempt = attemptTurn(campaign, read);
  if (attempt.status === 'lacks-orders') return reportLackingOrders(campaign, turn, attempt.requests, json);

  const steps = await stepsOf(campaign, attempt);
  if (!dryRun) commit(campaign.dir, { command: 'resolve', turn }, steps);
  if (attempt.status === 'waiting') process.exitCode = EXIT.waiting;
  if (json && attempt.status === 'resolved') return printJson(resolvedJson(attempt.turn));
  if (json && attempt.status === 'waiting') {
    return printJson({
      status: 'waiting',
      requests: attempt.requests.map(withLines),
      events: attempt.turn.played.outcome.events,
    });
  }
  const { title, blocks } = turnSummary(attempt.turn);
  const paths = steps.flatMap((step) => ('put' in step ? [step.put] : []));
  const unsealed =
    attempt.turn.dice.seal && attempt.sealer.steps.length > 0
      ? ' The dice are not sealed yet, so the real rolls will differ.'
      : '';
  const ending = dryRun ? [paragraph(`A dry run: nothing was written.${unsealed}`)] : written(campaign, paths);
  return printDocument({ title, blocks: [...blocks, ...ending] });
}

async function run(argument: string | undefined, options: Options): Promise<void> {
  const { dir, turn } = findTurn(argument);
  if (options.dryRun) {
    const campaign = await Campaign.open(dir);
    return resolveTurn(campaign, turn ?? campaign.newest, options);
  }
  return Campaign.change(dir, (campaign, finished) => {
    const interrupted = finished?.command === 'resolve' ? finished.turn : undefined;
    return resolveTurn(campaign, turn ?? interrupted ?? campaign.newest, options);
  });
}

export function define(command: Command): void {
  command
    .description('adjudicate a turn: write the next state, the report and the map')
    .argument('[turn]', TURN)
    .option('--dry-run', 'show the result and write nothing')
    .option('--json', 'print the next state and the events as one JSON document')
    .addHelpText('after', examples('resolve turn-05', 'resolve campaigns/altar-valley/turn-05 --dry-run'))
    .action(run);
}
