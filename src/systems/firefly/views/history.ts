import type { FieldNames } from '../../../core/field-names';
import { Names } from '../../../core/names';
import type { Entry, Measure } from '../../../core/system';
import type { Position } from '../../../core/turn';
import type { Event } from '../events';
import { cellId, totalValue } from '../rules/forces';
import type { Firefly, Setup } from '../types';
import { tell } from './tell';

export function chronicle(setup: Setup, events: readonly Event[]): Entry[] {
  return events.map((event) => {
    const { text, about, failed } = tell(setup, event);
    return { text, about, ...(failed && { failed }) };
  });
}

export function subjects(setup: Setup): Names<string> {
  const names = new Names<string>('area, squad or cell');
  for (const { id, name } of [...setup.areas, ...setup.profiles]) names.add(id, name, id);
  for (let number = 1; number <= setup.rules['most-cells']; number += 1)
    names.add(cellId(number), undefined, cellId(number));
  return names;
}

export const fieldNames: FieldNames = {
  'coalition.coin': 'COIN',
  'coalition.supply': 'supply level',
  'coalition.squads': 'squads',
  'coalition.squads.*': 'squad $1',
  'coalition.squads.*.at': 'area of squad $1',
  'coalition.squads.*.depleted': 'depletion of squad $1',
  'coalition.squads.*.rested': 'turns of rest of squad $1',
  'insurgents.growth': 'growth points',
  'insurgents.cells': 'cells',
  'insurgents.cells.*': 'cell $1',
  'insurgents.cells.*.at': 'area of cell $1',
  areas: 'control of settlements',
  'areas.*': 'control of $1',
  'areas.*.controlled': 'control of $1',
  'areas.*.challenged': 'turns towards a change of hands in $1',
};

export function measures({ setup, state }: Position<Firefly>): Measure[] {
  const ready = state.squads.filter((squad) => !squad.depleted).length;
  const words = setup.rules['supply-levels'].toReversed();
  return [
    { plot: 'Settlements', label: 'Controlled', value: state.controlled.size, side: 'coalition' },
    { plot: 'Forces', label: 'Squads not depleted', value: ready, side: 'coalition' },
    { plot: 'Forces', label: 'Total cell value', value: totalValue(state.cells), side: 'insurgents' },
    { plot: 'Resources', label: 'COIN', value: state.coin, side: 'coalition' },
    { plot: 'Resources', label: 'Growth points', value: state.growth, side: 'insurgents' },
    { plot: 'Supply', label: 'Supply level', value: words.length - 1 - state.supply, words, side: 'coalition' },
  ];
}
