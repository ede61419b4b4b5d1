import type { Dice } from '../../../core/dice';
import { idsByName, type Names } from '../../../core/names';
import type { Frame, HistoryEntry } from '../../../core/system';
import { entryOf, idsUnder } from '../../../core/views';
import type { Event } from '../events';
import { resolve } from '../resolve';
import { copyState } from '../rules/day';
import type { Input, Konrad, Setup } from '../types';
import { tell } from './tell';

const NAMING = ['dsu', 'rsu', 'mech', 'division', 'sector', 'before', 'through', 'attackers', 'defenders'];

export function chronicle(setup: Setup, events: readonly Event[]): HistoryEntry[] {
  return events.flatMap((event) => {
    const parent = 'rsu' in event ? setup.names.rsus.find(event.rsu)?.dsu.id : undefined;
    return entryOf(event, tell(setup, event), [...idsUnder(NAMING, event), ...(parent ? [parent] : [])]);
  });
}

export function subjects(setup: Setup): Names<string> {
  return idsByName('unit or sector', [...setup.sectors, ...setup.dsus, ...setup.dsus.flatMap((dsu) => dsu.rsus)]);
}

export function steps(input: Input, dice: Dice): Frame<Konrad>[] {
  const all: Frame<Konrad>[] = [];
  let told = 0;
  resolve(input, dice, (label, { state, events }) => {
    const own = events.slice(told).filter((event) => event.type !== 'phase');
    told = events.length;
    if (own.length > 0) all.push({ label, state: copyState(state), events: own });
  });
  return all;
}
