import type { Campaign } from '../campaign/folder/campaign';
import { uneditedTemplates } from '../campaign/folder/inputs';
import { code, list, paragraph } from '../core/document';
import { problemLine } from '../core/problems';
import type { Request } from '../core/requests';
import { withLines } from '../engine/forms';
import { whoOwes } from '../engine/report';
import { UNEDITED } from '../input/orders';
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
    ...sides.flatMap((side) => campaign.strays(turn, side)),
    ...uneditedTemplates(campaign, turn, sides),
  ];
  // A side's file is there although its orders are missing only if it is a template.
  const templates = requests
    .filter(({ who }) => campaign.has(turn, who))
    .map(({ who }) => problemLine({ file: campaign.shown(campaign.path(turn, who)), message: UNEDITED }));
  printBlocks(
    paragraph(`Turn ${turn} is waiting.`),
    list([
      ...requests.map((request) => whoOwes(campaign.system, request)),
      ...templates,
      ...passedOver.map(problemLine),
    ]),
    paragraph(code('coin take'), ' reads orders when they come. To go on without them, run ', code('coin answer'), '.'),
  );
}
