import { unusedRolls } from '../../engine/dice-report';
import type { ReadTurn } from '../../engine/turn';
import { readSeal, Sealer } from '../dice/sealing';
import type { Campaign } from '../folder/campaign';
import { readFrozen, refuseChangedOrders } from './frozen';
import { resolvedTurn } from './replay';
import { attemptTurn } from './resolve';

/**
 * Some problems, such as a result that its battle cannot have, show only as the turn runs. So it is run, where its
 * dice are at hand. Returns the remarks on rolls that it did not use, and tells nothing else of the run.
 */
export function validateTurn(campaign: Campaign, read: ReadTurn): string[] {
  if (read.number < campaign.newest) return unusedRolls(resolvedTurn(campaign, read.number).played);
  const seal = readSeal(campaign, read.number);
  if (seal && !new Sealer(campaign.dir).opens(seal)) {
    refuseChangedOrders(campaign, read, readFrozen(campaign, read.number));
    return [];
  }
  const attempt = attemptTurn(campaign, read);
  return attempt.status === 'resolved' ? unusedRolls(attempt.turn.played) : [];
}
