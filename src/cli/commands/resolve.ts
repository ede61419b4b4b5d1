import type { Command } from 'commander';
import { Campaign } from '../../campaign/folder/campaign';
import { findTurn } from '../../campaign/folder/find';
import { runTurn, type TurnRun } from '../../campaign/history/run-turn';
import { type Block, code, list, paragraph, type Text } from '../../core/document';
import { turnReport, turnSummary } from '../../engine/report';
import { withLines } from '../../engine/request-text';
import { examples, TURN } from '../arguments';
import { notify, notifyReplaced } from '../notices';
import { advice, EXIT, printBlocks, printDocument, printJson } from '../terminal';
import { reportLackingOrders } from '../waiting';

interface Options {
  dryRun?: boolean;
  json?: boolean;
}

/** The written files that a coordinator has to pass on or look at. */
const WORTH_NAMING = /(\.md|state\.yaml|\.svg)$/;

function writtenBlocks(campaign: Campaign, paths: readonly string[]): Block[] {
  const named = paths.filter((path) => WORTH_NAMING.test(path));
  const line = (path: string): Text => [
    code(campaign.display(path)),
    path.includes('/private-') ? ' (secret: not for the forum)' : '',
  ];
  return advice(
    paragraph('Written:'),
    list(named.map(line)),
    paragraph('Next: ', code('coin post'), ' writes what is to be sent.'),
  );
}

function jsonOf(end: Exclude<TurnRun['end'], { status: 'lacks-orders' }>): object {
  if (end.status === 'lacks-files') return { status: 'waiting', requests: [], events: [], fetch: end.fetch };
  const { next, outcome, rolls } = end.turn.played;
  if (end.status === 'waiting')
    return { status: 'waiting', requests: end.requests.map(withLines), events: outcome.events };
  return { status: 'resolved', state: next?.file, events: outcome.events, rolls };
}

function dryRunBlock({ turn, sealer }: Extract<TurnRun['end'], { status: 'waiting' | 'resolved' }>): Block {
  const isUnsealed = turn.dice.seal && sealer.steps.length > 0;
  const warning = isUnsealed ? ' The dice are not sealed yet, so the real rolls will differ.' : '';
  return paragraph(`A dry run: nothing was written.${warning}`);
}

async function resolveTurn(campaign: Campaign, turn: number, { dryRun, json }: Options): Promise<void> {
  const { end, written, setAside, notices } = await runTurn(campaign, turn, dryRun);
  notify(notices);
  notifyReplaced(campaign, setAside);
  if (end.status === 'lacks-orders') return reportLackingOrders(campaign, turn, end.requests, json);
  if (end.status === 'waiting' || end.status === 'lacks-files') process.exitCode = EXIT.waiting;
  if (json) return printJson(jsonOf(end));
  if (end.status === 'lacks-files') return printBlocks(paragraph(end.fetch));
  const { title, blocks } = dryRun ? turnReport(end.turn) : turnSummary(end.turn);
  const print = (...ending: Block[]): void => printDocument({ title, blocks: [...blocks, ...ending] });
  if (end.status === 'confirmed')
    return print(paragraph(`Turn ${turn} is resolved, and its inputs give the same result.`));
  return dryRun ? print(dryRunBlock(end)) : print(...writtenBlocks(campaign, written));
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
    .description('play a turn, and write the next state, the report and the map')
    .argument('[turn]', TURN)
    .option('--dry-run', 'show the full report, for proofreading, and write nothing')
    .option('--json', 'print the next state and the events as one JSON document')
    .addHelpText('after', examples('resolve turn-05', 'resolve campaigns/altar-valley/turn-05 --dry-run'))
    .action(run);
}
