import { record, sum } from '../../../core/collections';
import { keysIn, unplaced } from '../../../core/entries';
import type { Path, Problems } from '../../../core/problems';
import type { Position } from '../../../core/turn';
import { counted } from '../../../core/words';
import type { StateFile } from '../../../generated/coin2';
import { countsOf, isArmed, namedCounts, total } from '../rules/irregulars';
import { convoyId, emptySpace, ifsOnMap, recomputeTallies } from '../rules/position';
import { NONE, SIDES } from '../rules/values';
import { fielded, fullToe, less, namedVehicles, spOf, vehiclesFor } from '../rules/vehicles';
import type { Coin2, Convoy, Mu, Setup, Space, SpaceInfo, State, UnitInfo } from '../types';
import { Lookup } from './lookup';
import { KIND_NAMES } from './setup';
import { readVehicles } from './vehicles';

type RedFile = NonNullable<StateFile['red']>;
type UnitFile = NonNullable<RedFile['units']>[string];
type SpaceFile = NonNullable<StateFile['spaces']>[string];

const WINNERS = { control: ['red'], meter: ['orange'], time: ['draw'], surrender: ['red', 'orange', 'draw'] };

/** No MU can have been destroyed before the first turn, so one without a place is an oversight. */
export function completeStart({ units, unitNames }: Setup, file: StateFile, problems: Problems): StateFile {
  const placed = keysIn(unitNames, file.red?.units);
  for (const [unit, { id }] of units.entries()) {
    if (!placed.has(unit)) problems.add(['red', 'units'], unplaced(id, 'province'));
  }
  return file;
}

export function unitsOutOfPlay({ setup, state }: Position<Coin2>): string[] {
  return setup.units.flatMap(({ id }, unit) => (state.units[unit].at === NONE ? id : []));
}

export function readState(setup: Setup, file: StateFile, problems: Problems): State {
  const lookup = new Lookup(setup, problems);
  const { red = {}, orange = {} } = file;
  const spaces = lookup.keyed(setup.spaceNames, file.spaces, ['spaces'], (space, at, index) =>
    readSpace(lookup, setup.spaces[index], space, at),
  );
  const state: State = {
    turn: file.turn,
    // A campaign that goes on has a meter above 0, so there an absent one can only be at its top (M14).
    meter: file.meter ?? (file.result ? 0 : setup.rules.meter.top),
    result: file.result,
    rp: { red: red.rp ?? 0, orange: orange.rp ?? 0 },
    spLost: red['sp-lost'] ?? 0,
    replenished: red.replenished ?? false,
    units: readUnits(lookup, red),
    convoys: readConvoys(lookup, red),
    spaces: setup.spaces.map((_, index) => spaces.get(index) ?? emptySpace()),
    penalties: { red: red.penalties ?? [], orange: orange.penalties ?? [] },
  };
  recomputeTallies(setup, state);
  checkLimits(setup, state, problems);
  checkResult(setup, state, problems);
  return state;
}

function readUnits(lookup: Lookup, red: RedFile): Mu[] {
  const { setup } = lookup;
  const onMap = lookup.keyed(setup.unitNames, red.units, ['red', 'units'], (file, path, unit) =>
    readUnit(lookup, setup.units[unit], file, path),
  );
  return setup.units.map((_, unit) => onMap.get(unit) ?? { at: NONE, sp: 0, active: false });
}

