import type { Campaign } from '../campaign/campaign';
import { linesToFillIn, whoOwes } from '../campaign/turn-report';
import { code, codeBlock, list, paragraph } from '../core/document';
import type { Request } from '../core/turn';
import { EXIT, printBlocks, printJson } from './terminal';

export function reportLackingOrders(campaign: Campaign, turn: number, requests: Request[], json?: boolean): void {
  process.exitCode = EXIT.waiting;
  if (json) {
    printJson({ status: 'waiting', requests, events: [] });
    return;
  }
  printBlocks(
    paragraph(`Turn ${turn} is waiting.`),
    list(requests.map((request) => whoOwes(campaign.system, request))),
    paragraph('To go on without them, put this in ', code(campaign.shown(campaign.path(turn, 'umpire'))), ':'),
    codeBlock(linesToFillIn(requests)),
  );
}
