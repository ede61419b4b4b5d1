import type { System } from '../../core/system';
import { campaignFormat, garrisonFormat, rebelsFormat, stateFormat, umpireFormat } from '../../generated/yunnah';
import { readSetup } from './files/campaign';
import { carryOver } from './files/carry-over';
import { defaultOrders, readOrders } from './files/orders';
import { readState, writeState } from './files/state';
import { readUmpire } from './files/umpire';
import { resolve } from './resolve';
import { SIDES } from './rules';
import type { Yunnah } from './types';
import { chronicle } from './views/narrate';
import { papers } from './views/papers';
import { fieldName, measures, showPosition, subjects } from './views/position';
import { receipt } from './views/receipt';
import { report } from './views/report';
import { template } from './views/template';
import { sideName } from './views/words';

export const yunnah: System<Yunnah> = {
  id: 'yunnah',
  title: 'The Yunnah Campaign',
  sides: SIDES,
  sideName,
  files: {
    formats: {
      campaign: campaignFormat,
      state: stateFormat,
      orders: { rebels: rebelsFormat, garrison: garrisonFormat },
      umpire: umpireFormat,
    },
    readSetup,
    readState,
    writeState,
    carryOver,
    readOrders,
    defaultOrders,
    readUmpire,
  },
  resolve,
  views: { report, papers, position: showPosition, template, receipt, chronicle, subjects, fieldName, measures },
  odds: async () => (await import('./odds')).questions,
};
