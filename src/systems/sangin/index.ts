import type { System } from '../../core/system';
import { formats } from '../../generated/sangin';
import { rulings } from '../../generated/sangin-rulings';
import { carryOver } from './files/carry-over';
import { completeStart } from './files/measurements';
import { readSetup } from './files/setup';
import { readState, writeState } from './files/state';
import { readUmpire } from './files/umpire';
import { book } from './orders/book';
import { preview, resolve } from './resolve';
import { playsOnLive } from './rules/figures';
import { DEFAULT_RULES, SIDES } from './rules/values';
import type { Sangin } from './types';
import { chronicle, commentary } from './views/chronicle';
import { asSeenBy, forces, lesson } from './views/guide';
import { measures, position } from './views/position';
import { receipt } from './views/receipt';
import { report } from './views/report';
import { fieldNames, sideName } from './views/words';

export const sangin: System<Sangin> = {
  id: 'sangin',
  title: 'Sangin V2 overhaul',
  sides: SIDES,
  sideName,
  files: {
    formats,
    readSetup,
    completeStart,
    readState,
    writeState,
    carryOver,
    defaultOrders: () => [],
    standingOrders: (now, side) => (playsOnLive(now, side) ? [{ kind: 'live' }] : undefined),
    readUmpire,
  },
  orders: book,
  resolve,
  preview,
  views: {
    report,
    // Both forces see the whole table, and a request says all that the umpire must measure.
    papers: () => [],
    position,
    forces,
    asSeenBy,
    lesson,
    receipt,
    chronicle,
    commentary,
    subjects: (setup) => setup.names.pieces,
    fieldNames,
    measures,
  },
  rulings,
  usualRules: DEFAULT_RULES,
  upgrade: {
    formerDefaults: {
      1: { 'rules.witnesses': 'friends', 'rules.bystanders': 'as-listed' },
      2: { 'rules.stay-live': false },
    },
    fixes: { 1: async () => (await import('./fixes')).fixes },
  },
  odds: async () => (await import('./odds')).questions,
};
