import { setSupport } from '../../rules/control';
import { inEachSpace } from '../operation';

export const liberate = inEachSpace('liberate', {
  sentence: 'LIBERATE {spaces}',
  lesson: () => 'Turns provinces that you control to OPPOSE. This is what brings the meter down.',
  cost: (rules) => rules.costs.liberate,
  check: ({ control, oppose }) => {
    if (control !== 'orange') return 'not-controlled';
    return oppose ? 'already-oppose' : undefined;
  },
  act: (turn, space) => setSupport(turn, space, true, 'liberate'),
});
