import type { System } from '../../core/system';
import { formats } from '../../generated/coin2';
import { rulings } from '../../generated/coin2-rulings';
import { carryOver } from './files/carry-over';
import { readSetup } from './files/setup';
import { completeStart, readState, spellOut, unitsOutOfPlay, writeState } from './files/state';
import { defaultFields, defaultOrders, lastingEntries, readUmpire } from './files/umpire';
import { book } from './orders/book';
import { preview, resolve } from './resolve';
import { namedCounts } from './rules/irregulars';
import { DEFAULT_RULES, SIDES, sideName } from './rules/values';
import type { Coin2 } from './types';
import { battlesAhead } from './views/battles-ahead';
import { board } from './views/board';
import { chronicle, steps, subjects } from './views/chronicle';
import { announcements, forces, lesson } from './views/guide';
import { papers } from './views/papers';
import { measures, position } from './views/position';
import { receipt } from './views/receipt';
import { report } from './views/report';
import { fieldNames } from './views/words';

export const coin2: System<Coin2> = {
  id: 'coin2',
  title: 'Operation Coin 2',
  sides: SIDES,
  sideName,
  files: {
    formats,
    readSetup,
    completeStart,
    unitsOutOfPlay,
    readState,
    writeState,
    spellOut,
    carryOver,
    defaultOrders,
    defaultFields,
    lastingEntries,
    overridingAnswers: { red: [['redeploy', 'red']], orange: [['redeploy', 'orange'], ['commit']] },
    readUmpire,
  },
  orders: book,
  resolve,
  preview,
  battlesAhead,
  views: {
    report,
    papers,
    position,
    forces,
    announcements,
    receipt,
    chronicle,
    subjects,
    fieldNames,
    measures,
    board,
    steps,
    lesson,
  },
  rulings,
  usualRules: { ...DEFAULT_RULES, strengths: namedCounts(DEFAULT_RULES.strengths), matrices: {} },
  upgrade: {
    formerDefaults: {},
    reopened: { battles: 'manual' },
    fixes: { 1: async () => (await import('./fixes')).fixes },
  },
  odds: async () => (await import('./odds')).questions,
  editing: async () => (await import('./editing')).editing,
  lab: async () => (await import('./bots/lab')).lab,
};
