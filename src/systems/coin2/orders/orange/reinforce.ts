import {
  addCounts,
  type Counts,
  L1,
  L2,
  merged,
  namedCounts,
  strongest,
  subtractCounts,
  total,
} from '../../rules/irregulars';
import { recountIfs } from '../../rules/position';
import { spaceId, type Turn } from '../../rules/turn';
import type { Space } from '../../types';
import { inOneSpace } from '../operation';
import { ALL } from '../types';

export function unreinforced(space: Space): number {
  return space.underground[L1] + space.underground[L2] + space.active[L1] + space.active[L2];
}

/** A Base arms all the IFs in its province (I8-I10). */
export const reinforce = inOneSpace('reinforce', {
  sentence: 'REINFORCE in {space}',
  lesson: () => 'Makes the IFs at a Base much stronger.',
  cost: (rules) => rules.costs.reinforce,
  check: (there) => {
    if (there.bases === 0) return 'no-base';
    if (unreinforced(there) > 0) return undefined;
    return there.ifs > 0 ? 'all-reinforced' : 'no-if';
  },
  act: upgradeAll,
});

/** Under a house limit, the IFs are taken as a bare count takes them (A6). */
function upgradeAll(turn: Turn, space: number): void {
  const there = turn.state.spaces[space];
  const toLevel2 = there.bases >= turn.rules['level-2-bases'];
  const limit = turn.rules['reinforce-limit'] ?? ALL;
  const underground = upgrade(there.underground, limit, toLevel2);
  const active = upgrade(there.active, limit - total(underground), toLevel2);
  recountIfs(turn.rules, there);
  if (!turn.log) return;
  const from = merged({ underground, active });
  turn.log.push({
    type: 'reinforced',
    space: spaceId(turn, space),
    from: namedCounts(from),
    to: namedCounts(upgraded(from, toLevel2)),
    limited: unreinforced(there) > 0,
  });
}

/** Returns the IFs that it upgraded, as they were. */
function upgrade(counts: Counts, most: number, toLevel2: boolean): Counts {
  const taken = strongest([counts[L1], counts[L2], 0, 0], most);
  subtractCounts(counts, taken);
  addCounts(counts, upgraded(taken, toLevel2));
  return taken;
}

function upgraded(counts: Counts, toLevel2: boolean): Counts {
  return toLevel2 ? [0, 0, 0, total(counts)] : [0, 0, counts[L1], counts[L2]];
}
