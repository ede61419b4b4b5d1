import type { Campaign } from '../campaign/folder/campaign';
import { uneditedTemplates } from '../campaign/folder/inputs';
import { code, list, paragraph } from '../core/document';
import { problemLine } from '../core/problems';
import type { Request } from '../core/requests';
import { whoOwes } from '../engine/report';
import { withLines } from '../engine/request-text';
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
  const sides = requests.map(({ who }) => who);
  const passedOver = [
    ...sides.flatMap((side) => campaign.misnamedFiles(turn, side)),
    ...uneditedTemplates(campaign, turn, sides),
  ];
  printBlocks(
    paragraph(`Turn ${turn} is waiting.`),
    list([...requests.map((request) => whoOwes(campaign.system, request)), ...passedOver.map(problemLine)]),
    paragraph(code('coin take'), ' reads orders when they come. To go on without them, run ', code('coin answer'), '.'),
  );
}
