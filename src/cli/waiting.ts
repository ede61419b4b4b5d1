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
  const sides = requests.filter(({ fields }) => fields).map(({ who }) => who);
  const held = requests.filter(({ fields }) => !fields);
  const passedOver = [
    ...sides.flatMap((side) => campaign.misnamedFiles(turn, side)),
    ...uneditedTemplates(campaign, turn, sides),
  ];
  printBlocks(
    paragraph(`Turn ${turn} is waiting.`),
    list([...requests.map((request) => whoOwes(campaign.system, request)), ...passedOver.map(problemLine)]),
    paragraph(
      code('coin take'),
      ' reads orders when they come.',
      ...(sides.length > 0 ? [' To go on without them, run ', code('coin answer'), '.'] : []),
      ...held.flatMap(({ who }) => [
        ' To go on with the earlier ones, run ',
        code(`coin take --side ${who} --keep-earlier`),
        '.',
      ]),
    ),
  );
}
