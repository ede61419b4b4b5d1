import type { Reason } from '../../events';
import { NONE } from '../../rules/setup';
import { convoyAt, convoyId, removeConvoy, setStrength, unitsAt } from '../../rules/state';
import { lowerMeter, spaceId, type Turn } from '../../rules/turn';
import { checkControlled, type Operation, pay, skip } from '../operation';
import type { RedOrderOf } from '../types';

function missingSp(turn: Turn, unit: number): number {
  return turn.setup.units[unit].strength - turn.state.units[unit].sp;
}

function damagedAt(turn: Turn, space: number): number[] {
  return unitsAt(turn.state, space).filter((unit) => missingSp(turn, unit) > 0);
}

function check(turn: Turn, space: number): Reason | undefined {
  const uncontrolled = checkControlled(turn, space, 'red');
  if (uncontrolled) return uncontrolled;
  if (!convoyAt(turn.state, space)) return 'no-convoy';
  return damagedAt(turn, space).length > 0 ? undefined : 'none-damaged';
}

/** F13. */
function pickUnits(turn: Turn, space: number, named: readonly number[]): number[] {
  const most = turn.rules['mus-per-replenish'];
  if (named.length === 0) {
    return damagedAt(turn, space)
      .sort((a, b) => missingSp(turn, b) - missingSp(turn, a))
      .slice(0, most);
  }
  const picked: number[] = [];
  for (const unit of named) {
    const { at } = turn.state.units[unit];
    if (at !== space) skip(turn, at === NONE ? 'destroyed' : 'elsewhere', space, unit);
    else if (missingSp(turn, unit) === 0) skip(turn, 'undamaged', space, unit);
    else if (picked.length === most) skip(turn, 'too-many', space, unit);
    else picked.push(unit);
  }
  return picked;
}

export const replenish: Operation<RedOrderOf<'replenish'>> = {
  cost: (rules) => rules.costs.replenish,
  check,

  run(turn, order) {
    const { setup, state } = turn;
    const { space } = order;
    const reason = check(turn, space);
    if (reason) return skip(turn, reason, space);
    const convoy =
      order.convoy === NONE
        ? convoyAt(state, space, true)
        : state.convoys.find(({ number }) => number === order.convoy);
    if (convoy?.at !== space) return skip(turn, convoy ? 'convoy-elsewhere' : 'convoy-gone', space, NONE, order.convoy);
    const units = pickUnits(turn, space, order.units);
    if (units.length === 0 || !pay(turn, replenish.cost(turn.rules), space)) return false;
    turn.log?.push(
      {
        type: 'replenished',
        space: spaceId(turn, space),
        units: units.map((unit) => ({
          id: setup.units[unit].id,
          from: state.units[unit].sp,
          to: setup.units[unit].strength,
        })),
      },
      {
        type: 'convoy',
        convoy: convoyId(convoy.number),
        space: spaceId(turn, space),
        fate: convoy.depleted ? 'used-up' : 'depleted',
      },
    );
    for (const unit of units) setStrength(state, state.units[unit], setup.units[unit].strength);
    if (convoy.depleted) removeConvoy(state, convoy);
    convoy.depleted = true;
    state.replenished = true;
    lowerMeter(turn, turn.rules.meter.replenish, 'replenish');
    return true;
  },
};
