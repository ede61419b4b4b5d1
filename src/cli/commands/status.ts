import type { Command } from 'commander';
import { isSealed, readSeal, Sealer } from '../../campaign/dice/sealing';
import type { Campaign } from '../../campaign/folder/campaign';
import { hasBeenRun } from '../../campaign/history/frozen';
import { attemptTurn, checkFoundation } from '../../campaign/history/resolve';
import { code, codeBlock, list, paragraph, type Text } from '../../core/document';
import type { Request } from '../../core/requests';
import { linesToFillIn, withLines } from '../../engine/forms';
import { campaignName, whoOwes } from '../../engine/report';
import { requestsForOrders } from '../../engine/turn';
import { ProblemList } from '../../input/problem-list';
import { campaignAndTurn, examples, turnArgument } from '../arguments';
import { printDocument, printJson } from '../terminal';
import { strayOrders } from '../waiting';

type OrdersStatus = 'in' | 'missing' | 'defaulted' | 'faulty';

const ORDERS: Readonly<Record<OrdersStatus, string>> = {
  in: 'orders are in.',
  missing: 'orders are owed.',
  defaulted: 'recorded as defaulted.',
  faulty: 'orders are in, but cannot be read.',
};

function ordersStatus(campaign: Campaign, side: string): OrdersStatus {
  const read = new ProblemList().attempt(() => campaign.readTurn(campaign.newest, [side]));
  if (!read) return campaign.has(campaign.newest, side) ? 'faulty' : 'defaulted';
  if (read.missing.length > 0) return 'missing';
  return read.orderFiles[side] ? 'in' : 'defaulted';
}

function diceLine(campaign: Campaign): Text {
  if (!isSealed(campaign, campaign.newest)) return 'The dice are open.';
  const seal = readSeal(campaign, campaign.newest);
  if (!seal) return ['The dice are not sealed yet: run ', code('coin seal'), ' before orders are due.'];
  const isHeld = new Sealer(campaign.dir).opens(seal);
  return ['The dice are sealed under ', code(seal.hash), isHeld ? '.' : '; the secret is not here.'];
}

/** Only a frozen turn is run: before that, even the news of a battle would tell of the orders. */
function owed(campaign: Campaign, isFrozen: boolean): { requests: readonly Request[]; faulty?: boolean } {
  const found = new ProblemList().attempt(() => {
    const read = campaign.readTurn(campaign.newest);
    if (!isFrozen) return { requests: requestsForOrders(read) };
    const attempt = attemptTurn(campaign, read);
    return { requests: attempt.status === 'resolved' ? [] : attempt.requests };
  });
  return found ?? { requests: [], faulty: true };
}

function run(campaign: Campaign, json: boolean): void {
  const { system, newest: turn } = campaign;
  checkFoundation(campaign);
  const { edition, position } = campaign.opening(turn);
  const name = campaignName(system, edition);
  const { result } = position.file;
  if (result) {
    const verdict = result.winner === 'draw' ? 'It is a draw' : `${system.sideName(result.winner)} won`;
    const blocks = [paragraph(`It ended in turn ${turn - 1}. ${verdict} (${result.reason}).`)];
    if (json) printJson({ turn, status: 'over', result });
    else printDocument({ title: `${name}: over`, blocks });
    return;
  }
  const orders = Object.fromEntries(system.sides.map((side) => [side, ordersStatus(campaign, side)]));
  const frozen = hasBeenRun(campaign, turn);
  const { requests, faulty } = owed(campaign, frozen);
  const status = faulty ? 'faulty' : requests.length > 0 ? 'waiting' : 'ready';
  const folder = turnArgument(campaign, turn);
  const missing = system.sides.filter((side) => orders[side] === 'missing');
  const [late] = missing;
  const next = faulty
    ? `coin check ${folder}`
    : late
      ? `coin orders ${folder} --side ${late}`
      : `coin resolve ${folder}`;
  if (json) {
    printJson({ turn, status, frozen, orders, requests: requests.map(withLines), next });
    return;
  }
  const midTurn = frozen ? requests : [];
  const lines: Text[] = [
    ...system.sides.map((side) => `${system.sideName(side)}: ${ORDERS[orders[side]]}`),
    ...strayOrders(campaign, turn, missing),
    diceLine(campaign),
    ...(frozen ? ['The turn has begun, and its orders are frozen.'] : []),
    ...midTurn.map((request) => whoOwes(system, request)),
    ...(faulty ? ['Something in the turn must be mended first.'] : []),
  ];
  const fillIn =
    midTurn.length > 0 ? [paragraph('Fill in, in ', code('umpire.yaml'), ':'), codeBlock(linesToFillIn(midTurn))] : [];
  const hint =
    late && !faulty ? `, for a template. Save the orders as ${campaign.shown(campaign.path(turn, late))}.` : '';
  printDocument({
    title: `${name}: turn ${turn} is open`,
    blocks: [list(lines), ...fillIn, paragraph('Next: ', code(next), hint)],
  });
}

export function define(command: Command): void {
  command
    .description('show the open turn, who owes what, and what to type next')
    .argument('[dir]', "the campaign's folder (default: the one you are in)")
    .option('--json', 'print one JSON document')
    .addHelpText('after', examples('status', 'status campaigns/altar-valley'))
    .action(async (dir: string | undefined, { json }: { json?: boolean }) => {
      run((await campaignAndTurn(dir)).campaign, json ?? false);
    });
}
