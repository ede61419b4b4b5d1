import { idsByName, type Names } from '../../../core/names';
import { range } from '../../../core/orders/terms';
import type { Entry } from '../../../core/system';
import type { Event } from '../events';
import { cellId } from '../rules/forces';
import type { Setup } from '../types';
import { tell } from './tell';

export function chronicle(setup: Setup, events: readonly Event[]): Entry[] {
  return events.map((event) => {
    const { text, about, failed } = tell(setup, event);
    return { text, about, ...(failed && { failed }) };
  });
}

export function subjects(setup: Setup): Names<string> {
  const cells = range(1, setup.rules['most-cells']).map((number) => ({ id: cellId(number) }));
  return idsByName('area, squad or cell', [...setup.areas, ...setup.profiles, ...cells]);
}