/** Unless the file says otherwise, an MU is at full strength and ACTIVE (M14). */
function readUnit(lookup: Lookup, unit: UnitInfo, file: UnitFile, path: Path): Mu {
  const { setup, problems } = lookup;
  const { id, strength } = unit;
  const at = lookup.space(file.at, [...path, 'at']);
  if (setup.spaces[at]?.kind === 'sanctuary') {
    problems.add([...path, 'at'], `RED never enters a sanctuary. Put ${id} in a province or on a LoC.`);
  }
  const written = file['vehicles-lost'] ?? {};
  const lost = Object.keys(written).length > 0 ? readVehicles(unit, written, [...path, 'vehicles-lost'], problems) : [];
  const vehicles = sum(lost) > 0 ? less(fullToe(unit), lost) : undefined;
  const sp = file.sp ?? (vehicles ? spOf(unit, vehicles) : strength);
  if (sp === 0) problems.add([...path, 'sp'], `An MU at 0 SP is destroyed. Remove ${id}, or give it at least 1 SP.`);
  if (sp > strength) {
    problems.add(
      [...path, 'sp'],
      `${id} has ${sp} SP, but its full strength is ${strength}. Give it no more than that.`,
    );
  } else if (vehicles && sp > spOf(unit, vehicles) && sum(vehicles) < vehiclesFor(unit, sp)) {
    const cause = `${id} has ${sp} SP, but its vehicles make ${spOf(unit, vehicles)}.`;
    problems.add([...path, 'sp'], `${cause} Change both, or remove vehicles-lost so that they follow its SP.`);
  }
  return { at, sp, active: file.status !== 'inactive', vehicles };
}

function readConvoys(lookup: Lookup, red: RedFile): Convoy[] {
  const { setup, problems } = lookup;
  const convoys = new Map<number, Convoy>();
  for (const [id, { at, depleted = false }] of Object.entries(red.convoys ?? {})) {
    const path = ['red', 'convoys', id];
    const convoy = { number: lookup.convoy(id, path), at: lookup.space(at, [...path, 'at']), depleted };
    if (convoy.number === NONE || convoy.at === NONE) continue;
    if (convoys.has(convoy.number))
      problems.add(path, `${convoyId(convoy.number)} is listed twice. Keep one of the two.`);
    const { kind, name } = setup.spaces[convoy.at];
    if (kind !== 'province') {
      problems.add(
        [...path, 'at'],
        `${name} is a ${KIND_NAMES[kind]}, where no Convoy can stop. Put ${id} in a province.`,
      );
    }
    convoys.set(convoy.number, convoy);
  }
  return [...convoys.values()].sort((a, b) => a.number - b.number);
}

function readSpace({ setup, problems }: Lookup, { name, kind }: SpaceInfo, file: SpaceFile, at: Path): Space {
  const { oppose = false, sabotaged = false, bases = 0 } = file;
  const most = setup.rules['bases-per-space'];
  const misplaced = (key: string, rule: string): void =>
    problems.add([...at, key], `${name} is a ${KIND_NAMES[kind]}, and ${rule}. Remove ${key}.`);
  if (oppose && kind !== 'province') misplaced('oppose', 'only a province can be OPPOSE');
  if (sabotaged && kind !== 'loc') misplaced('sabotaged', 'only a LoC can be sabotaged');
  if (bases > 0 && kind === 'loc') misplaced('bases', 'a Base needs a province or a sanctuary');
  else if (bases > most) {
    problems.add([...at, 'bases'], `A space holds at most ${counted(most, 'Base')}, not ${bases}. Lower the number.`);
  }
  const group = { underground: countsOf(file.underground), active: countsOf(file.active) };
  if (kind === 'sanctuary' && isArmed(group)) {
    problems.add(
      [...at, total(group.active) > 0 ? 'active' : 'underground'],
      `${name} is a sanctuary, where IFs are UNDERGROUND and not reinforced. List them under underground, as L1 or L2.`,
    );
  }
  return Object.assign(emptySpace(), group, { oppose, sabotaged, bases });
}

function checkLimits({ rules }: Setup, state: State, problems: Problems): void {
  for (const side of SIDES) {
    if (state.rp[side] <= rules['rp-cap']) continue;
    problems.add([side, 'rp'], `A side holds at most ${rules['rp-cap']} RP, not ${state.rp[side]}. Lower the number.`);
  }
  if (state.meter > rules.meter.top) {
    problems.add(
      ['meter'],
      `The Propaganda Meter goes up to ${rules.meter.top}, not ${state.meter}. Lower the number.`,
    );
  }
  const ifs = ifsOnMap(state);
  if (ifs > rules.pool) {
    problems.add(
      ['spaces'],
      `There are ${ifs} IFs on the map, but the pool is ${rules.pool}. Remove ${ifs - rules.pool}.`,
    );
  }
}

