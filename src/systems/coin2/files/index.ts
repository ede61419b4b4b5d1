import { readOrders } from '../../../core/orders/read';
import type { Files } from '../../../core/system';
import { campaignFormat, orangeFormat, redFormat, stateFormat, umpireFormat } from '../../../generated/coin2';
import { book } from '../orders/book';
import type { Coin2 } from '../types';
import { carryOver } from './carry-over';
import { Lookup } from './lookup';
import { readSetup } from './setup';
import { readState, writeState } from './state';
import { readUmpire } from './umpire';

const NO_ACTIVATE =
  'RED still has upkeep to pay, and no default is fair to both sides. Add "activate: active" (those ACTIVE now), "all", "none" or a list of MUs.';

export const files: Files<Coin2> = {
  formats: {
    campaign: campaignFormat,
    state: stateFormat,
    orders: { red: redFormat, orange: orangeFormat },
    umpire: umpireFormat,
  },
  readSetup,
  readState,
  writeState,
  carryOver,

  defaultFields: {
    red: [
      {
        type: 'text',
        path: ['activate'],
        label: 'the MUs that RED pays for: active (those ACTIVE now), all, none, or their ids',
        suggested: 'active',
      },
    ],
  },
  defaultOrders(position, side, umpire, problems) {
    const activate = side === 'red' ? umpire.defaulted?.red?.activate : undefined;
    if (side === 'red' && !activate) problems.add(['defaulted', side], NO_ACTIVATE);
    return readOrders(
      book,
      position,
      side,
      { activate },
      { add: (path, message) => problems.add(['defaulted', side, ...path], message) },
    );
  },

  readUmpire: ({ setup }, file, problems) => readUmpire(new Lookup(setup, problems), file),
};
