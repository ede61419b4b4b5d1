import type { System } from '../../core/system';
import { formats } from '../../generated/firefly';
import { rulings } from '../../generated/firefly-rulings';
import { carryOver } from './files/carry-over';
import { readSetup } from './files/setup';
import { completeStart, readState, unitsOutOfPlay, writeState } from './files/state';
import { readUmpire } from './files/umpire';
import { book } from './orders/book';
import { preview, resolve } from './resolve';
import { DEFAULT_RULES, SIDES } from './rules/values';
import type { Firefly } from './types';
import { board } from './views/board';
import { forces, lesson } from './views/guide';
import { papers } from './views/papers';
import { measures, position } from './views/position';
import { receipt } from './views/receipt';
import { report } from './views/report';
import { chronicle, subjects } from './views/tell';
import { fieldNames } from './views/words';

export const firefly: System<Firefly> = {
  id: 'firefly',
  title: 'Operation Firefly',
  sides: SIDES,
  sideName: (side) => (side === 'coalition' ? 'Coalition HQ' : 'Insurgent HQ'),
  files: {
    formats,
    readSetup,
    completeStart,
    unitsOutOfPlay,
    readState,
    writeState,
    carryOver,
    defaultOrders: () => [],
    readUmpire,
  },
  orders: book,
  resolve,
  preview,
  rulings,
  usualRules: DEFAULT_RULES,
  upgrade: {
    formerDefaults: {
      1: { 'rules.away': 'no-contact', 'rules.arrivals-guard': true, 'rules.control-turns': 1 },
    },
    fixes: { 1: async () => (await import('./fixes')).fixes },
  },
  views: { report, papers, position, forces, lesson, receipt, chronicle, subjects, fieldNames, measures, board },
  odds: async () => (await import('./odds')).questions,
  editing: async () => (await import('./editing')).editing,
};
