import { declare } from '../../rules/battles/pending';
import { groupSize } from '../../rules/irregulars';
import { inOneSpace } from '../operation';
import { checkGarrison } from './sweep';

/** Any IF will do, since a hidden one may be exposed before the battle (D5). */
export const assault = inOneSpace('assault', {
  sentence: 'ASSAULT in {space}',
  attacks: true,
  cost: (rules) => rules.costs.assault,
  check: (turn, space) => checkGarrison(turn, space) ?? (groupSize(turn.state.spaces[space]) > 0 ? undefined : 'no-if'),
  act: (turn, space) => declare(turn, 'assault', space, turn.rules.costs.assault),
});
