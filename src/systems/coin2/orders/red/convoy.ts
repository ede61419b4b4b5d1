import type { Reason } from '../../events';
import { logConvoy, type Turn } from '../../rules/turn';
import { NONE } from '../../rules/values';
import { BEFORE_SPACE, checkAndPay, checkControlled, type Operation, operation } from '../operation';
import { elsewhere, SPACE } from '../terms';
import type { RedOrderOf } from '../types';

function check(turn: Turn, space: number): Reason | undefined {
  return space === NONE || space !== turn.setup.convoyEntry ? 'no-entry' : checkControlled(turn, space);
}

/** A new Convoy takes the lowest free number (F8). */
export const convoy: Operation<RedOrderOf<'convoy'>> = operation({
  kind: 'convoy',
  shapes: [{ sentence: 'CONVOY', slots: {}, extras: { place: { one: SPACE, leads: [...BEFORE_SPACE, ''] } } }],
  settle: (turn, order, { place }) => elsewhere(turn, 'A new Convoy', turn.setup.convoyEntry, place) ?? order,
  possible: (turn) => convoy.cost(turn.rules) <= turn.state.rp.red && !check(turn, turn.setup.convoyEntry),
  lesson: () => 'Builds a Convoy, which earns RP and repairs MUs.',
  cost: (rules) => rules.costs.convoy,

  run(turn) {
    const at = turn.setup.convoyEntry;
    if (!checkAndPay(turn, at, check(turn, at), convoy.cost(turn.rules))) return false;
    const { convoys } = turn.state;
    let number = 1;
    while (convoys[number - 1]?.number === number) number++;
    convoys.splice(number - 1, 0, { number, at, depleted: false });
    logConvoy(turn, convoys[number - 1], 'built');
    return true;
  },
});
