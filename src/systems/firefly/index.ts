import type { System } from '../../core/system';
import { campaignFormat, coalitionFormat, insurgentsFormat, stateFormat, umpireFormat } from '../../generated/firefly';
import { SIDES } from './events';
import { carryOver } from './files/carry-over';
import { readOrders } from './files/orders';
import { readSetup } from './files/setup';
import { readState, writeState } from './files/state';
import { readResults } from './files/umpire';
import type { Firefly } from './model';
import { resolve } from './resolve';
import { board } from './views/board';
import { papers } from './views/briefing';
import { chronicle, fieldName, measures, subjects } from './views/history';
import { position } from './views/position';
import { receipt } from './views/receipt';
import { report } from './views/report';
import { template } from './views/template';

export const firefly: System<Firefly> = {
  id: 'firefly',
  title: 'Operation Firefly',
  sides: SIDES,
  sideName: (side) => (side === 'coalition' ? 'Coalition HQ' : 'Insurgent HQ'),
  files: {
    formats: {
      campaign: campaignFormat,
      state: stateFormat,
      orders: { coalition: coalitionFormat, insurgents: insurgentsFormat },
      umpire: umpireFormat,
    },
    readSetup,
    readState,
    writeState,
    carryOver,
    readOrders,
    defaultOrders: (now, side, _umpire, problems) => readOrders(now, side, { turn: now.state.turn }, problems),
    readUmpire: ({ setup }, file, problems) => readResults(setup, file, problems),
  },
  resolve,
  views: { report, papers, position, template, receipt, chronicle, subjects, fieldName, measures, board },
  odds: async () => (await import('./odds')).questions,
};
