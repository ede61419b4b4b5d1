import type { BattleSides, Missing } from '../../events';
import type { Convoy, State } from '../../types';
import { copyCounts, copyGroup, type Group, groupSize, groupStrength, noIfs, strongest, total } from '../irregulars';
import { namedGroup } from '../movement';
import { convoyAt, convoyId, unitsAt } from '../position';
import type { Battle, Turn } from '../turn';
import { NONE } from '../values';
import { traitsOf } from './kinds';
import type { Matchup } from './result';

/** Who takes part in a battle. */
export interface Forces {
  /** In campaign order. */
  units: readonly number[];
  ifs: Group;
  convoy: Convoy | undefined;
}

/** Those eligible and present now (D2), or what the battle lapses for want of (D6). */
export function muster(turn: Turn, battle: Battle): Forces | Missing {
  const { state } = turn;
  const { attacker, stake } = traitsOf(battle);
  const convoy = stake === 'convoy' ? convoyAt(state, battle.space) : undefined;
  if (stake === 'convoy' && !convoy) return 'convoy';
  const units = fightingMus(state, battle);
  if (units.length === 0 && !convoy) return 'mus';
  const ifs = fightingIfs(turn, battle);
  if (groupSize(ifs) > 0) return { units, ifs, convoy };
  if (state.spaces[battle.space].ifs === 0) return 'ifs';
  return attacker === 'red' ? 'active-ifs' : 'underground-ifs';
}

/** Every MU meets an OFFENSIVE and the strongest an AMBUSH; the ACTIVE ones attack (D7, D11, D14, D17). */
function fightingMus(state: State, battle: Battle): number[] {
  if (battle.unit !== NONE) return state.units[battle.unit].at === battle.space ? [battle.unit] : [];
  const present = unitsAt(state, battle.space);
  const { attacker, pitched, stake } = traitsOf(battle);
  if (attacker === 'orange' && pitched) return present;
  const active = present.filter((unit) => state.units[unit].active);
  if (attacker === 'red') return active;
  const escorts = active.length === 0 && stake === 'convoy' ? present : active;
  if (escorts.length === 0) return escorts;
  return [escorts.reduce((best, unit) => (state.units[unit].sp > state.units[best].sp ? unit : best))];
}

/** Of the hidden IFs, all join an OFFENSIVE; otherwise as many as ORANGE said, the strongest first (D8, D10, D13). */
function fightingIfs(turn: Turn, battle: Battle): Group {
  const { underground, active } = turn.state.spaces[battle.space];
  const { attacker, pitched } = traitsOf(battle);
  if (!pitched) return { underground: strongest(underground, battle.ambushers), active: noIfs() };
  if (attacker === 'orange') return copyGroup({ underground, active });
  const commit = turn.orders.orange.commit?.get(battle.space);
  return { underground: strongest(underground, typeof commit === 'number' ? commit : 0), active: copyCounts(active) };
}

/** Whether ORANGE has yet to say which hidden IFs join this battle. */
export function awaitsCommit(turn: Turn, battle: Battle): boolean {
  return (
    traitsOf(battle).attacker === 'red' &&
    turn.orders.orange.commit?.get(battle.space) === 'later' &&
    total(turn.state.spaces[battle.space].underground) > 0 &&
    fightingMus(turn.state, battle).length > 0
  );
}

/** RED's strength for the ratio (D12). */
export function countedSp(activeSp: number, inactiveSp: number): number {
  return activeSp + Math.ceil(inactiveSp / 2);
}

export function matchupOf(turn: Turn, battle: Battle, forces: Forces): Matchup {
  const { units, spaces } = turn.state;
  let activeSp = 0;
  let inactiveSp = 0;
  for (const unit of forces.units) {
    if (units[unit].active) activeSp += units[unit].sp;
    else inactiveSp += units[unit].sp;
  }
  return {
    kind: battle.kind,
    control: spaces[battle.space].control,
    mountain: turn.setup.spaces[battle.space].terrain === 'mountain',
    redSp: countedSp(activeSp, inactiveSp),
    orangeSp: groupStrength(forces.ifs, turn.rules.strengths),
    strengths: forces.units.map((unit) => units[unit].sp),
    ifs: groupSize(forces.ifs),
  };
}

export function namedSides(turn: Turn, forces: Forces, { redSp, orangeSp }: Matchup): BattleSides {
  return {
    units: forces.units.map((unit) => {
      const { sp, active } = turn.state.units[unit];
      return { id: turn.setup.units[unit].id, sp, active };
    }),
    ifs: namedGroup(forces.ifs),
    convoy: forces.convoy && convoyId(forces.convoy.number),
    depleted: forces.convoy?.depleted,
    redSp,
    orangeSp,
  };
}
