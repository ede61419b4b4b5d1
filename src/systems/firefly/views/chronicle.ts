import { idsByName, type Names } from '../../../core/names';
import { range } from '../../../core/orders/terms';
import type { Entry } from '../../../core/system';
import { entryOf, idsUnder } from '../../../core/views';
import type { Event } from '../events';
import { cellId } from '../rules/forces';
import type { Setup } from '../types';
import { briefly } from './tell';

const NAMING = ['piece', 'squad', 'cell', 'area', 'to', 'through', 'pieces', 'squads', 'cells', 'id'];

export function chronicle(setup: Setup, events: readonly Event[]): Entry[] {
  return events.flatMap((event) =>
    entryOf(event, briefly(setup, event), event.type === 'supply' ? [] : idsUnder(NAMING, event)),
  );
}

export function subjects(setup: Setup): Names<string> {
  const cells = range(1, setup.rules['most-cells']).map((number) => ({ id: cellId(number) }));
  return idsByName('area, squad or cell', [...setup.areas, ...setup.profiles, ...cells]);
}
