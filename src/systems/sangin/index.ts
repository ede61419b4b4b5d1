import type { System } from '../../core/system';
import { blueFormat, campaignFormat, redFormat, stateFormat, umpireFormat } from '../../generated/sangin';
import { carryOver } from './files/carry-over';
import { NO_ORDERS, readOrders } from './files/orders';
import { readSetup } from './files/setup';
import { readState, writeState } from './files/state';
import { readUmpire } from './files/umpire';
import { resolve } from './resolve';
import type { Sangin } from './sangin';
import { SIDES } from './tables';
import { chronicle } from './views/chronicle';
import { receipt, template } from './views/orders';
import { describePosition, fieldName, measures } from './views/position';
import { report } from './views/report';
import { sideName } from './views/words';

export const sangin: System<Sangin> = {
  id: 'sangin',
  title: 'Sangin V2 overhaul',
  sides: SIDES,
  sideName,
  files: {
    formats: {
      campaign: campaignFormat,
      state: stateFormat,
      orders: { blue: blueFormat, red: redFormat },
      umpire: umpireFormat,
    },
    readSetup,
    readState,
    writeState,
    carryOver,
    readOrders,
    defaultOrders: () => NO_ORDERS,
    readUmpire,
  },
  resolve,
  views: {
    report,
    // Both forces see the whole table, and a request says all that the umpire must measure.
    papers: () => [],
    position: describePosition,
    template,
    receipt,
    chronicle,
    subjects: (setup) => setup.names.pieces,
    fieldName,
    measures,
  },
  odds: async () => (await import('./odds')).questions,
};
