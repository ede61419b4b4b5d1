import { setSupport } from '../../rules/control';
import { checkControlled, inEachSpace } from '../operation';

export const suppress = inEachSpace('suppress', {
  sentence: 'SUPPRESS {spaces}',
  lesson: () => 'Clears OPPOSE from provinces that you control, which slows the fall of the meter.',
  cost: (rules) => rules.costs.suppress,
  check: (turn, space) =>
    checkControlled(turn, space, 'red') ?? (turn.state.spaces[space].oppose ? undefined : 'already-suppressed'),
  act: (turn, space) => setSupport(turn, space, false, 'suppress'),
});
