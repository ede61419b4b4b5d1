import { idsByName, type Names } from '../../../core/names';
import type { Entry } from '../../../core/system';
import type { Event } from '../events';
import type { Setup } from '../types';
import { tell } from './tell';

export function chronicle(setup: Setup, events: readonly Event[]): Entry[] {
  return events.flatMap((event) => {
    const entry = tell(setup, event);
    if (!entry) return [];
    const parent = 'rsu' in event ? setup.names.rsus.find(event.rsu)?.dsu.id : undefined;
    return parent === undefined ? entry : { ...entry, about: [...entry.about, parent] };
  });
}

export function sentences(setup: Setup, events: readonly Event[]): string[] {
  return chronicle(setup, events).map((entry) => entry.text);
}

export function subjects(setup: Setup): Names<string> {
  return idsByName('unit or sector', [...setup.sectors, ...setup.dsus, ...setup.dsus.flatMap((dsu) => dsu.rsus)]);
}
