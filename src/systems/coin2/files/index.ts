import type { Files } from '../../../core/system';
import {
  campaignFormat,
  type OrangeFile,
  orangeFormat,
  type RedFile,
  redFormat,
  stateFormat,
  umpireFormat,
} from '../../../generated/coin2';
import type { Coin2 } from '../types';
import { carryOver } from './carry-over';
import { Lookup } from './lookup';
import { readOrangeOrders } from './orange-orders';
import { readActivate, readRedOrders } from './red-orders';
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

  readOrders({ setup }, side, file, problems) {
    const lookup = new Lookup(setup, problems);
    return side === 'red' ? readRedOrders(lookup, file as RedFile) : readOrangeOrders(lookup, file as OrangeFile);
  },

  defaultChoices: { red: 'activate: active' },
  defaultOrders({ setup }, side, umpire, problems) {
    if (side === 'orange') return { operations: [] };
    const at = ['defaulted', 'red'];
    const names = umpire.defaulted?.red?.activate;
    if (!names) problems.add(at, NO_ACTIVATE);
    return { operations: [], activate: readActivate(new Lookup(setup, problems), names ?? [], [...at, 'activate']) };
  },

  readUmpire: ({ setup }, file, problems) => readUmpire(new Lookup(setup, problems), file),
};
