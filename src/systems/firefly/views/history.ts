import { Names } from '../../../core/names';
import type { Path } from '../../../core/problems';
import type { Entry, Measure } from '../../../core/system';
import type { Position } from '../../../core/turn';
import type { Event } from '../events';
import { cellId, totalValue } from '../forces';
import type { Firefly, Setup } from '../model';
import { tell } from './tell';
import { areaName } from './words';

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

const FIELDS = new Map([
  ['coalition.coin', 'COIN'],
  ['coalition.supply', 'supply level'],
  ['coalition.squads', 'squads'],
  ['insurgents.growth', 'growth points'],
  ['insurgents.cells', 'cells'],
  ['areas', 'control of settlements'],
  ['result.winner', 'winner'],
  ['result.reason', 'reason for the result'],
]);

const PIECE_FIELDS = new Map([
  ['at', 'area'],
  ['depleted', 'depletion'],
  ['rested', 'turns of rest'],
  ['value', 'value'],
]);

export function fieldName(setup: Setup, path: Path): string {
  const [top, group, id, field] = path.map(String);
  if (top === 'areas' && path.length > 1) return `control of ${areaName(setup, group)}`;
  if (path.length < 3) return FIELDS.get(path.join('.')) ?? path.join(' ');
  const piece = `${group === 'squads' ? 'squad' : 'cell'} ${id}`;
  return path.length === 3 ? piece : `${PIECE_FIELDS.get(field) ?? field} of ${piece}`;
}

export function measures({ setup, state }: Position<Firefly>): Measure[] {
  const ready = state.squads.filter((squad) => !squad.depleted).length;
  const supply = setup.rules['supply-levels'].length - 1 - state.supply;
  return [
    { plot: 'Settlements', label: 'Controlled', value: state.controlled.size, side: 'coalition' },
    { plot: 'Forces', label: 'Squads not depleted', value: ready, side: 'coalition' },
    { plot: 'Forces', label: 'Total cell value', value: totalValue(state.cells), side: 'insurgents' },
    { plot: 'Resources', label: 'COIN', value: state.coin, side: 'coalition' },
    { plot: 'Resources', label: 'Growth points', value: state.growth, side: 'insurgents' },
    { plot: 'Supply', label: 'Levels above the lowest', value: supply, side: 'coalition' },
  ];
}
