import type { Reason } from '../../events';
import { NONE } from '../../rules/setup';
import { convoyId } from '../../rules/state';
import { spaceId, type Turn } from '../../rules/turn';
import { admit, checkControlled, type Operation } from '../operation';
import type { RedOrderOf } from '../types';

function check(turn: Turn, space: number): Reason | undefined {
  return space === NONE || space !== turn.setup.convoyEntry ? 'no-entry' : checkControlled(turn, space, 'red');
}

/** F8. */
export const convoy: Operation<RedOrderOf<'convoy'>> = {
  cost: (rules) => rules.costs.convoy,
  check,

  run(turn) {
    const at = turn.setup.convoyEntry;
    if (!admit(turn, at, check(turn, at), convoy.cost(turn.rules))) return false;
    const { convoys } = turn.state;
    let number = 1;
    while (convoys[number - 1]?.number === number) number++;
    convoys.splice(number - 1, 0, { number, at, depleted: false });
    turn.log?.push({ type: 'convoy', convoy: convoyId(number), space: spaceId(turn, at), fate: 'built' });
    return true;
  },
};
