import { setSupport } from '../../rules/control';
import { checkControlled, inEachSpace } from '../operation';

export const liberate = inEachSpace(
  (rules) => rules.costs.liberate,
  (turn, space) =>
    checkControlled(turn, space, 'orange') ?? (turn.state.spaces[space].oppose ? 'already-oppose' : undefined),
  (turn, space) => setSupport(turn, space, true, 'liberate'),
);
