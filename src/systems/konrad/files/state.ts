import { omitEmpty, record } from '../../../core/collections';
import { keysIn, namedEntries, namedOptional, unplaced } from '../../../core/entries';
import type { Problems } from '../../../core/problems';
import type { StateFile } from '../../../generated/konrad';
import { unitOf, unitsIn } from '../rules/front';
import { ARMS, STACKING } from '../rules/values';
import type { Position, Regiment, Rsu, Setup, State, Unit } from '../types';

export type UnitFile = NonNullable<StateFile['dsus']>[string];
export type RegimentFile = NonNullable<StateFile['rsus']>[string];

/** Every DSU and RSU of the campaign is in play, at full strength unless the file gives less. */
export function completeStart({ names, dsus: all }: Setup, file: StateFile, problems: Problems): StateFile {
  const dsus = record(Object.entries(file.dsus ?? {}));
  const rsus = record(Object.entries(file.rsus ?? {}));
  const [dsuKeys, rsuKeys] = [keysIn(names.dsus, dsus), keysIn(names.rsus, rsus)];
  for (const dsu of all) {
    if (!dsuKeys.has(dsu) && dsu.enters) dsus[dsu.id] = { at: dsu.enters.id };
    else if (!dsuKeys.has(dsu)) problems.add(['dsus'], unplaced(dsu.id, 'sector'));
    for (const rsu of dsu.rsus) {
      const key = rsuKeys.get(rsu) ?? rsu.id;
      rsus[key] = { ...rsu.full, ...rsus[key] };
      if (ARMS.some((arm) => rsus[key][arm])) continue;
      problems.add(['rsus', key], `${rsu.id} starts with no strength. Give it some, or take it out of campaign.yaml.`);
    }
  }
  return { ...file, dsus, rsus };
}

export function unitsOutOfPlay({ setup, state }: Position): string[] {
  return setup.dsus.flatMap(({ id, rsus }) => {
    const present = unitOf(state, id)?.regiments.map(({ rsu }) => rsu);
    return present ? rsus.flatMap((rsu) => (present.includes(rsu) ? [] : rsu.id)) : id;
  });
}

export function readState(setup: Setup, file: StateFile, problems: Problems): State {
  const { names } = setup;
  const owners = new Map(setup.sectors.map((sector) => [sector, sector.firstOwner]));
  for (const [sector, side] of namedEntries(names.sectors, file.owners, ['owners'], problems)) owners.set(sector, side);
  const state: State = { turn: file.turn, result: file.result, owners, units: [] };
  const inPlay = readRegiments(setup, file, problems);
  const entries = namedEntries(names.dsus, file.dsus, ['dsus'], problems);
  for (const [dsu, written, path] of entries) {
    const regiments = dsu.rsus.flatMap((rsu) => inPlay.get(rsu) ?? []);
    if (regiments.length === 0) problems.add(path, `${dsu.id} has no RSU left. List one under "rsus", or take it out.`);
    const at = names.sectors.get(written.at, [...path, 'at'], problems);
    if (!at) continue;
    if (owners.get(at) !== dsu.side) {
      problems.add([...path, 'at'], `${dsu.id} stands in an enemy sector. Move it, or change the owner of ${at.id}.`);
    } else if (unitsIn(state, at, dsu.side).length >= STACKING) {
      problems.add([...path, 'at'], `${at.id} holds ${STACKING} DSUs already. Put ${dsu.id} elsewhere.`);
    }
    if (!dsu.mech && (written.active || written.replaced !== undefined)) {
      problems.add(path, `${dsu.id} is not a Mech Corps. Take out "active" and "replaced".`);
    }
    const replaced = namedOptional(names.dsus, written.replaced, [...path, 'replaced'], problems);
    const activated = written.active === true || replaced !== undefined;
    state.units.push({ dsu, at, commander: written.commander, activated, replaced, regiments });
  }
  for (const [dsu, written, path] of entries) {
    const old = written.replaced !== undefined && unitOf(state, dsu.id)?.replaced;
    if (old && (old.side !== dsu.side || old.mech || unitOf(state, old.id))) {
      const message = `${dsu.id} cannot have replaced ${old.id}. Name a Soviet division that is out of play.`;
      problems.add([...path, 'replaced'], message);
    }
  }
  state.units.sort((a, b) => setup.dsus.indexOf(a.dsu) - setup.dsus.indexOf(b.dsu));
  return state;
}

function readRegiments(setup: Setup, file: StateFile, problems: Problems): Map<Rsu, Regiment> {
  const regiments = new Map<Rsu, Regiment>();
  for (const [rsu, written, path] of namedEntries(setup.names.rsus, file.rsus, ['rsus'], problems)) {
    const { infantry = 0, armour = 0, fp = 0, disordered = false } = written;
    const regiment = { rsu, infantry, armour, fp, disordered };
    for (const arm of ARMS.filter((each) => regiment[each] > rsu.full[each])) {
      problems.add([...path, arm], `${rsu.id} has ${rsu.full[arm]} SP of ${arm} at full strength. Write no more.`);
    }
    if (infantry + armour > 0) regiments.set(rsu, regiment);
  }
  return regiments;
}

export function writeState(setup: Setup, state: State): StateFile {
  return {
    turn: state.turn,
    ...(state.result && { result: state.result }),
    owners: record(setup.sectors.map((sector) => [sector.id, state.owners.get(sector) ?? sector.firstOwner])),
    dsus: record(state.units.map((unit) => [unit.dsu.id, writeUnit(unit)])),
    rsus: record(
      state.units.flatMap((unit) => unit.regiments).map((each) => [each.rsu.id, writeRegiment(state, each)]),
    ),
  };
}

/** In a first state an arm that is left out is at full strength, so there one that is lost is written as 0. */
function writeRegiment({ turn }: State, { rsu, ...marks }: Regiment): RegimentFile {
  const arms = turn === 1 ? ARMS.filter((arm) => rsu.full[arm] > 0) : [];
  return { ...Object.fromEntries(arms.map((arm) => [arm, 0])), ...omitEmpty(marks) };
}

function writeUnit({ at, commander, activated, replaced }: Unit): UnitFile {
  return omitEmpty({ at: at.id, commander, active: activated, replaced: replaced?.id });
}
