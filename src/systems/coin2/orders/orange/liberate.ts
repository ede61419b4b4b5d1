import { setSupport } from '../../rules/control';
import { checkControlled, inEachSpace } from '../operation';

export const liberate = inEachSpace('liberate', {
  sentence: 'LIBERATE {spaces}',
  lesson: () => 'Turns provinces that you control to OPPOSE. This is what brings the meter down.',
  cost: (rules) => rules.costs.liberate,
  check: (turn, space) =>
    checkControlled(turn, space, 'orange') ?? (turn.state.spaces[space].oppose ? 'already-oppose' : undefined),
  act: (turn, space) => setSupport(turn, space, true, 'liberate'),
});
