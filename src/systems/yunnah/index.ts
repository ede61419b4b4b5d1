import type { System } from '../../core/system';
import { formats } from '../../generated/yunnah';
import { rulings } from '../../generated/yunnah-rulings';
import { carryOver } from './files/carry-over';
import { readSetup } from './files/setup';
import { completeStart, readState, unitsOutOfPlay, writeState } from './files/state';
import { readUmpire } from './files/umpire';
import { book, defaultOrders } from './orders/book';
import { secretPosts } from './orders/deploy';
import { preview, resolve } from './resolve';
import { DEFAULT_RULES, SIDES } from './rules/values';
import type { Yunnah } from './types';
import { forces, lesson } from './views/guide';
import { papers } from './views/papers';
import { measures, position } from './views/position';
import { receipt } from './views/receipt';
import { report } from './views/report';
import { chronicle, subjects } from './views/tell';
import { fieldNames, sideName } from './views/words';

export const yunnah: System<Yunnah> = {
  id: 'yunnah',
  title: 'The Yunnah Campaign',
  sides: SIDES,
  sideName,
  files: {
    formats,
    readSetup,
    completeStart,
    unitsOutOfPlay,
    readState,
    writeState,
    carryOver,
    defaultOrders,
    readUmpire,
    overridingAnswers: { rebels: [['strikes', 'strike-1']] },
  },
  orders: book,
  resolve,
  preview,
  secrecy: secretPosts,
  rulings,
  usualRules: DEFAULT_RULES,
  upgrade: {
    formerDefaults: {
      1: { 'rules.standing-deployment': false, 'rules.ask-artillery': false },
      2: { 'rules.secret-posts': false },
    },
    fixes: { 1: async () => (await import('./fixes')).fixes },
  },
  views: { report, papers, position, forces, lesson, receipt, chronicle, subjects, fieldNames, measures },
  odds: async () => (await import('./odds')).questions,
};
