import { setSupport } from '../../rules/control';
import { inEachSpace } from '../operation';

export const suppress = inEachSpace('suppress', {
  sentence: 'SUPPRESS {spaces}',
  lesson: () => 'Clears OPPOSE from provinces that you control, which slows the fall of the meter.',
  cost: (rules) => rules.costs.suppress,
  check: ({ control, oppose }) => {
    if (control !== 'red') return 'not-controlled';
    return oppose ? undefined : 'already-suppressed';
  },
  act: (turn, space) => setSupport(turn, space, false, 'suppress'),
});
