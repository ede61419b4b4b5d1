import { record } from '../../../core/collections';
import { link } from '../../../core/document';
import { namedList } from '../../../core/entries';
import { fold, Names } from '../../../core/names';
import { readOrders } from '../../../core/orders/read';
import { type Path, type Problems, problemsBelow } from '../../../core/problems';
import type { Files } from '../../../core/system';
import type { Position } from '../../../core/turn';
import { quoted } from '../../../core/words';
import type { UmpireFile } from '../../../generated/coin2';
import type { NamedVehicles } from '../events';
import { book } from '../orders/book';
import { ALL, ORDER_NAMES, type Orders } from '../orders/types';
import { countsOf, IF_TYPES } from '../rules/irregulars';
import { DIE, SIDES, type Side } from '../rules/values';
import type { BattleMark, Coin2, Umpire } from '../types';
import { Lookup } from './lookup';
import { readVehicles } from './vehicles';

const BATTLES = SIDES.flatMap((side) => ORDER_NAMES[side]);

const battleNames = new Names<number>('battle');
for (const [index, name] of BATTLES.entries()) battleNames.add(name, undefined, index);

export function readUmpire({ setup }: Position<Coin2>, file: UmpireFile, problems: Problems): Umpire {
  checkRolls(file, problems);
  const lookup = new Lookup(setup, problems);
  const { spaceNames, unitNames } = setup;
  const readRedeploy = (side: Side, names: Names<number>): Umpire['redeploy'][Side] => {
    const written = file.redeploy?.[side];
    const read = (to: string, at: Path) => ({ to: lookup.space(to, at), at });
    return written && lookup.keyed(names, written === 'default' ? {} : written, ['redeploy', side], read);
  };
  return {
    battles: byBattle(lookup, file.battles, 'battles', (mark, path) => readMark(lookup, mark, path)),
    picks: { red: readPick(lookup, file, 'red'), orange: readPick(lookup, file, 'orange') },
    forces: byBattle(lookup, file.forces, 'forces', (forces, path) => ({
      path,
      holdBack: namedList(unitNames, forces['hold-back'], [...path, 'hold-back'], problems),
      mix: forces.mix && countsOf(forces.mix),
    })),
    schedule: byBattle(lookup, file.schedule, 'schedule', (entry, path) => {
      checkLink(entry.link, [...path, 'link'], problems);
      return entry;
    }),
    commit: lookup.keyed(spaceNames, file.commit, ['commit'], (amount, at) => ({
      amount: typeof amount === 'number' ? amount : { all: ALL, none: 0 }[amount],
      at,
    })),
    redeploy: { red: readRedeploy('red', unitNames), orange: readRedeploy('orange', spaceNames) },
    penalties: { red: file.penalties?.red ?? [], orange: file.penalties?.orange ?? [] },
  };
}

/** Penalties stand, and a battle that was to be fought by hand still is. */
export function lastingEntries({ penalties, battles = {} }: UmpireFile): UmpireFile {
  const byHand = Object.keys(battles).filter((name) => battles[name] !== 'simulated');
  return { penalties, battles: record(byHand.map((name) => [name, 'manual'])) };
}

/** Even a roll that the turn will not need must be one that the game can have. */
function checkRolls(file: UmpireFile, problems: Problems): void {
  for (const [name, given] of Object.entries(file.rolls ?? {})) {
    const faces = [given].flat();
    if (battleNames.find(name) === undefined && !/^depletion c[1-9]\d*$/.test(fold(name))) {
      problems.add(
        ['rolls', name],
        `There is no roll ${quoted(name)}. An AIRSTRIKE's is named like red-2, and a Convoy's like depletion-C1.`,
      );
    } else if (faces.length !== 1 || faces[0] > DIE) {
      problems.add(['rolls', name], `This roll is 1d${DIE}. Give one number from 1 to ${DIE}.`);
    }
  }
}

function byBattle<Written, Value>(
  lookup: Lookup,
  mapping: Readonly<Record<string, Written>> | undefined,
  key: string,
  read: (written: Written, at: Path) => Value,
): Map<string, Value> {
  return new Map([...lookup.keyed(battleNames, mapping, [key], read)].map(([index, value]) => [BATTLES[index], value]));
}

function readPick(lookup: Lookup, file: UmpireFile, side: Side): string | undefined {
  const pick = file.picks?.[side];
  if (pick === undefined) return undefined;
  if (fold(pick) === 'none') return 'none';
  const index = battleNames.get(pick, ['picks', side], lookup.problems);
  return index === undefined ? undefined : BATTLES[index];
}

function checkLink(address: string | undefined, path: Path, problems: Problems): void {
  if (address !== undefined && typeof link(address) === 'string')
    problems.add(path, `${quoted(address)} is not a link. Give an address that starts with https://.`);
}

function readMark(lookup: Lookup, written: NonNullable<UmpireFile['battles']>[string], path: Path): BattleMark {
  if (typeof written === 'string') return { path, mode: written };
  const { setup, problems } = lookup;
  const { report } = written;
  checkLink(report, [...path, 'report'], problems);
  const readLost = (lost: NamedVehicles, at: Path, unit: number) => ({
    lost: readVehicles(setup.units[unit], lost, at, problems),
    at,
  });
  const seen = {
    path,
    units: lookup.keyed(setup.unitNames, written.units, [...path, 'units'], (percent, at) => ({ percent, at })),
    vehiclesLost: lookup.keyed(setup.unitNames, written['vehicles-lost'], [...path, 'vehicles-lost'], readLost),
    ifs: IF_TYPES.map((type) => [written.ifs?.[type] ?? []].flat()),
    multiplier: written.multiplier ?? 1,
    objectives: written.objectives ?? {},
    outposts: written.outposts,
    trucks: written.trucks,
    trucksLost: written['trucks-lost'],
    roe: [...new Set(written.roe)],
    civilians: written.civilians ?? 0,
    civilianVehicles: written['civilian-vehicles'] ?? 0,
    report,
  };
  return { path, mode: 'manual', seen };
}

const NO_ACTIVATE =
  'RED still has upkeep to pay, and no default is fair to both sides. Add "activate: active" (those ACTIVE now), "all", "none" or a list of MUs.';

export const defaultFields: Files<Coin2>['defaultFields'] = {
  red: [
    {
      type: 'text',
      path: ['activate'],
      label: 'the MUs that RED pays for: active (those ACTIVE now), all, none, or their ids',
      suggested: 'active',
    },
  ],
};

export function defaultOrders(
  position: Position<Coin2>,
  side: Side,
  umpire: UmpireFile,
  problems: Problems,
): Orders[Side] {
  const activate = side === 'red' ? umpire.defaulted?.red?.activate : undefined;
  if (side === 'red' && !activate) problems.add(['defaulted', side], NO_ACTIVATE);
  return readOrders(book, position, side, { activate }, problemsBelow(['defaulted', side], problems));
}
