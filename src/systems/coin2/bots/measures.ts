import { recruitsAllowed } from '../orders/orange/rally';
import { unreinforced as toReinforce } from '../orders/orange/reinforce';
import { taxIncome } from '../orders/orange/tax';
import { logisticsIncome } from '../orders/red/logistics';
import { strengthOf } from '../rules/irregulars';
import { convoyAt, ifsOnMap } from '../rules/position';
import { startTurn } from '../rules/turn';
import { isPropagandaDue, NONE } from '../rules/values';
import type { Setup, State } from '../types';
import { EVALUATION_WEIGHTS } from './evaluation-weights';
import { theatreOf } from './sectors';

export type Measures = Record<keyof typeof EVALUATION_WEIGHTS, number>;

export const MEASURE_NAMES = Object.keys(EVALUATION_WEIGHTS) as (keyof Measures)[];

/** The numbers by which a position is judged between two turns. Each is about 1. */
export function measure(setup: Setup, state: State): Measures {
  const { rules } = setup;
  const theatre = theatreOf(setup, state);
  const turn = startTurn(setup, state);
  const turns = rules.turns + 1 - state.turn;
  const step = rules.meter['population-per-point'];
  const due = isPropagandaDue(rules, state.turn) ? 1 : 0;

  let [army, activeSp, activeMus, activeFlyers] = [0, 0, 0, 0];
  for (let unit = 0; unit < state.units.length; unit++) {
    const { at, sp, active } = state.units[unit];
    if (at !== NONE) army += sp;
    if (!active) continue;
    activeSp += sp;
    activeMus++;
    if (setup.units[unit].airAssault) activeFlyers++;
  }
  const typicalMu = 1 + army / (1 + state.units.length);

  let [population, opposed, opposedWithBase, opposedUnderRed, opposedShare] = [0, 0, 0, 0, 0];
  let [quietUnderOrange, quietShare, quietAtRisk, quietUnguarded] = [0, 0, 0, 0];
  let [unpacified, opposedProvinces, strongestStack, ifStrength, ifsAtFront, exposedIfs] = [0, 0, 0, 0, 0, 0];
  let [musAtFront, musOutweighed, unsupplied, homeless] = [0, 0, 0, 0];
  let [firstBases, secondBases, unreinforced, recruits, taxes] = [0, 0, 0, 0, 0];
  for (const { there, info, space, ifs, ifSp, neighbours } of theatre.provinces) {
    const people = info.population / step;
    let [ifsNear, musNear, quietNear, opposedNear] = [0, 0, !there.oppose, there.oppose];
    for (const next of neighbours) {
      ifsNear += next.ifSp;
      musNear += next.there.activeSp;
      if (next.there.oppose) opposedNear = true;
      else if (next.isProvince) quietNear = true;
    }
    population += people;
    if (there.oppose) {
      opposed += info.population;
      opposedProvinces++;
      opposedShare +=
        (people * (ifSp + 3)) / (ifSp + 3 + there.activeSp + 0.4 * musNear + 0.5 * activeFlyers * typicalMu);
      if (there.bases > 0) opposedWithBase += people;
      if (there.control === 'red') opposedUnderRed += people;
      recruits += recruitsAllowed(turn, space);
    } else {
      quietShare += (people * ifSp) / (ifSp + there.activeSp + 1);
      quietAtRisk += (people * ifsNear) / (ifsNear + 2 * there.activeSp + 10);
      if (there.control === 'orange') quietUnderOrange += people;
      if (there.activeSp === 0) quietUnguarded += people;
    }
    if (there.oppose || there.control !== 'red') unpacified++;
    if (opposedNear) musAtFront += there.activeSp;
    if (there.mus > 0 && !convoyAt(state, space)) unsupplied += there.mus;
    if (ifs === 0) continue;
    ifStrength += ifSp;
    strongestStack = Math.max(strongestStack, ifSp - there.activeSp / 2);
    exposedIfs += strengthOf(there.active, rules.strengths);
    if (quietNear) ifsAtFront += ifSp;
    if (ifSp > 2 * there.activeSp + 10) musOutweighed += there.mus;
    if (there.oppose || there.control === 'orange') taxes += taxIncome(turn, space);
    if (there.bases === 0) homeless += info.stronghold ? 0 : ifSp;
    else unreinforced += there.bases * toReinforce(there);
    if (there.bases > 0) firstBases++;
    if (there.bases > 1) secondBases++;
  }
  let ifsAbroad = 0;
  for (const sanctuary of setup.sanctuaries) ifsAbroad += theatre.sectors[sanctuary].ifs;
  let convoys = 0;
  for (const { depleted } of state.convoys) convoys += depleted ? 0.4 : 1;

  const drain = Math.floor(opposed / step);
  return {
    always: 1,
    time: Math.sqrt(turns),
    provinces: setup.provinces.length / 5,
    mus: state.units.length / 5,
    pool: rules.pool / 30,
    drain,
    drainNow: drain / turns,
    opposedNow: opposedShare / turns,
    population,
    opposed: opposed / step,
    opposedWithBase,
    opposedUnderRed,
    opposedShare,
    quietUnderOrange,
    quietShare,
    quietAtRisk,
    quietUnguarded,
    unpacified: unpacified / 3,
    lastProvinces: 2 / (1 + unpacified),
    opposedProvinces: opposedProvinces / 3,
    strongestStack: Math.log(1 + (5 * strongestStack) / (army + 1)),
    ifStrength: Math.log(1 + ifStrength / 20),
    ifsAtFront: Math.log(1 + ifsAtFront / 20),
    exposedIfs: Math.log(1 + exposedIfs / 20),
    ifsAbroad: ifsAbroad / 5,
    army: Math.log(1 + army / 20),
    activeArmy: Math.log(1 + activeSp / 20),
    activeMus: activeMus / 5,
    activeFlyers: Math.min(activeFlyers, 3) / 2,
    musAtFront: Math.log(1 + musAtFront / 20),
    musOutweighed: musOutweighed / 3,
    firstBases: Math.sqrt(firstBases),
    secondBases: Math.sqrt(secondBases),
    unreinforced: Math.sqrt(unreinforced) / 3,
    recruits: Math.min(2 * recruits, rules.pool - ifsOnMap(state)) / 10,
    taxes: Math.min(taxes, rules['rp-cap']) / 10,
    orangeRp: Math.sqrt(state.rp.orange) / 2,
    redRp: state.rp.red / 10,
    logistics: Math.min(logisticsIncome(setup, state), rules['rp-cap'] + 2) / 10,
    convoys: Math.sqrt(convoys),
    unsupplied: (due * unsupplied) / 5,
    homeless: (due * homeless) / (ifStrength + 1),
  };
}
