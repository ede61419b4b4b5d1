import { idsByName, type Names } from '../../../core/names';
import type { Position, Setup, State } from '../types';

export function campaignUnits(setup: Setup, kind = 'unit'): Names<string> {
  return idsByName(
    kind,
    [...setup.units].map(([id, { name }]) => ({ id, name })),
  );
}

const known = new WeakMap<State, Names<string>>();

/** The units that a file may name. Destroyed units of the campaign are still known. */
export function unitsKnown({ setup, state }: Position): Names<string> {
  if (!known.has(state)) {
    const names = campaignUnits(setup);
    for (const { id } of state.units) if (!setup.units.has(id)) names.add(id, id, id);
    known.set(state, names);
  }
  return known.get(state) as Names<string>;
}
