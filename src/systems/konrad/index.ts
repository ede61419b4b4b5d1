import type { System } from '../../core/system';
import { formats } from '../../generated/konrad';
import { rulings } from '../../generated/konrad-rulings';
import { carryOver } from './files/carry-over';
import { readSetup } from './files/setup';
import { completeStart, readState, unitsOutOfPlay, writeState } from './files/state';
import { readUmpire } from './files/umpire';
import { book } from './orders/book';
import { players } from './orders/players';
import { preview, resolve } from './resolve';
import { DEFAULT_RULES, SIDES } from './rules/values';
import type { Konrad } from './types';
import { board } from './views/board';
import { chronicle, steps, subjects } from './views/chronicle';
import { forces, lesson } from './views/guide';
import { papers } from './views/papers';
import { measures, position } from './views/position';
import { receipt } from './views/receipt';
import { report } from './views/report';
import { fieldNames, sideName } from './views/words';

export const konrad: System<Konrad> = {
  id: 'konrad',
  title: 'Operation Konrad',
  sides: SIDES,
  sideName: (side) => `${sideName(side)} HQ`,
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
  players,
  resolve,
  preview,
  rulings,
  usualRules: DEFAULT_RULES,
  upgrade: {
    formerDefaults: {
      1: { 'rules.stand-in': false, 'rules.standing-enemy': true },
    },
    fixes: {},
  },
  views: { report, papers, position, forces, lesson, receipt, chronicle, subjects, fieldNames, measures, board, steps },
  odds: async () => (await import('./odds')).questions,
  editing: async () => (await import('./editing')).editing,
};
