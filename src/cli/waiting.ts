import type { Campaign } from '../campaign/folder/campaign';
import { code, codeBlock, list, paragraph } from '../core/document';
import { problemLine } from '../core/problems';
import type { Request } from '../core/requests';
import { linesToFillIn, withLines } from '../engine/forms';
import { whoOwes } from '../engine/report';
import { EXIT, printBlocks, printJson } from './terminal';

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
  const strays = requests.flatMap(({ who }) => campaign.strays(turn, who)).map(problemLine);
  printBlocks(
    paragraph(`Turn ${turn} is waiting.`),
    list([...requests.map((request) => whoOwes(campaign.system, request)), ...strays]),
    paragraph(
      code('coin take'),
      ' reads orders when they come. To go on without them, run ',
      code('coin answer'),
      ' or put this in ',
      code(campaign.shown(campaign.path(turn, 'umpire'))),
      ':',
    ),
    codeBlock(linesToFillIn(requests)),
  );
}
