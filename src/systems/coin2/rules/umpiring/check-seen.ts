import { counted, listed } from '../../../../core/words';
import { IF_TYPES } from '../irregulars';
import { SIDES, unitIds } from '../setup';
import type { Battle, Turn } from '../turn';
import { percentOf, type Scenario } from './scenario';
import { refuse, type Seen } from './umpire';

/** Refuses a result that this battle cannot have, or that leaves out something it must have. */
export function checkSeen(turn: Turn, battle: Battle, scenario: Scenario, seen: Seen): void {
  checkOutposts(battle, seen);
  checkObjectives(battle, seen);
  checkTrucks(battle, seen);
  if (seen.multiplier > 1 && (battle.kind === 'ambush-mu' || battle.kind === 'ambush-convoy')) {
    refuse(
      [...seen.path, 'multiplier'],
      'An AMBUSH meets one MU, so its losses are never multiplied. Remove multiplier.',
    );
  }
  // Abandoned outposts fix both sides' losses, so the strengths need not be counted.
  const complete = seen.outposts !== 'abandoned';
  checkUnits(turn, battle, scenario, seen, complete);
  if (complete || seen.ifs.flat().length > 0) checkIfs(battle, scenario, seen);
}

function checkUnits({ setup, state }: Turn, battle: Battle, scenario: Scenario, seen: Seen, complete: boolean): void {
  for (const [unit, { percent, at }] of seen.units) {
    const { id, strength } = setup.units[unit];
    if (!scenario.units.includes(unit)) {
      const fought = listed(unitIds(setup, scenario.units)) || 'no MU';
      refuse(at, `${id} is not in the scenario of ${battle.name}, which has ${fought}. Remove it.`);
    }
    const began = percentOf(state.units[unit].sp, strength);
    if (percent > began) {
      refuse(
        at,
        `${id} went in at ${began}% and cannot come out at ${percent}%. Give what is left of its full strength.`,
      );
    }
  }
  const missing = scenario.units.filter((unit) => !seen.units.has(unit));
  if (complete && missing.length > 0) {
    const ids = listed(unitIds(setup, missing));
    refuse(
      [...seen.path, 'units'],
      `The result does not say what is left of ${ids}. Give each a percentage, or list it as hold-back under forces.`,
    );
  }
}

function checkIfs(battle: Battle, scenario: Scenario, seen: Seen): void {
  IF_TYPES.forEach((name, type) => {
    const given = seen.ifs[type].length;
    if (given === scenario.ifs[type]) return;
    const otherMix = battle.kind === 'assault' ? '' : ', or set the mix that ORANGE chose under forces';
    refuse(
      [...seen.path, 'ifs', name],
      `The scenario of ${battle.name} has ${counted(scenario.ifs[type], `${name} IF`)}, but the result lists ${given}. Give one percentage for each${otherMix}.`,
    );
  });
}

function checkOutposts(battle: Battle, { outposts, objectives, multiplier, path }: Seen): void {
  const at = [...path, 'outposts'];
  if (battle.kind !== 'offensive') {
    if (outposts) refuse(at, 'Only an OFFENSIVE is fought over outposts. Remove outposts.');
    return;
  }
  if (!outposts)
    refuse(at, 'The result does not say what became of the outposts. Add "outposts: held", taken or abandoned.');
  if (outposts !== 'held' && objectives.red) {
    refuse(
      [...path, 'objectives', 'red'],
      `RED's mission is to hold the outposts, and they were ${outposts}. Write no.`,
    );
  }
  if (outposts !== 'abandoned') return;
  if (objectives.orange === false) {
    refuse([...path, 'objectives', 'orange'], 'Abandoned outposts fall to ORANGE, which is its mission. Write yes.');
  }
  if (multiplier > 1) {
    refuse(
      [...path, 'multiplier'],
      'Abandoned outposts cost a fixed loss, which is not multiplied. Remove multiplier.',
    );
  }
}

function checkObjectives(battle: Battle, { objectives, outposts, path }: Seen): void {
  const at = [...path, 'objectives'];
  const given = SIDES.filter((side) => objectives[side] !== undefined).length;
  if (battle.kind === 'assault') {
    if (given > 0) refuse(at, 'An ASSAULT has no win or loss condition. Remove objectives.');
  } else if (battle.kind === 'ambush-convoy') {
    if (given > 0) refuse(at, 'The trucks lost decide who wins the AMBUSH of a Convoy. Remove objectives.');
  } else if (given < SIDES.length && outposts !== 'abandoned') {
    refuse(
      at,
      'The result does not say who accomplished their mission. Give both, as in "objectives: {red: yes, orange: no}".',
    );
  }
}

function checkTrucks(battle: Battle, { trucks, trucksLost, path }: Seen): void {
  const at = [...path, trucks === undefined ? 'trucks-lost' : 'trucks'];
  if (battle.kind !== 'ambush-convoy') {
    if (trucks !== undefined || trucksLost !== undefined) refuse(at, 'No Convoy is in this battle. Remove the trucks.');
  } else if (trucks === undefined || trucksLost === undefined) {
    refuse(path, 'The result does not say how the Convoy fared. Give both trucks and trucks-lost.');
  } else if (trucksLost > trucks) {
    refuse([...path, 'trucks-lost'], `Only ${counted(trucks, 'truck')} set out. Give no more than that.`);
  }
}
