import { declare } from '../../rules/battles/pending';
import { groupSize } from '../../rules/irregulars';
import { isProvince } from '../../rules/setup';
import { inOneSpace } from '../operation';

/** D11, I18. */
export const offensive = inOneSpace(
  (rules) => rules.costs.offensive,
  (turn, space) => {
    if (!isProvince(turn.setup, space)) return 'not-province';
    if (groupSize(turn.state.spaces[space]) === 0) return 'no-if';
    return turn.state.spaces[space].mus > 0 ? undefined : 'no-mu';
  },
  (turn, space) => declare(turn, 'offensive', space, turn.rules.costs.offensive),
);
