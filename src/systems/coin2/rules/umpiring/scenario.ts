import { refuseEntry } from '../../../../core/problems';
import { counted, listed } from '../../../../core/words';
import type { MatrixResult } from '../../events';
import type { ChosenForces } from '../../types';
import { traitsOf } from '../battles/kinds';
import type { Forces } from '../battles/muster';
import { type Counts, copyCounts, IF_TYPES, merged, namedCounts, strongest, total } from '../irregulars';
import { unitIds } from '../position';
import type { Battle, Turn } from '../turn';
import { NONE } from '../values';
import { equipmentOf } from '../vehicles';

/** Who is put into Steel Beasts, out of a battle's forces. */
export interface Scenario {
  units: readonly number[];
  ifs: Counts;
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
  });
  return { units, ifs };
}

/** By largest remainder; between equal remainders the weaker type gets the IF. */
function inProportion(available: Counts, count: number): Counts {
  const all = total(available);
  const mix = copyCounts(available);
  for (const type of mix.keys()) mix[type] = Math.floor((available[type] * count) / all);
  const remainder = (type: number): number => (available[type] * count) % all;
  const byRemainder = [...mix.keys()].sort((a, b) => remainder(b) - remainder(a));
  for (const type of byRemainder.slice(0, count - total(mix))) mix[type]++;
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
