import { record } from '../../../core/collections';
import { IGNORE_PROBLEMS } from '../../../core/problems';
import type { CarriedOver } from '../../../core/system';
import { counted } from '../../../core/words';
import type { StateFile } from '../../../generated/coin2';
import { casualties, disarm, ifsOfType, isArmed, L1, L2R, merged, subtractGroup } from '../rules/irregulars';
import { convoyId, emptySpace, ifsOnMap } from '../rules/position';
import { NONE, SIDES, sideName } from '../rules/values';
import type { Mu, Setup, Space, State } from '../types';
import { KIND_NAMES } from './setup';
import { readState, writeState } from './state';

/** Fits a position to a changed campaign. Nothing that it takes off the map counts as a loss. */
export function carryOver(from: Setup, to: Setup, file: StateFile): CarriedOver<StateFile> {
  const old = readState(from, file, IGNORE_PROBLEMS);
  const notes: string[] = [];
  const spaceIn = (setup: Setup): Record<string, number> => record(setup.spaces.map(({ id }, index) => [id, index]));
  const [before, after] = [spaceIn(from), spaceIn(to)];
  const moved = (space: number): number => after[from.spaces[space].id] ?? NONE;
  from.spaces.forEach(({ id, name }, space) => {
    if (after[id] !== undefined) return;
    const { bases } = old.spaces[space];
    const lost = `${counted(old.spaces[space].ifs, 'IF')} and ${counted(bases, 'Base')}`;
    notes.push(`${name} leaves the map${old.spaces[space].ifs + bases > 0 ? `, with ${lost}` : ''}.`);
  });
  const state: State = {
    ...old,
    units: carryUnits(from, to, old, moved, notes),
    convoys: old.convoys.flatMap((convoy) => {
      const at = relocate(to, moved(convoy.at), ['province'], `Convoy ${convoyId(convoy.number)}`, notes);
      return at === NONE ? [] : [{ ...convoy, at }];
    }),
    spaces: to.spaces.map(({ id }, space) => fitSpace(to, space, old.spaces[before[id]] ?? emptySpace(), notes)),
  };
  fitMeters(to, state, notes);
  fitPool(to, state, notes);
  return { file: writeState(to, state), notes };
}

/** Where a RED piece stands now. One whose space is gone or closed to it falls back on the Convoy entry. */
function relocate(setup: Setup, at: number, kinds: readonly string[], piece: string, notes: string[]): number {
  if (at !== NONE && kinds.includes(setup.spaces[at].kind)) return at;
  const entry = setup.spaces[setup.convoyEntry];
  notes.push(`${piece} can no longer stay where it was, and ${entry ? `goes to ${entry.name}` : 'leaves the map'}.`);
  return setup.convoyEntry;
}

function carryUnits(from: Setup, to: Setup, old: State, moved: (space: number) => number, notes: string[]): Mu[] {
  const before = record(from.units.map(({ id }, unit) => [id, old.units[unit]]));
  const kept = new Set(to.units.map(({ id }) => id));
  for (const { id } of from.units) {
    if (!kept.has(id) && before[id].at !== NONE) notes.push(`${id} is withdrawn; its SP do not count as lost.`);
  }
  return to.units.map(({ id, strength, toe }) => {
    const mu: Mu | undefined = before[id];
    if (mu === undefined) {
      const at = to.convoyEntry === NONE ? to.provinces[0] : to.convoyEntry;
      notes.push(`${id} arrives in ${to.spaces[at].name}, ACTIVE and at its full ${strength} SP.`);
      return { at, sp: strength, active: true };
    }
    if (mu.at === NONE) return mu;
    if (mu.sp > strength) notes.push(`${id} drops from ${mu.sp} SP to its new full strength of ${strength}.`);
    const at = relocate(to, moved(mu.at), ['province', 'loc'], id, notes);
    const was = from.units.find((unit) => unit.id === id);
    const isSame = was?.strength === strength && JSON.stringify(was.toe) === JSON.stringify(toe);
    if (mu.vehicles && !isSame) notes.push(`${id} has a new TOE or strength, so its vehicles now follow from its SP.`);
    return { at, sp: Math.min(mu.sp, strength), active: mu.active, vehicles: isSame ? mu.vehicles : undefined };
  });
}

function fitSpace(setup: Setup, index: number, space: Space, notes: string[]): Space {
  const { name, kind } = setup.spaces[index];
  const oppose = space.oppose && kind === 'province';
  const sabotaged = space.sabotaged && kind === 'loc';
  const bases = Math.min(space.bases, kind === 'loc' ? 0 : setup.rules['bases-per-space']);
  if (oppose !== space.oppose || sabotaged !== space.sabotaged) {
    notes.push(`${name} is now a ${KIND_NAMES[kind]}, and loses its marker.`);
  }
  if (bases < space.bases)
    notes.push(`${name} loses ${counted(space.bases - bases, 'Base')} that it may no longer hold.`);
  const fitted = { ...space, oppose, sabotaged, bases };
  if (kind === 'sanctuary' && isArmed(fitted)) {
    disarm(fitted);
    notes.push(`${name} is now a sanctuary, so its IFs go UNDERGROUND and are no longer reinforced.`);
  }
  return fitted;
}

function fitMeters({ rules }: Setup, state: State, notes: string[]): void {
  for (const side of SIDES) {
    if (state.rp[side] <= rules['rp-cap']) continue;
    notes.push(`${sideName(side)} drops from ${state.rp[side]} RP to the new cap of ${rules['rp-cap']}.`);
    state.rp[side] = rules['rp-cap'];
  }
  if (state.meter <= rules.meter.top) return;
  notes.push(`The Propaganda Meter drops from ${state.meter} to its new top of ${rules.meter.top}.`);
  state.meter = rules.meter.top;
}

/** IFs beyond a smaller pool disband: the weakest type first, and within it in campaign order. */
function fitPool(setup: Setup, state: State, notes: string[]): void {
  let surplus = ifsOnMap(state) - setup.rules.pool;
  const disbanded = state.spaces.map(() => 0);
  for (let type = L1; type <= L2R && surplus > 0; type++) {
    state.spaces.forEach((space, index) => {
      const lost = ifsOfType(type, Math.min(surplus, merged(space)[type]));
      subtractGroup(space, casualties(space, lost));
      surplus -= lost[type];
      disbanded[index] += lost[type];
    });
  }
  disbanded.forEach((count, index) => {
    if (count === 0) return;
    notes.push(`${setup.spaces[index].name} loses ${counted(count, 'IF')} to fit the new pool of ${setup.rules.pool}.`);
  });
}
