import { record, sum } from '../../../../core/collections';
import { refuseEntry } from '../../../../core/problems';
import { counted, listed } from '../../../../core/words';
import type { EventOf, MatrixResult } from '../../events';
import type { ChosenForces } from '../../types';
import { traitsOf } from '../battles/kinds';
import type { Forces } from '../battles/muster';
import { type Counts, IF_TYPES, merged, namedCounts, strongest, total } from '../irregulars';
import { unitIds } from '../position';
import type { Battle, Turn } from '../turn';
import { NONE } from '../values';
import { equipmentOf, fielded, namedVehicles } from '../vehicles';

/** Who is put into Steel Beasts, out of a battle's forces. */
export interface Scenario {
  units: readonly number[];
  ifs: Counts;
  /** What the briefing's scaled list multiplies losses by. It is 1 if there is no such list. */
  multiplier: number;
}

/** An MU's strength as a scenario is built with it. */
export function percentOf(sp: number, strength: number): number {
  return Math.max(1, Math.round((100 * sp) / strength));
}

/** `simulated` is what the matrix gives for the whole forces. */
export function buildScenario(
  turn: Turn,
  battle: Battle,
  forces: Forces,
  simulated: MatrixResult,
  chosen: ChosenForces | undefined,
  strikes: number,
): Scenario {
  const { setup, state } = turn;
  const available = merged(forces.ifs);
  const count = Math.min(simulated.rowIfs + 1, total(available));
  const heldBack = chosen?.holdBack ?? [];
  if (chosen) checkHoldBack(turn, battle, forces, chosen);
  if (chosen?.mix) checkMix(battle, available, count, chosen.mix, chosen);
  const units = forces.units.filter((unit) => !heldBack.includes(unit));
  const ifs =
    chosen?.mix ?? (traitsOf(battle).attacker === 'red' ? inProportion(available, count) : strongest(available, count));
  const multiplier = traitsOf(battle).pitched ? multiplierFor(turn, units, count) : 1;
  turn.log?.push({
    type: 'scenario',
    battle: battle.name,
    units: units.map((unit) => {
      const { id, strength } = setup.units[unit];
      const { sp, active } = state.units[unit];
      const vehicles = equipmentOf(setup.units[unit], state.units[unit]);
      return { id, sp, percent: percentOf(sp, strength), active, vehicles };
    }),
    heldBack: unitIds(setup, heldBack),
    ifs: namedCounts(ifs),
    chosen: chosen?.mix !== undefined,
    airstrikes: strikes * turn.rules['by-hand'].airstrikes,
    ...(multiplier > 1 && { scaled: scaledDown(turn, units, ifs, multiplier) }),
  });
  return { units, ifs, multiplier };
}

/** An MU without a TOE is taken for a company of this many vehicles. */
const COMPANY = 10;

/** It is at most the number of IFs, since the loss of one IF must not stand for more than there are. */
function multiplierFor({ setup, state, rules }: Turn, units: readonly number[], ifs: number): number {
  const vehicles = units.map((unit) => {
    const [info, mu] = [setup.units[unit], state.units[unit]];
    return info.toe.length > 0 ? sum(fielded(info, mu)) : (COMPANY * mu.sp) / info.strength;
  });
  const { 'most-vehicles': mostVehicles, 'most-ifs': mostIfs } = rules['by-hand'];
  return Math.max(1, Math.min(ifs, Math.ceil(Math.max(sum(vehicles) / mostVehicles, ifs / mostIfs))));
}

function scaledDown(
  { setup, state }: Turn,
  units: readonly number[],
  ifs: Counts,
  multiplier: number,
): EventOf<'scenario'>['scaled'] {
  const vehicles = units.flatMap((unit) => {
    const info = setup.units[unit];
    const all = fielded(info, state.units[unit]);
    const some = inProportion([...all], Math.max(1, Math.round(sum(all) / multiplier)));
    return all.length > 0 ? [[info.id, namedVehicles(info, some)] as const] : [];
  });
  const fewer = inProportion(ifs, Math.round(total(ifs) / multiplier));
  return { multiplier, vehicles: record(vehicles), ifs: namedCounts(fewer) };
}

/** By largest remainder; between equal remainders the first, which is the weaker type of IF, gets the one over. */
function inProportion<Numbers extends number[]>(available: Numbers, count: number): Numbers {
  const all = sum(available);
  const mix = available.map((each) => Math.floor((each * count) / all)) as Numbers;
  const remainder = (type: number): number => (available[type] * count) % all;
  const byRemainder = [...mix.keys()].sort((a, b) => remainder(b) - remainder(a));
  for (const type of byRemainder.slice(0, count - sum(mix))) mix[type]++;
  return mix;
}

function checkHoldBack({ setup }: Turn, battle: Battle, forces: Forces, { holdBack, path }: ChosenForces): void {
  if (holdBack.length === 0) return;
  const at = [...path, 'hold-back'];
  if (traitsOf(battle).attacker !== 'red' || battle.unit !== NONE) {
    refuseEntry(at, 'RED can hold MUs back only from an ASSAULT by all its ACTIVE MUs. Remove hold-back.');
  }
  const stranger = holdBack.find((unit) => !forces.units.includes(unit));
  if (stranger !== undefined) {
    const choices = listed(unitIds(setup, forces.units), 'or');
    refuseEntry(at, `${setup.units[stranger].id} is not in battle ${battle.name}. RED can hold back ${choices}.`);
  }
  if (holdBack.length === forces.units.length)
    refuseEntry(at, 'That leaves RED nobody to attack with. Let one MU fight.');
}

function checkMix(battle: Battle, available: Counts, count: number, mix: Counts, { path }: ChosenForces): void {
  const at = [...path, 'mix'];
  if (traitsOf(battle).attacker === 'red') refuseEntry(at, 'ORANGE chooses its IFs only when it attacks. Remove mix.');
  IF_TYPES.forEach((name, type) => {
    if (mix[type] <= available[type]) return;
    refuseEntry(
      [...at, name],
      `Battle ${battle.name} has ${counted(available[type], `${name} IF`)}. Choose no more than that.`,
    );
  });
  if (total(mix) !== count) {
    refuseEntry(
      at,
      `The scenario of ${battle.name} has ${counted(count, 'IF')}, not ${total(mix)}. Choose exactly ${count}.`,
    );
  }
}
