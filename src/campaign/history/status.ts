import { problemLine } from '../../core/problems';
import type { Request } from '../../core/requests';
import { requestsForOrders } from '../../engine/turn';
import { ProblemList } from '../../input/problem-list';
import { isSealed, readSeal, Sealer, undoneElsewhere } from '../dice/sealing';
import type { Campaign } from '../folder/campaign';
import { withheldNotice } from '../folder/hidden';
import { recoveryHints, uneditedTemplates } from '../folder/inputs';
import { filesToFetch, recoveredSecrets } from './check';
import { formerResults } from './former-results';
import { hasBeenRun } from './frozen';
import { hasStaleAnswers } from './git-changes';
import { attemptTurn, validateTurn } from './resolve';
import { keepEarlierCommand, ordersOwed, untakenMessages } from './untaken';

/** Orders are `unneeded` if the side has standing orders or the other has surrendered, and `held` after a later message was not taken. */
export type OrdersStatus = 'in' | 'held' | 'missing' | 'unneeded' | 'defaulted' | 'faulty';

export type DiceStatus =
  | { is: 'open' | 'unsealed' | 'moved' }
  | { is: 'sealed' | 'revealed' | 'spent' | 'reopened' | 'secret-elsewhere'; hash: string };

/** Whether git has changed the turn, so that nothing can go on before `coin seal`. */
export function needsSeal({ is }: DiceStatus): boolean {
  return is === 'spent' || is === 'reopened' || is === 'moved';
}

/** How far the open turn has come. */
export interface TurnStatus {
  status: 'ready' | 'waiting' | 'faulty';
  frozen: boolean;
  orders: Record<string, OrdersStatus>;
  /** By side: the players who owe orders, where a side has several. */
  playersOwing: Partial<Record<string, readonly string[]>>;
  requests: readonly Request[];
  dice: DiceStatus;
  /** In a clone of a waiting turn, what must be fetched. */
  fetch?: string;
  /** Sentences about files that are passed over, and about private copies of inputs. */
  remarks: string[];
}

function ordersStatus(campaign: Campaign, side: string): OrdersStatus {
  if (untakenMessages(campaign).some((message) => message.side === side)) return 'held';
  const read = new ProblemList().attempt(() => campaign.readTurn(campaign.newest, [side]));
  if (read && requestsForOrders(read).length > 0) return 'missing';
  if (read?.orderFiles[side]) return 'in';
  if (read) return read.umpire.file.defaulted?.[side] ? 'defaulted' : 'unneeded';
  if (campaign.has(campaign.newest, side)) return 'faulty';
  const umpire = new ProblemList().attempt(() =>
    campaign.file(campaign.newest, 'umpire')?.read(campaign.system.files.formats.umpire),
  );
  return umpire?.defaulted?.[side] ? 'defaulted' : 'missing';
}

function diceStatus(campaign: Campaign): DiceStatus {
  if (hasStaleAnswers(campaign)) return { is: 'moved' };
  if (!isSealed(campaign, campaign.newest)) return { is: 'open' };
  const seal = readSeal(campaign, campaign.newest);
  if (!seal) return { is: 'unsealed' };
  if (seal.seed) return { is: 'revealed', hash: seal.hash };
  const sealer = new Sealer(campaign.dir);
  if (!sealer.opens(seal)) return { is: 'secret-elsewhere', hash: seal.hash };
  if (sealer.isSpent(campaign, seal)) return { is: 'spent', hash: seal.hash };
  return { is: undoneElsewhere(campaign) ? 'reopened' : 'sealed', hash: seal.hash };
}

/**
 * The open requests. Of a turn that is not frozen, only that it can be played is told, since even news of a battle
 * would leak the orders.
 */
function owed(campaign: Campaign, isFrozen: boolean): readonly Request[] {
  const read = campaign.readTurn(campaign.newest);
  if (!isFrozen) {
    const orders = ordersOwed(campaign, read);
    if (orders.length === 0) validateTurn(campaign, read);
    return orders;
  }
  const attempt = attemptTurn(campaign, read);
  return attempt.status === 'resolved' ? [] : attempt.requests;
}

/** With `alsoChanged`, the remarks name the order files that have an earlier version. */
export function turnStatus(campaign: Campaign, alsoChanged = true): TurnStatus {
  const turn = campaign.newest;
  const orders = Object.fromEntries(campaign.system.sides.map((side) => [side, ordersStatus(campaign, side)]));
  const fetch = filesToFetch(campaign);
  const frozen = fetch !== undefined || hasBeenRun(campaign, turn);
  const requests = fetch ? [] : new ProblemList().attempt(() => owed(campaign, frozen));
  const strays = campaign.inputs.flatMap((stem) => campaign.misnamedFiles(turn, stem));
  const missing = campaign.system.sides.filter((side) => orders[side] === 'missing');
  if (!fetch && requests?.length === 0) for (const side of missing) orders[side] = 'unneeded';
  const withheld = withheldNotice(campaign);
  const isWaiting = fetch || (requests && requests.length > 0);
  return {
    status: isWaiting ? 'waiting' : requests && strays.length === 0 ? 'ready' : 'faulty',
    frozen,
    orders,
    playersOwing: Object.fromEntries(
      ((!frozen && requests) || []).flatMap(({ who, players }) => (players ? [[who, players]] : [])),
    ),
    requests: requests ?? [],
    dice: diceStatus(campaign),
    fetch,
    remarks: [
      ...untakenMessages(campaign).map(
        ({ copy, ...sender }) =>
          `The message that was not taken is kept as ${campaign.display(copy)}. If nothing is to change after all, run \`${keepEarlierCommand(sender)}\`.`,
      ),
      ...[...strays, ...uneditedTemplates(campaign, turn, missing)].map(problemLine),
      ...(frozen && requests ? formerResults(campaign, requests) : []).map(
        ({ request }) =>
          `What was entered before for ${request.what} still fits. To enter it again, run \`coin answer --reuse\`.`,
      ),
      ...recoveryHints(campaign, alsoChanged),
      ...(withheld && recoveredSecrets(campaign).length === 0 ? [withheld] : []),
    ],
  };
}
