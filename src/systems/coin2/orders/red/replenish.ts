import { counted } from '../../../../core/words';
import type { Reason } from '../../events';
import { convoyAt, isDamaged, numberedConvoy, removeConvoy, restore, unitsAt } from '../../rules/position';
import { logConvoy, lowerMeter, spaceId, type Turn } from '../../rules/turn';
import { NONE } from '../../rules/values';
import { cite } from '../../views/words';
import { checkControlled, type Operation, operation, pay, skip } from '../operation';
import { BEFORE_MUS, CONVOY, MU, SPACE } from '../terms';
import type { RedOrderOf } from '../types';

function missingSp(turn: Turn, unit: number): number {
  return turn.setup.units[unit].strength - turn.state.units[unit].sp;
}

function damagedAt(turn: Turn, space: number): number[] {
  return unitsAt(turn.state, space).filter((unit) => isDamaged(turn.setup, turn.state, unit));
}

function check(turn: Turn, space: number): Reason | undefined {
  const uncontrolled = checkControlled(turn, space);
  if (uncontrolled) return uncontrolled;
  if (!convoyAt(turn.state, space)) return 'no-convoy';
  return damagedAt(turn, space).length > 0 ? undefined : 'none-damaged';
}

/** If RED names none, the most damaged are taken (F13). */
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
    else if (!isDamaged(turn.setup, turn.state, unit)) skip(turn, 'undamaged', space, unit);
    else if (picked.length === most) skip(turn, 'too-many', space, unit);
    else picked.push(unit);
  }
  return picked;
}

export const replenish: Operation<RedOrderOf<'replenish'>> = operation({
  kind: 'replenish',
  shapes: [
    {
      sentence: 'REPLENISH [{units}] in {space} [from Convoy {convoy}]',
      short: 'space',
      slots: {
        space: { one: SPACE, key: 'in', prompt: 'Where?', allows: (turn, space) => !check(turn, space) },
        units: {
          many: MU,
          prompt: 'Which MUs? Left out, the most damaged are taken.',
          leads: ['for', ...BEFORE_MUS],
          among: (turn, { space, units }) =>
            units.length < turn.rules['mus-per-replenish'] ? damagedAt(turn, space) : [],
        },
        convoy: {
          one: CONVOY,
          absent: NONE,
          prompt: 'From which Convoy? Left out, a depleted one is used first.',
          leads: ['from', 'with', 'using', 'use', 'drawing on', ''],
          among: ({ state }, { space }) => state.convoys.flatMap(({ number, at }) => (at === space ? number : [])),
        },
      },
    },
  ],
  lesson: () => 'Spends a Convoy to bring damaged MUs back to full strength. It costs a point of the meter.',
  cost: (rules) => rules.costs.replenish,
  reasons: {
    elsewhere: ({ unit, there }) => `${unit} is not ${there}`,
    'too-many': ({ unit, setup }) =>
      `${unit} is left out: one operation restores at most ${counted(setup.rules['mus-per-replenish'], 'MU')}${cite('F13')}`,
  },

  run(turn, order) {
    const { setup, state } = turn;
    const { space } = order;
    const reason = check(turn, space);
    if (reason) return skip(turn, reason, space);
    const convoy = order.convoy === NONE ? convoyAt(state, space, true) : numberedConvoy(state, order.convoy);
    if (convoy?.at !== space) return skip(turn, convoy ? 'convoy-elsewhere' : 'convoy-gone', space, NONE, order.convoy);
    const units = pickUnits(turn, space, order.units);
    if (units.length === 0 || !pay(turn, replenish.cost(turn.rules), space)) return false;
    turn.log?.push({
      type: 'replenished',
      space: spaceId(turn, space),
      units: units.map((unit) => ({
        id: setup.units[unit].id,
        from: state.units[unit].sp,
        to: setup.units[unit].strength,
      })),
    });
    logConvoy(turn, convoy, convoy.depleted ? 'used-up' : 'depleted');
    for (const unit of units) restore(setup, state, unit);
    if (convoy.depleted) removeConvoy(state, convoy);
    convoy.depleted = true;
    state.replenished = true;
    lowerMeter(turn, turn.rules.meter.replenish, 'replenish');
    return true;
  },
});
