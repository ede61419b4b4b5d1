import { declare } from '../../rules/battles/pending';
import { isProvince } from '../../rules/position';
import { inOneSpace } from '../operation';

/** Any IF may attack any MU in a province, whether or not either is ACTIVE (D11, I18). */
export const offensive = inOneSpace('offensive', {
  sentence: 'OFFENSIVE in {space}',
  attacks: true,
  lesson: () => 'Attacks all the MUs in a province with all your IFs there, after the last phase.',
  cost: (rules) => rules.costs.offensive,
  check: (turn, space) => {
    if (!isProvince(turn.setup, space)) return 'not-province';
    if (turn.state.spaces[space].ifs === 0) return 'no-if';
    return turn.state.spaces[space].mus > 0 ? undefined : 'no-mu';
  },
  act: (turn, space) => declare(turn, 'offensive', space, turn.rules.costs.offensive),
});
