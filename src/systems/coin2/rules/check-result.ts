import { refuseEntry } from '../../../core/problems';
import { counted, listed } from '../../../core/words';
import type { ObservedResult } from '../types';
import { traitsOf } from './battles/kinds';
import { IF_TYPES } from './irregulars';
import { unitIds } from './position';
import type { Battle, Turn } from './turn';
import { percentOf, type Scenario } from './umpiring/scenario';
import { SIDES, type Side } from './values';
import { fielded } from './vehicles';

/** `keys` lead to the entry within the result. */
type Refuse = (message: string, ...keys: string[]) => never;

/** Refuses a result that this battle cannot have, or that leaves out something it must have. */
export function checkObserved(turn: Turn, battle: Battle, scenario: Scenario, seen: ObservedResult): void {
  const refuse: Refuse = (message, ...keys) => refuseEntry([...seen.path, ...keys], message);
  checkOutposts(battle, seen, refuse);
  checkObjectives(battle, seen, refuse);
  checkTrucks(battle, seen, refuse);
  if (seen.multiplier > 1 && !traitsOf(battle).pitched) {
    refuse('An AMBUSH meets one MU, so its losses are never multiplied. Remove multiplier.', 'multiplier');
  }
  // Abandoned outposts fix both sides' losses, so the strengths need not be counted.
  const complete = seen.outposts !== 'abandoned';
  checkUnits(turn, battle, scenario, seen, complete);
  if (complete || seen.ifs.flat().length > 0) checkIfs(battle, scenario, seen);
}

function checkUnits(
  { setup, state }: Turn,
  battle: Battle,
  scenario: Scenario,
  seen: ObservedResult,
  complete: boolean,
): void {
  for (const [unit, { at }] of [...seen.units, ...seen.vehiclesLost]) {
    if (scenario.units.includes(unit)) continue;
    const fought = listed(unitIds(setup, scenario.units)) || 'no MU';
    refuseEntry(
      at,
      `${setup.units[unit].id} is not in the scenario of ${battle.name}, which has ${fought}. Remove it.`,
    );
  }
  for (const [unit, { lost, at }] of seen.vehiclesLost) {
    const { id, toe } = setup.units[unit];
    if (seen.units.has(unit)) refuseEntry(at, `${id} has a percentage under units as well. Keep one of the two.`);
    fielded(setup.units[unit], state.units[unit]).forEach((had, kind) => {
      if (lost[kind] <= had) return;
      refuseEntry(
        at,
        `${id} went in with ${had} ${toe[kind].vehicle} and cannot lose ${lost[kind]}. Give no more than that.`,
      );
    });
  }
  for (const [unit, { percent, at }] of seen.units) {
    const { id, strength } = setup.units[unit];
    const began = percentOf(state.units[unit].sp, strength);
    if (percent > began) {
      refuseEntry(
        at,
        `${id} went in at ${began}% and cannot come out at ${percent}%. Give what is left of its full strength.`,
      );
    }
  }
  const missing = scenario.units.filter((unit) => !seen.units.has(unit) && !seen.vehiclesLost.has(unit));
  if (complete && missing.length > 0) {
    const ids = listed(unitIds(setup, missing));
    refuseEntry(
      [...seen.path, 'units'],
      `The result does not say what is left of ${ids}. Give each a percentage or its vehicles-lost, or list it as hold-back under forces.`,
    );
  }
}

function checkIfs(battle: Battle, scenario: Scenario, seen: ObservedResult): void {
  IF_TYPES.forEach((name, type) => {
    const given = seen.ifs[type].length;
    if (given === scenario.ifs[type]) return;
    const otherMix = traitsOf(battle).attacker === 'red' ? '' : ', or set the mix that ORANGE chose under forces';
    refuseEntry(
      [...seen.path, 'ifs', name],
      `The scenario of ${battle.name} has ${counted(scenario.ifs[type], `${name} IF`)}, but the result lists ${given}. Give "destroyed", "survived" or a percentage for each${otherMix}.`,
    );
  });
}

function checkOutposts(battle: Battle, { outposts, objectives, multiplier }: ObservedResult, refuse: Refuse): void {
  if (traitsOf(battle).stake !== 'outposts') {
    if (outposts) refuse('Only an OFFENSIVE is fought over outposts. Remove outposts.', 'outposts');
  } else if (!outposts) {
    refuse(
      'The result does not say what became of the outposts. Add "outposts: held", taken or abandoned.',
      'outposts',
    );
  } else if (outposts !== 'held' && objectives.red) {
    refuse(`RED's mission is to hold the outposts, and they were ${outposts}. Write no.`, 'objectives', 'red');
  } else if (outposts === 'held' && objectives.orange) {
    refuse("ORANGE's mission is to take the outposts, and they were held. Write no.", 'objectives', 'orange');
  } else if (outposts === 'abandoned' && objectives.orange === false) {
    refuse('Abandoned outposts fall to ORANGE, which is its mission. Write yes.', 'objectives', 'orange');
  } else if (outposts === 'abandoned' && multiplier > 1) {
    refuse('Abandoned outposts cost a fixed loss, which is not multiplied. Remove multiplier.', 'multiplier');
  }
}

/** A side that does not have the outposts in the end has failed, and abandoned ones settle both missions. */
function isMissionOpen(side: Side, outposts: ObservedResult['outposts']): boolean {
  return outposts === undefined || outposts === (side === 'red' ? 'held' : 'taken');
}

function checkObjectives(battle: Battle, { objectives, outposts }: ObservedResult, refuse: Refuse): void {
  const given = SIDES.filter((side) => objectives[side] !== undefined).length;
  const { stake } = traitsOf(battle);
  if (stake === 'nothing') {
    if (given > 0) refuse('An ASSAULT has no win or loss condition. Remove objectives.', 'objectives');
  } else if (stake === 'convoy') {
    if (given > 0) refuse('The trucks lost decide who wins the AMBUSH of a Convoy. Remove objectives.', 'objectives');
  } else if (SIDES.some((side) => objectives[side] === undefined && isMissionOpen(side, outposts))) {
    const howToFix = 'Give both, as in "objectives: {red: yes, orange: no}".';
    refuse(`The result does not say who accomplished their mission. ${howToFix}`, 'objectives');
  }
}

function checkTrucks(battle: Battle, { trucks, trucksLost }: ObservedResult, refuse: Refuse): void {
  if (traitsOf(battle).stake !== 'convoy') {
    if (trucks === undefined && trucksLost === undefined) return;
    refuse('No Convoy is in this battle. Remove the trucks.', trucks === undefined ? 'trucks-lost' : 'trucks');
  } else if (trucks === undefined || trucksLost === undefined) {
    refuse('The result does not say how the Convoy fared. Give both trucks and trucks-lost.');
  } else if (trucksLost > trucks) {
    refuse(`Only ${counted(trucks, 'truck')} set out. Give no more than that.`, 'trucks-lost');
  }
}
