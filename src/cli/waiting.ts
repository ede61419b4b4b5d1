import type { Campaign } from '../campaign/folder/campaign';
import { code, codeBlock, list, paragraph } from '../core/document';
import { problemLine } from '../core/problems';
import type { Request } from '../core/requests';
import { linesToFillIn, withLines } from '../engine/forms';
import { whoOwes } from '../engine/report';
import { EXIT, printBlocks, printJson } from './terminal';

/** Files that look like the orders that a turn lacks. */
export function strayOrders(campaign: Campaign, turn: number, sides: readonly string[]): string[] {
  return sides.flatMap((side) => campaign.stray(turn, side) ?? []).map(problemLine);
}

export function reportLackingOrders(
  campaign: Campaign,
  turn: number,
  requests: readonly Request[],
  json?: boolean,
): void {
  process.exitCode = EXIT.waiting;
  if (json) {
    printJson({ status: 'waiting', requests: requests.map(withLines), events: [] });
    return;
  }
  const sides = requests.map(({ who }) => who);
  printBlocks(
    paragraph(`Turn ${turn} is waiting.`),
    list([...requests.map((request) => whoOwes(campaign.system, request)), ...strayOrders(campaign, turn, sides)]),
    paragraph('To go on without them, put this in ', code(campaign.shown(campaign.path(turn, 'umpire'))), ':'),
    codeBlock(linesToFillIn(requests)),
  );
}
