import { destroyBases, isUnprotected, setSupport } from '../../rules/control';
import { groupSize, named, subtractCounts, total, weakest } from '../../rules/irregulars';
import { isProvince } from '../../rules/setup';
import { currentOrder, spaceId, type Turn } from '../../rules/turn';
import { DIE } from '../../rules/values';
import { inOneSpace } from '../operation';

export const airstrike = inOneSpace(
  (rules) => rules.costs.airstrike,
  (turn, space) => {
    if (turn.setup.spaces[space].kind === 'sanctuary') return 'sanctuary';
    const target = turn.state.spaces[space];
    if (total(target.active) > 0 || isUnprotected(target)) return undefined;
    return groupSize(target) > 0 ? 'no-active-if' : 'no-if';
  },
  (turn, space) => {
    const order = currentOrder(turn);
    if (isProvince(turn.setup, space)) turn.struck.push(space);
    if (turn.referee?.holdsStrike(turn, space))
      turn.log?.push({ type: 'strike-held', order, space: spaceId(turn, space) });
    else strike(turn, order, space);
  },
);

/** The bombs fall (H10, H11, H13). `order` names the roll. */
export function strike(turn: Turn, order: string, space: number): void {
  const target = turn.state.spaces[space];
  if (isUnprotected(target)) destroyBases(turn, space, 1, 'airstrike');
  else if (total(target.active) > 0) {
    const roll = turn.dice.roll(order, DIE);
    const killed = weakest(target.active, roll);
    subtractCounts(target.active, killed);
    turn.ifsLost += total(killed);
    turn.log?.push({
      type: 'airstrike',
      order,
      space: spaceId(turn, space),
      roll,
      given: turn.dice.isGiven(order),
      killed: named(killed),
    });
  }
  if (isProvince(turn.setup, space)) setSupport(turn, space, true, 'airstrike');
}
