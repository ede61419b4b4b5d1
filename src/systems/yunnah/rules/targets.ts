import type { Site } from '../events';
import { standing } from './position';
import { MINE_BOUNTY, TARGETS } from './values';
import type { Week } from './week';

/** `damage` is CF, or buildings at the Mines. */
export function damageSite(week: Week, target: Site, damage: number): void {
  if (damage === 0) return;
  const left = standing(week, target) - damage;
  const lasts = target === 'mines' || week.rules['damage-lasts'];
  if (left === 0 || lasts)
    week.state.sites[target] = { damage: week.state.sites[target].damage + damage, rebuilding: 0 };
  week.tell(left === 0 ? { type: 'destroyed', target } : { type: 'damaged', target, damage, left, lasts });
  if (target === 'mines') week.earn('rebels', { cause: 'mines', count: damage, each: MINE_BOUNTY });
  if (left === 0) week.shift(TARGETS[target].initiative, { cause: 'target', target });
}
