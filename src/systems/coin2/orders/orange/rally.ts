import type { Reason } from '../../events';
import { isUnderAssault } from '../../rules/battles/pending';
import { casualties, groupSize, IF_TYPES, L1, L2, merged, named, subtractGroup, weakest } from '../../rules/irregulars';
import { ifsOnMap } from '../../rules/state';
import { spaceId, type Turn } from '../../rules/turn';
import { admit, type Operation, repeatsIn, skip } from '../operation';
import type { OrangeOrderOf, RallyEntry } from '../types';

/** I1, I2, I6. */
function check(turn: Turn, space: number): Reason | undefined {
  const { kind } = turn.setup.spaces[space];
  if (kind === 'loc') return 'not-province';
  if (kind === 'province' && !turn.state.spaces[space].oppose) return 'not-oppose';
  if (isUnderAssault(turn, space)) return 'under-assault';
  return turn.rallied.includes(space) ? 'already-rallied' : undefined;
}

/** Why IFs cannot be swapped for a Base where RALLY is legal (I5). */
export function checkBase(turn: Turn, space: number): Reason | undefined {
  const there = turn.state.spaces[space];
  if (there.bases >= turn.rules['bases-per-space']) return 'base-limit';
  return groupSize(there) < turn.rules['ifs-per-base'] ? 'too-few-ifs' : undefined;
}

/** The most IFs that a space can raise, the pool aside (I3). */
export function recruitsAllowed(turn: Turn, space: number): number {
  const { bases } = turn.state.spaces[space];
  return bases === 0 ? 1 : turn.setup.spaces[space].population + bases;
}

function checkEntry(turn: Turn, { space, base, recruits }: RallyEntry, pool: number): Reason | undefined {
  const illegal = check(turn, space);
  if (illegal) return illegal;
  if (base) return checkBase(turn, space);
  if (recruits === 0) return 'none-asked';
  return pool > 0 ? undefined : 'pool-empty';
}

/** Returns how many IFs went back to the pool. */
function buildBase(turn: Turn, space: number): number {
  const there = turn.state.spaces[space];
  const swapped = weakest(merged(there), turn.rules['ifs-per-base']);
  subtractGroup(there, casualties(there, swapped));
  there.bases++;
  turn.log?.push({ type: 'base-built', space: spaceId(turn, space), ifs: named(swapped), bases: there.bases });
  return turn.rules['ifs-per-base'];
}

/** Returns how many IFs it took from the pool (I7). */
function recruit(turn: Turn, { space, recruits }: RallyEntry, pool: number): number {
  const { underground, bases } = turn.state.spaces[space];
  const allowed = recruitsAllowed(turn, space);
  const count = Math.min(allowed, recruits, pool);
  const type = bases >= turn.rules['level-2-bases'] ? L2 : L1;
  underground[type] += count;
  turn.log?.push({
    type: 'recruited',
    space: spaceId(turn, space),
    ifs: { [IF_TYPES[type]]: count },
    bases,
    allowed,
    poolLeft: pool - count,
  });
  return count;
}

export const rally: Operation<OrangeOrderOf<'rally'>> = {
  cost: (rules) => rules.costs.rally,
  check,

  run(turn, { entries }) {
    if (entries.length === 0) return skip(turn, 'nothing-named');
    const repeats = repeatsIn(entries.map(({ space }) => space));
    let pool = turn.rules.pool - ifsOnMap(turn.state);
    let ran = false;
    for (let index = 0; index < entries.length; index++) {
      const entry = entries[index];
      const reason = repeats?.[index] ? 'repeated' : checkEntry(turn, entry, pool);
      if (!admit(turn, entry.space, reason, rally.cost(turn.rules))) continue;
      pool += entry.base ? buildBase(turn, entry.space) : -recruit(turn, entry, pool);
      if (turn.rules['one-rally-per-space']) turn.rallied.push(entry.space);
      ran = true;
    }
    return ran;
  },
};
