import { idsByName, type Names } from '../../../core/names';
import type { Entry } from '../../../core/system';
import { entryOf, idsUnder } from '../../../core/views';
import type { Event } from '../events';
import type { Setup } from '../types';
import { tell } from './tell';

const NAMING = ['dsu', 'rsu', 'mech', 'division', 'sector', 'before', 'through', 'attackers', 'defenders'];

export function chronicle(setup: Setup, events: readonly Event[]): Entry[] {
  return events.flatMap((event) => {
    const parent = 'rsu' in event ? setup.names.rsus.find(event.rsu)?.dsu.id : undefined;
    return entryOf(event, tell(setup, event), [...idsUnder(NAMING, event), ...(parent ? [parent] : [])]);
  });
}

export function subjects(setup: Setup): Names<string> {
  return idsByName('unit or sector', [...setup.sectors, ...setup.dsus, ...setup.dsus.flatMap((dsu) => dsu.rsus)]);
}
