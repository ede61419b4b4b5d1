import type { System } from '../../core/system';
import { rulings } from '../../generated/coin2-rulings';
import { files } from './files';
import { book } from './orders/book';
import { resolve } from './resolve';
import { SIDES, sideName } from './rules/setup';
import type { Coin2 } from './types';
import { upgrade } from './upgrade';
import { board } from './views/board';
import { papers } from './views/briefing';
import { chronicle, subjects } from './views/chronicle';
import { fieldNames } from './views/fields';
import { forces } from './views/forces';
import { lesson } from './views/lesson';
import { measures, position } from './views/position';
import { receipt } from './views/receipt';
import { report } from './views/report';
import { steps } from './views/steps';

export const coin2: System<Coin2> = {
  id: 'coin2',
  title: 'Operation Coin 2',
  sides: SIDES,
  sideName,
  files,
  orders: book,
  resolve,
  views: { report, papers, position, forces, receipt, chronicle, subjects, fieldNames, measures, board, steps, lesson },
  rulings,
  upgrade,
  odds: async () => (await import('./odds')).questions,
  editing: async () => (await import('./editing')).editing,
  lab: async () => (await import('./bots/lab')).lab,
};
