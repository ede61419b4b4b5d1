import type { Reason } from '../../events';
import { declare } from '../../rules/battles/pending';
import { groupSize } from '../../rules/irregulars';
import { moveMus } from '../../rules/movement';
import { isAdjacent } from '../../rules/setup';
import type { Turn } from '../../rules/turn';
import { type Operation, pay, repeatsIn, skip } from '../operation';
import type { Clearance, RedOrderOf } from '../types';
import { checkMover, leaveRearguard, moversAt } from './movers';
import { search } from './sweep';

function checkLoc(turn: Turn, loc: number): Reason | undefined {
  if (turn.setup.spaces[loc].kind !== 'loc') return 'not-loc';
  return groupSize(turn.state.spaces[loc]) > 0 ? undefined : 'no-if';
}

/** The MUs that could clear a LoC, leave-behind aside. */
export function clearers(turn: Turn, loc: number): number[] {
  const units = moversAt(turn, loc, false);
  for (const space of turn.setup.spaces[loc].adjacent) units.push(...moversAt(turn, space, false));
  return units;
}

/** H6. */
function clear(turn: Turn, { loc, unit }: Clearance, done: readonly Clearance[]): boolean {
  const mu = turn.state.units[unit];
  const noTarget = checkLoc(turn, loc);
  if (noTarget) return skip(turn, noTarget, loc);
  const unfit = done.some((entry) => entry.unit === unit) ? 'already-used' : checkMover(turn, unit, false);
  if (unfit) return skip(turn, unfit, loc, unit);
  const moves = mu.at !== loc;
  if (moves && !isAdjacent(turn.setup, mu.at, loc)) return skip(turn, 'not-adjacent', loc, unit);
  if (moves && leaveRearguard(turn, [unit], loc).length === 0) return false;
  if (!pay(turn, routeClearance.cost(turn.rules), loc)) return false;
  if (moves) moveMus(turn, [unit], [loc], 'route-clearance');
  search(turn, loc, mu.sp, turn.rules['clearance-sp']);
  return true;
}

export const routeClearance: Operation<RedOrderOf<'route-clearance'>> = {
  cost: (rules) => rules.costs['route-clearance'],
  check: (turn, loc) => checkLoc(turn, loc) ?? (clearers(turn, loc).length > 0 ? undefined : 'no-active-mu'),

  run(turn, { entries }) {
    if (entries.length === 0) return skip(turn, 'nothing-named');
    const repeats = repeatsIn(entries.map(({ loc }) => loc));
    const done: Clearance[] = [];
    entries.forEach((entry, index) => {
      if (repeats?.[index]) skip(turn, 'repeated', entry.loc);
      else if (clear(turn, entry, done)) done.push(entry);
    });
    // RED cannot decline the free ASSAULT (H7).
    const target = done.find((entry) => entry.assault) ?? done[0];
    if (target) declare(turn, 'assault', target.loc, 0, target.unit);
    return done.length > 0;
  },
};
