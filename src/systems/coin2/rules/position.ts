import { memoize, sum } from '../../../core/collections';
import type { Control } from '../events';
import type { Convoy, Mu, Setup, Space, State } from '../types';
import { copyCounts, groupSize, groupStrength, noIfs } from './irregulars';
import { NONE, type Rules } from './values';

export function isAdjacent(setup: Setup, from: number, to: number): boolean {
  return setup.spaces[from].adjacent.includes(to);
}

export function isProvince(setup: Setup, space: number): boolean {
  return setup.spaces[space].kind === 'province';
}

/** Caches the result of `make` for each space. It may depend only on the map. */
export function memoizePerSpace<Value>(make: (setup: Setup, space: number) => Value): typeof make {
  const made = memoize((_: Setup['spaces']): Value[] => []);
  return (setup, space) => {
    const values = made(setup.spaces);
    values[space] ??= make(setup, space);
    return values[space];
  };
}

export function unitIds(setup: Setup, units: readonly number[]): string[] {
  return units.map((unit) => setup.units[unit].id);
}

export function emptySpace(): Space {
  return {
    underground: noIfs(),
    active: noIfs(),
    oppose: false,
    sabotaged: false,
    bases: 0,
    control: 'none',
    ifs: 0,
    ifSp: 0,
    mus: 0,
    activeSp: 0,
  };
}

export function copyState(state: State): State {
  // V8 gives what `map` returns a different shape once it has optimised the call, and then compiles the engine again.
  const units: Mu[] = [];
  const convoys: Convoy[] = [];
  const spaces: Space[] = [];
  for (const { at, sp, active, vehicles } of state.units) units.push({ at, sp, active, vehicles });
  for (const { number, at, depleted } of state.convoys) convoys.push({ number, at, depleted });
  for (const space of state.spaces) {
    spaces.push({
      underground: copyCounts(space.underground),
      active: copyCounts(space.active),
      oppose: space.oppose,
      sabotaged: space.sabotaged,
      bases: space.bases,
      control: space.control,
      ifs: space.ifs,
      ifSp: space.ifSp,
      mus: space.mus,
      activeSp: space.activeSp,
    });
  }
  return {
    turn: state.turn,
    meter: state.meter,
    result: state.result,
    rp: { red: state.rp.red, orange: state.rp.orange },
    spLost: state.spLost,
    replenished: state.replenished,
    units,
    convoys,
    spaces,
    penalties: state.penalties,
  };
}

/** Works out each space's tallies and control afresh. Needed after changing a state other than through the engine. */
export function recomputeTallies(setup: Setup, state: State): void {
  for (const space of state.spaces) {
    recountIfs(setup.rules, space);
    space.mus = 0;
    space.activeSp = 0;
  }
  for (const mu of state.units) tally(state, mu, 1);
  for (const province of setup.provinces) state.spaces[province].control = strongerSide(state.spaces[province]);
}

/** Who would control a province if control were checked now (B2-B4). */
export function strongerSide({ ifSp, activeSp }: Space): Control {
  if (ifSp === activeSp) return 'none';
  return ifSp > activeSp ? 'orange' : 'red';
}

/** Follows every change in the number or the types of a space's IFs. */
export function recountIfs({ strengths }: Rules, space: Space): void {
  space.ifs = groupSize(space);
  space.ifSp = groupStrength(space, strengths);
}

function tally(state: State, mu: Mu, sign: 1 | -1): void {
  if (mu.at === NONE) return;
  const space = state.spaces[mu.at];
  space.mus += sign;
  if (mu.active) space.activeSp += sign * mu.sp;
}

export function placeMu(state: State, mu: Mu, at: number): void {
  tally(state, mu, -1);
  mu.at = at;
  tally(state, mu, 1);
}

export function setStatus(state: State, mu: Mu, active: boolean): void {
  tally(state, mu, -1);
  mu.active = active;
  tally(state, mu, 1);
}

/** At 0 SP the MU is gone for good (E17). */
export function setStrength(state: State, mu: Mu, sp: number): void {
  tally(state, mu, -1);
  mu.sp = sp;
  if (sp === 0) {
    mu.at = NONE;
    mu.active = false;
  }
  tally(state, mu, 1);
}

/** Whether an MU lacks SP, or vehicles that are too few to show in its SP. */
export function isDamaged(setup: Setup, state: State, unit: number): boolean {
  const { sp, vehicles } = state.units[unit];
  return sp < setup.units[unit].strength || vehicles !== undefined;
}

/** Brings an MU back to its full SP and TOE. */
export function restore(setup: Setup, state: State, unit: number): void {
  setStrength(state, state.units[unit], setup.units[unit].strength);
  state.units[unit].vehicles = undefined;
}

/** The SP of the MUs in a space: the ACTIVE ones, or all where an option lets INACTIVE ones count. */
export function garrisonSp(state: State, space: number, withInactive: boolean): number {
  if (!withInactive) return state.spaces[space].activeSp;
  return sum(unitsAt(state, space).map((unit) => state.units[unit].sp));
}

/** The MUs in a space, in campaign order. */
export function unitsAt(state: State, space: number): number[] {
  const units: number[] = [];
  const count = state.spaces[space].mus;
  for (let unit = 0; units.length < count; unit++) if (state.units[unit].at === space) units.push(unit);
  return units;
}

export function ifsOnMap(state: State): number {
  let count = 0;
  for (const space of state.spaces) count += space.ifs;
  return count;
}

export function convoyId(number: number): string {
  return `C${number}`;
}

export function numberedConvoy(state: State, number: number): Convoy | undefined {
  return state.convoys.find((convoy) => convoy.number === number);
}

/** The lowest-numbered Convoy in a space, if possible one that is or is not depleted. */
export function convoyAt(state: State, space: number, preferDepleted = false): Convoy | undefined {
  let other: Convoy | undefined;
  for (const convoy of state.convoys) {
    if (convoy.at !== space) continue;
    if (convoy.depleted === preferDepleted) return convoy;
    other ??= convoy;
  }
  return other;
}

export function removeConvoy(state: State, convoy: Convoy): void {
  state.convoys = state.convoys.filter((other) => other !== convoy);
}
