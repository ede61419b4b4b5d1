import { idsOf } from '../../../core/names';
import { isBlockaded } from './position';
import { PLATOONS, SIDES, SITES } from './values';
import type { Week } from './week';

export function enrolVolunteers(week: Week): void {
  const units = Array.from({ length: week.volunteers }, () => week.raise('rebels', PLATOONS.rifle));
  if (units.length > 0) week.tell({ type: 'joined', units: idsOf(units) });
}

/** Counts down the units that sat out this week; `away` are their ids. */
export function advanceUnits(week: Week, away: readonly string[]): void {
  for (const unit of week.state.units) {
    if (!away.includes(unit.id)) continue;
    const from = unit.transit > 0 ? 'transit' : 'repair';
    if (unit.transit === 1 && isBlockaded(week, unit.side)) week.tell({ type: 'blockaded', unit: unit.id });
    else if (--unit[from] + unit.repair === 0) week.tell({ type: 'ready', unit: unit.id, from });
  }
}

export function advanceRebuilding(week: Week): void {
  for (const target of SITES) {
    const site = week.state.sites[target];
    if (site.rebuilding === 0 || --site.rebuilding > 0) continue;
    site.damage = 0;
    week.tell({ type: 'rebuilt', target });
  }
}

export function collectIncome(week: Week): void {
  for (const side of SIDES) {
    const each = week.rules[side === 'rebels' ? 'rebel-income' : 'garrison-income'];
    week.earn(side, { cause: 'income', count: 1, each });
  }
}
