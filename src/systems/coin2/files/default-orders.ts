import { readOrders } from '../../../core/orders/read';
import { below, type Problems } from '../../../core/problems';
import type { Files } from '../../../core/system';
import type { Position } from '../../../core/turn';
import type { UmpireFile } from '../../../generated/coin2';
import { book } from '../orders/book';
import type { Orders } from '../orders/types';
import type { Side } from '../rules/values';
import type { Coin2 } from '../types';

const NO_ACTIVATE =
  'RED still has upkeep to pay, and no default is fair to both sides. Add "activate: active" (those ACTIVE now), "all", "none" or a list of MUs.';

export const defaultFields: Files<Coin2>['defaultFields'] = {
  red: [
    {
      type: 'text',
      path: ['activate'],
      label: 'the MUs that RED pays for: active (those ACTIVE now), all, none, or their ids',
      suggested: 'active',
    },
  ],
};

export function defaultOrders(
  position: Position<Coin2>,
  side: Side,
  umpire: UmpireFile,
  problems: Problems,
): Orders[Side] {
  const activate = side === 'red' ? umpire.defaulted?.red?.activate : undefined;
  if (side === 'red' && !activate) problems.add(['defaulted', side], NO_ACTIVATE);
  return readOrders(book, position, side, { activate }, below(['defaulted', side], problems));
}
