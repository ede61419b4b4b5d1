import { destroyBases, isUnprotected, setSupport } from '../../rules/control';
import { namedCounts, subtractCounts, total, weakest } from '../../rules/irregulars';
import { isProvince, recountIfs } from '../../rules/position';
import { currentOrder, spaceId, type Turn } from '../../rules/turn';
import { DIE } from '../../rules/values';
import { inOneSpace } from '../operation';

export const airstrike = inOneSpace('airstrike', {
  sentence: 'AIRSTRIKE on {space}',
  lesson: () => 'Kills ACTIVE IFs at no risk to you, but turns the province to OPPOSE.',
  cost: (rules) => rules.costs.airstrike,
  reasons: { 'no-if': ({ there }) => `there is no IF or Base ${there}` },
  anywhere: true,
  check: (target, turn, space) => {
    if (turn.setup.spaces[space].kind === 'sanctuary') return 'sanctuary';
    if (total(target.active) > 0 || isUnprotected(target)) return undefined;
    if (target.ifs === 0) return 'no-if';
    // Hidden IFs come out to fight a battle by hand, and a strike that is held for it finds them then (H12).
    return turn.referee?.holdsStrike(turn, space) ? undefined : 'no-active-if';
  },
  act: (turn, space) => {
    const order = currentOrder(turn);
    if (isProvince(turn.setup, space)) turn.struck = [...turn.struck, space];
    if (turn.referee?.holdsStrike(turn, space))
      turn.log?.push({ type: 'strike-held', order, space: spaceId(turn, space) });
    else strike(turn, order, space);
  },
});

/** The bombs fall (H10, H11, H13). `order` names the roll. */
function strike(turn: Turn, order: string, space: number): void {
  const target = turn.state.spaces[space];
  if (isUnprotected(target)) destroyBases(turn, space, 1, 'airstrike');
  else if (total(target.active) > 0) {
    const roll = turn.dice.roll(order, DIE);
    const killed = weakest(target.active, roll);
    subtractCounts(target.active, killed);
    recountIfs(turn.rules, target);
    turn.ifsLost += total(killed);
    turn.log?.push({
      type: 'airstrike',
      order,
      space: spaceId(turn, space),
      roll,
      given: turn.dice.isGiven(order),
      killed: namedCounts(killed),
    });
  }
  if (isProvince(turn.setup, space)) setSupport(turn, space, true, 'airstrike');
}

/** A strike that was held for a battle, and that no scenario used, is rolled after all (H9). */
export function releaseStrike(turn: Turn, order: string, space: number): void {
  const { active, ifs } = turn.state.spaces[space];
  turn.log?.push({
    type: 'strike-released',
    order,
    space: spaceId(turn, space),
    hidden: ifs > 0 && total(active) === 0,
  });
  strike(turn, order, space);
}
