import { declare } from '../../rules/battles/pending';
import { inOneSpace } from '../operation';

/** Any IF may attack any MU in a province, whether or not either is ACTIVE (D11, I18). */
export const offensive = inOneSpace('offensive', {
  sentence: 'OFFENSIVE in {space}',
  attacks: true,
  lesson: () => 'Attacks all the MUs in a province with all your IFs there, after the last phase.',
  cost: (rules) => rules.costs.offensive,
  check: ({ ifs, mus }) => {
    if (ifs === 0) return 'no-if';
    return mus > 0 ? undefined : 'no-mu';
  },
  act: (turn, space) => declare(turn, 'offensive', space, turn.rules.costs.offensive),
});
