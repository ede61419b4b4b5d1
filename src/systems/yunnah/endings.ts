import { SIDES } from './rules';
import { isDestroyed, rosterOf } from './state';
import type { Input, Side } from './types';
import type { Week } from './week';

function loserOf(week: Week, losers: readonly Side[], reason: 'surrender' | 'inoperable'): void {
  if (losers.length > 0) week.end(SIDES.find((side) => !losers.includes(side)) ?? 'draw', reason);
}

export function concede(week: Week, orders: Input['orders']): void {
  loserOf(
    week,
    SIDES.filter((side) => orders[side].surrender),
    'surrender',
  );
  if (!week.halted && orders.rebels.leave) leave(week);
}

export function leave(week: Week): void {
  if (isDestroyed(week, 'starport')) week.end('garrison', 'departure');
  else week.refuse('rebels', 'leave', { why: 'air-superiority' });
}

function isInoperable(week: Week, side: Side): boolean {
  if (side === 'rebels' && week.rules['rebels-fight-on']) return false;
  const present = rosterOf(week.state, side).filter((unit) => unit.transit === 0);
  if (week.rules.inoperable === 'destroyed') return present.length === 0;
  return present.every((unit) => unit.repair > 0 || week.withdrawn.has(unit.id));
}

/** After a battle: a side that has no force left has lost. */
export function checkEndings(week: Week, sides: readonly Side[] = SIDES): void {
  if (week.halted) return;
  loserOf(
    week,
    sides.filter((side) => isInoperable(week, side)),
    'inoperable',
  );
}
