import { winnerOver } from '../../../core/sides';
import type { Side } from '../events';
import { rosterOf } from './position';
import { SIDES } from './values';
import type { Week } from './week';

/** Ends the campaign if a side loses. */
export function defeat(week: Week, reason: 'surrender' | 'inoperable', loses: (side: Side) => boolean): void {
  const winner = winnerOver(SIDES, loses);
  if (winner) week.end(winner, reason);
}

function isInoperable(week: Week, side: Side): boolean {
  if (side === 'rebels' && week.rules['rebels-fight-on']) return false;
  const present = rosterOf(week.state, side).filter((unit) => unit.transit === 0);
  if (week.rules.inoperable === 'destroyed') return present.length === 0;
  return present.every((unit) => unit.repair > 0 || week.withdrawn.has(unit.id));
}

/** After a battle: a side that has no force left has lost. */
export function checkEndings(week: Week, sides: readonly Side[] = SIDES): void {
  if (!week.isOver) defeat(week, 'inoperable', (side) => sides.includes(side) && isInoperable(week, side));
}
