import type { System } from '../../core/system';
import { campaignFormat, germanFormat, sovietFormat, stateFormat, umpireFormat } from '../../generated/konrad';
import { carryOver } from './files/carry-over';
import { readOrders } from './files/orders';
import { readSetup } from './files/setup';
import { readState, writeState } from './files/state';
import { readUmpire } from './files/umpire';
import { type Konrad, noOrders } from './model';
import { resolve, steps } from './resolve';
import { SIDES } from './rules';
import { board } from './views/board';
import { papers } from './views/briefing';
import { chronicle } from './views/chronicle';
import { receipt, template } from './views/orders';
import { fieldName, measures, position, subjects } from './views/position';
import { report } from './views/report';
import { sideName } from './views/words';

export const konrad: System<Konrad> = {
  id: 'konrad',
  title: 'Operation Konrad',
  sides: SIDES,
  sideName: (side) => `${sideName(side)} HQ`,
  files: {
    formats: {
      campaign: campaignFormat,
      state: stateFormat,
      orders: { german: germanFormat, soviet: sovietFormat },
      umpire: umpireFormat,
    },
    readSetup,
    readState,
    writeState,
    carryOver,
    readOrders,
    defaultOrders: noOrders,
    readUmpire,
  },
  resolve,
  views: { report, papers, position, template, receipt, chronicle, subjects, fieldName, measures, board, steps },
  odds: async () => (await import('./odds')).questions,
};
