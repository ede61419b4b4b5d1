import { setSupport } from '../../rules/control';
import { checkControlled, inEachSpace } from '../operation';

export const suppress = inEachSpace(
  (rules) => rules.costs.suppress,
  (turn, space) =>
    checkControlled(turn, space, 'red') ?? (turn.state.spaces[space].oppose ? undefined : 'already-suppressed'),
  (turn, space) => setSupport(turn, space, false, 'suppress'),
);
