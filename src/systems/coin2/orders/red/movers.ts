import type { ManySlot } from '../../../../core/orders/form';
import type { Reason } from '../../events';
import type { Turn } from '../../rules/turn';
import { NONE } from '../../rules/values';
import { rearguard, rearguardSp } from '../leave-behind';
import { skip, skipped } from '../operation';
import { BEFORE_MUS, MU } from '../terms';

/** Why an MU cannot act at all. */
export function checkReady(turn: Turn, unit: number): Reason | undefined {
  const mu = turn.state.units[unit];
  if (mu.at === NONE) return 'destroyed';
  return mu.active ? undefined : 'inactive';
}

/** Why an MU cannot move by air, or by land (G12, G13). */
export function checkMover(turn: Turn, unit: number, byAir: boolean): Reason | undefined {
  const unready = checkReady(turn, unit);
  if (unready || turn.setup.units[unit].airAssault === byAir) return unready;
  return byAir ? 'not-air-assault' : 'air-assault';
}

/** The MUs in a space that can move by air, or by land. */
export function moversAt(turn: Turn, space: number, byAir: boolean): number[] {
  const { units, spaces } = turn.state;
  const movers: number[] = [];
  if (spaces[space].activeSp === 0) return movers;
  for (let unit = 0; unit < units.length; unit++) {
    if (units[unit].at === space && !checkMover(turn, unit, byAir)) movers.push(unit);
  }
  return movers;
}

/** The slot of the MUs that move together. */
export function moversSlot(byAir: boolean): ManySlot<Turn, { units: readonly number[] }, number, undefined> {
  return {
    many: MU,
    prompt: 'Which MUs?',
    leads: BEFORE_MUS,
    allows(turn, unit, { units: chosen }) {
      if (checkMover(turn, unit, byAir)) return false;
      const { units } = turn.state;
      return (
        chosen.length === 0 || (chosen.length < turn.rules['mus-per-move'] && units[unit].at === units[chosen[0]].at)
      );
    },
  };
}

/** The first few eligible MUs that stand with the first eligible one (C5). */
export function pickMovers(turn: Turn, named: readonly number[], byAir: boolean): number[] {
  const { units } = turn.state;
  const movers: number[] = [];
  if (named.length === 0) skip(turn, 'nothing-named');
  for (const unit of named) {
    let reason = checkMover(turn, unit, byAir);
    if (!reason && movers.length > 0 && units[unit].at !== units[movers[0]].at) reason = 'elsewhere';
    if (!reason && movers.length === turn.rules['mus-per-move']) reason = 'too-many';
    if (reason) skip(turn, reason, reason === 'elsewhere' ? units[movers[0]].at : NONE, unit);
    else movers.push(unit);
  }
  return movers;
}

/** Drops movers from the end of the list until enough SP stay behind (G5). */
export function leaveRearguard(turn: Turn, movers: number[], to: number): number[] {
  const { units, spaces } = turn.state;
  const from = units[movers[0]].at;
  const need = rearguardSp(turn, 'red', from, to);
  let have = spaces[from].activeSp;
  for (const unit of movers) have -= units[unit].sp;
  while (have < need && movers.length > 0) {
    const unit = movers.pop() as number;
    turn.log?.push({ ...skipped(turn, 'pinned', from, unit), need, have, rearguard: rearguard(turn, 'red', from, to) });
    have += units[unit].sp;
  }
  return movers;
}