function checkResult({ rules }: Setup, { result, meter, turn }: State, problems: Problems): void {
  if (result) {
    const winners = WINNERS[result.reason];
    if (winners.includes(result.winner)) return;
    problems.add(
      ['result'],
      `An ending by ${result.reason} has "winner: ${winners[0]}". Change the winner or the reason.`,
    );
  } else if (meter === 0) {
    problems.add(
      ['meter'],
      'The Propaganda Meter is at 0, so ORANGE has won. Raise the meter, or set "result: {winner: orange, reason: meter}".',
    );
  } else if (turn > rules.turns) {
    problems.add(
      ['turn'],
      `The campaign ends after turn ${rules.turns}, so there is no turn ${turn}. Raise "turns" under rules in campaign.yaml.`,
    );
  }
}

export function writeState(setup: Setup, state: State): StateFile {
  const placed = (at: number): string => setup.spaces[at].id;
  const penalties = (list: readonly string[]): { penalties?: string[] } =>
    list.length > 0 ? { penalties: [...list] } : {};
  const spaces = state.spaces.map((space, index) => [placed(index), writeSpace(space)] as const);
  return {
    format: 1,
    turn: state.turn,
    meter: state.meter,
    ...(state.result && { result: { winner: state.result.winner, reason: state.result.reason } }),
    red: {
      rp: state.rp.red,
      'sp-lost': state.spLost,
      replenished: state.replenished,
      units: record(
        setup.units.flatMap((info, unit) =>
          state.units[unit].at === NONE ? [] : [[info.id, writeUnit(setup, info, state.units[unit])] as const],
        ),
      ),
      convoys: record(
        state.convoys.map(({ number, at, depleted }) => [convoyId(number), { at: placed(at), depleted }]),
      ),
      ...penalties(state.penalties.red),
    },
    orange: { rp: state.rp.orange, ...penalties(state.penalties.orange) },
    spaces: record(spaces.filter(([, space]) => Object.keys(space).length > 0)),
  };
}

/** Lost vehicles are written only where they differ from what the MU's SP alone would give. */
function writeUnit(setup: Setup, unit: UnitInfo, mu: Mu): UnitFile {
  const file: UnitFile = { at: setup.spaces[mu.at].id, sp: mu.sp, status: mu.active ? 'active' : 'inactive' };
  if (!mu.vehicles) return file;
  const [left, usual] = [fielded(unit, mu), fielded(unit, { sp: mu.sp })];
  return left.every((count, kind) => count === usual[kind])
    ? file
    : { ...file, 'vehicles-lost': namedVehicles(unit, less(fullToe(unit), left)) };
}

export function spellOut(setup: Setup, file: StateFile): StateFile {
  const units = Object.entries(file.red?.units ?? {}).map(([id, mu]): [string, UnitFile] => {
    const unit = setup.units.find((each) => each.id === id);
    if (!unit || mu.sp === undefined || mu['vehicles-lost']) return [id, mu];
    return [id, { ...mu, 'vehicles-lost': namedVehicles(unit, less(fullToe(unit), fielded(unit, { sp: mu.sp }))) }];
  });
  return { ...file, red: { ...file.red, units: record(units) } };
}

function writeSpace({ oppose, bases, sabotaged, underground, active }: Space): SpaceFile {
  const file: SpaceFile = {};
  if (oppose) file.oppose = true;
  if (bases > 0) file.bases = bases;
  if (sabotaged) file.sabotaged = true;
  if (total(underground) > 0) file.underground = namedCounts(underground);
  if (total(active) > 0) file.active = namedCounts(active);
  return file;
}
