import type { Command } from 'commander';
import { Campaign } from '../../campaign/folder/campaign';
import { findTurn } from '../../campaign/folder/find';
import { keptOffers } from '../../campaign/folder/inputs';
import { commit } from '../../campaign/folder/transaction';
import { checkHistory, checkResolvedTurns, filesToFetch } from '../../campaign/history/check';
import { type ResolvedTurn, resolvedTurn, stopAtEditedLatest } from '../../campaign/history/replay';
import { attemptTurn, restoreSteps, stepsOf } from '../../campaign/history/resolve';
import { type Block, code, list, paragraph, type Text } from '../../core/document';
import { withLines } from '../../engine/forms';
import { turnReport, turnSummary } from '../../engine/report';
import { examples, TURN } from '../arguments';
import { notify, notifySetAside, safeguard } from '../safeguard';
import { EXIT, printBlocks, printDocument, printJson } from '../terminal';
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
  return [
    paragraph('Written:'),
    list(named.map(line)),
    paragraph('Next: ', code('coin post'), ' writes what is to be sent.'),
  ];
}

function resolvedJson({ played }: ResolvedTurn): object {
  return { status: 'resolved', state: played.next.file, events: played.outcome.events, rolls: played.rolls };
}

async function confirm(campaign: Campaign, turn: number, { dryRun, json }: Options): Promise<void> {
  const resolved = resolvedTurn(campaign, turn);
  if (turn + 1 === campaign.newest) stopAtEditedLatest(campaign);
  if (!dryRun) {
    safeguard(campaign);
    commit(campaign.dir, { command: 'resolve', turn }, await restoreSteps(campaign, resolved));
  }
  if (json) return printJson(resolvedJson(resolved));
  const { title, blocks } = dryRun ? turnReport(resolved) : turnSummary(resolved);
  const same = paragraph(`Turn ${turn} is resolved, and its inputs give the same result.`);
  return printDocument({ title, blocks: [...blocks, same] });
}

function reportFilesToFetch(fetch: string, json?: boolean): void {
  process.exitCode = EXIT.waiting;
  if (json) printJson({ status: 'waiting', requests: [], events: [], fetch });
  else printBlocks(paragraph(fetch));
}

async function resolveTurn(campaign: Campaign, turn: number, { dryRun, json }: Options): Promise<void> {
  if (turn >= campaign.first && turn < campaign.newest) return confirm(campaign, turn, { dryRun, json });
  if (turn > campaign.first) checkResolvedTurns(campaign);
  const read = campaign.readTurn(turn);
  const fetch = read.missing.length > 0 && filesToFetch(campaign);
  if (fetch) return reportFilesToFetch(fetch, json);
  checkHistory(campaign);
  const attempt = attemptTurn(campaign, read);
  const steps = await stepsOf(campaign, attempt);
  if (!dryRun) safeguard(campaign);
  notify(keptOffers(campaign));
  if (attempt.status === 'lacks-orders') return reportLackingOrders(campaign, turn, attempt.requests, json);

  if (!dryRun) notifySetAside(campaign, commit(campaign.dir, { command: 'resolve', turn }, steps));
  if (attempt.status === 'waiting') process.exitCode = EXIT.waiting;
  if (json && attempt.status === 'resolved') return printJson(resolvedJson(attempt.turn));
  if (json && attempt.status === 'waiting') {
    return printJson({
      status: 'waiting',
      requests: attempt.requests.map(withLines),
      events: attempt.turn.played.outcome.events,
    });
  }
  const { title, blocks } = dryRun ? turnReport(attempt.turn) : turnSummary(attempt.turn);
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
    .option('--dry-run', 'show the full report, for proofreading, and write nothing')
    .option('--json', 'print the next state and the events as one JSON document')
    .addHelpText('after', examples('resolve turn-05', 'resolve campaigns/altar-valley/turn-05 --dry-run'))
    .action(run);
}
