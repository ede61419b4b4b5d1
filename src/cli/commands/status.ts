import type { Command } from 'commander';
import { REOPENED_ELSEWHERE, SPENT } from '../../campaign/dice/sealing';
import type { Campaign } from '../../campaign/folder/campaign';
import { ignoredUserFiles } from '../../campaign/folder/ignore';
import { checkResolvedTurns } from '../../campaign/history/check';
import { MOVED } from '../../campaign/history/git-changes';
import {
  type DiceStatus,
  needsSeal,
  type OrdersStatus,
  type TurnStatus,
  turnStatus,
} from '../../campaign/history/status';
import { untakenMessages } from '../../campaign/history/untaken';
import { type Block, code, list, paragraph, type Text } from '../../core/document';
import type { Result } from '../../core/files';
import { capitalised, listed } from '../../core/words';
import { campaignName, whoOwes } from '../../engine/report';
import { withLines } from '../../engine/request-text';
import { campaignAndTurn, commandLine, examples, turnArgument } from '../arguments';
import { restoreAndNotify } from '../notices';
import { printDocument, printJson } from '../terminal';

const MOST_NAMED = 12;

const ORDERS: Readonly<Record<OrdersStatus, string>> = {
  in: 'orders are in.',
  held: 'a later message was not taken, so the turn waits for new orders.',
  missing: 'orders are owed.',
  unneeded: 'no orders are needed.',
  defaulted: 'recorded as defaulted.',
  faulty: 'orders are in, but cannot be read.',
};

export function ordersLines({ system }: Campaign, { orders, playersOwing, fetch }: TurnStatus): string[] {
  if (fetch) return [fetch];
  return system.sides.map((side) => {
    const owing = playersOwing[side] && `orders are owed by ${listed(playersOwing[side])}.`;
    const lines = owing && orders[side] === 'missing' ? [owing] : [ORDERS[orders[side]], owing && capitalised(owing)];
    return `${system.sideName(side)}: ${lines.filter(Boolean).join(' ')}`;
  });
}

export function endingText({ system, newest }: Campaign, { winner, reason }: Result): string {
  const verdict = winner === 'draw' ? 'It is a draw' : `${system.sideName(winner)} won`;
  return `It ended in turn ${newest - 1}. ${verdict} (${reason}).`;
}

function diceLine(dice: DiceStatus): Text {
  if (dice.is === 'spent') return SPENT;
  if (dice.is === 'reopened') return REOPENED_ELSEWHERE;
  if (dice.is === 'moved') return MOVED;
  if (dice.is === 'revealed') return "This turn's seed is already public, so its orders must stay as they were.";
  if ('hash' in dice) {
    return ['The dice are sealed under ', code(dice.hash), dice.is === 'sealed' ? '.' : '; the secret is not here.'];
  }
  if (dice.is === 'open') return 'The dice are open.';
  return ['The dice are not sealed yet: run ', code('coin seal'), ' before orders are due.'];
}

/** The command to type next, and the rest of the sentence that says why. */
function nextStep(campaign: Campaign, { status, orders, playersOwing, dice, fetch }: TurnStatus): [string, string] {
  const folder = turnArgument(campaign, campaign.newest);
  const late = Object.keys(orders).find((side) => ['missing', 'held'].includes(orders[side]));
  if (needsSeal(dice)) return [`coin seal ${folder}`, ''];
  // Orders can be taken without the secret, but no turn can be played.
  if (fetch || (dice.is === 'secret-elsewhere' && !late)) return [`coin handover ${folder} --from FILE`, ''];
  if (status === 'faulty') return [`coin check ${folder}`, ' says what must be mended first.'];
  const held = untakenMessages(campaign).find(({ side }) => side === late);
  const player = held ? held.player : late && playersOwing[late]?.[0];
  if (late)
    return [
      commandLine(`coin take ${folder}`, ['--side', late, ...(player ? ['--player', player] : [])]),
      ", followed by the name of the file that holds the commander's message.",
    ];
  return status === 'waiting' ? [`coin answer ${folder}`, ', when the answers come.'] : [`coin resolve ${folder}`, ''];
}

function keptOutBlocks(paths: readonly string[]): Block[] {
  if (paths.length === 0) return [];
  const more = paths.length > MOST_NAMED ? [`${paths.length - MOST_NAMED} more`] : [];
  const names = listed([...paths.slice(0, MOST_NAMED), ...more]);
  return [paragraph(`Kept out of git: ${names}. The end of .gitignore says how to publish a file of your own.`)];
}

function openTurnBlocks(campaign: Campaign, standing: TurnStatus): Block[] {
  const { system, newest } = campaign;
  const { dice, frozen, requests, remarks, fetch, status } = standing;
  const [command, why] = nextStep(campaign, standing);
  const lines = [
    ...ordersLines(campaign, standing),
    ...remarks,
    diceLine(dice),
    ...(frozen && !fetch ? ['The turn has begun, and its orders are frozen.'] : []),
    ...(frozen ? requests.map((request) => whoOwes(system, request)) : []),
  ];
  const post = paragraph(
    'If you have not sent it yet, ',
    code(`coin post ${turnArgument(campaign, newest)}`),
    ' writes what goes to whom now.',
  );
  const mayPost = status === 'waiting' && !fetch && !needsSeal(dice);
  return [list(lines), ...(mayPost ? [post] : []), paragraph('Next: ', code(command), why)];
}

function run(campaign: Campaign, json: boolean): void {
  const { system, newest: turn } = campaign;
  checkResolvedTurns(campaign);
  const { edition, position } = campaign.opening(turn);
  const name = campaignName(system, edition);
  const { result } = position.file;
  const standing = result ? undefined : turnStatus(campaign);
  restoreAndNotify(campaign);
  const keptOut = ignoredUserFiles(campaign);
  if (standing && json) {
    const { status, frozen, orders, playersOwing, requests, fetch, remarks } = standing;
    const [next] = nextStep(campaign, standing);
    printJson({
      turn,
      status,
      frozen,
      orders,
      ...(system.players && { playersOwing }),
      requests: requests.map(withLines),
      next,
      fetch,
      remarks,
      keptOut,
    });
  } else if (standing) {
    const blocks = openTurnBlocks(campaign, standing).toSpliced(1, 0, ...keptOutBlocks(keptOut));
    printDocument({ title: `${name}: turn ${turn} is open`, blocks });
  } else if (json) printJson({ turn, status: 'over', result, keptOut });
  else if (result) {
    const ending = paragraph(endingText(campaign, result));
    printDocument({ title: `${name}: over`, blocks: [ending, ...keptOutBlocks(keptOut)] });
  }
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
