import type { Guards } from './events';
import { INFORMANT_FEE, LOYALTY, SITES } from './rules';
import { idsOf, picker, tonsOf } from './state';
import type { GarrisonOrders, Site, Unit } from './types';
import type { Week } from './week';

export function deploy(week: Week, orders: GarrisonOrders): void {
  for (const { unit, site } of orders.deploy) {
    const reason = week.whyUnfit('garrison', unit);
    if (reason) week.refuse('garrison', 'deploy', reason, unit);
    else week.posts.set(unit, site);
  }
  if (week.posts.size === 0 && picker(week.state) === 'garrison') return;
  const reserve = idsOf(week.fit('garrison').filter((unit) => !week.posts.has(unit.id)));
  const guards = SITES.map((site) => guardsSeen(week, site)).filter(({ units }) => units.length > 0);
  week.tell({ type: 'deployed', guards, reserve });
}

export function guardsOf(week: Week, site: Site): Unit[] {
  return week.fit('garrison').filter((unit) => week.posts.get(unit.id) === site);
}

export function guardsSeen(week: Week, target: Site): Guards {
  return { target, units: idsOf(guardsOf(week, target)) };
}

export function loyaltySucceeds(roll: number, initiative: number): boolean {
  return roll === LOYALTY.always || roll - initiative >= LOYALTY.needs;
}

/** Whether the Garrison pays for Questionable Loyalty. It buys word of a strike, so only when one can come. */
export function payInformant(week: Week, orders: GarrisonOrders): boolean {
  if (!orders.informant) return false;
  if (picker(week.state) === 'garrison') {
    week.refuse('garrison', 'informant', { why: 'garrison-picks', have: week.state.initiative });
    return false;
  }
  if (week.affordable('garrison', 'informant', 1, INFORMANT_FEE) === 0) return false;
  week.pay('garrison', { cause: 'informant', count: 1, each: INFORMANT_FEE });
  return true;
}

export function rollLoyalty(week: Week): void {
  const { initiative } = week.state;
  const roll = week.dice.roll('loyalty', 6);
  week.loyalty = { success: loyaltySucceeds(roll, initiative) };
  week.tell({ type: 'loyalty', roll, initiative, success: week.loyalty.success });
}

/** Whether the informant helps against the latest strike. */
export function isInformed(week: Week): boolean {
  const { loyalty, rules, struck } = week;
  if (!loyalty || (struck.length > 1 && !rules['informant-lasts'])) return false;
  return loyalty.success || (struck.at(-1) === 'garrison' && !rules['informant-must-succeed']);
}

/** The extra units that set up hidden: by priority up to the guards' tonnage, or else the first one alone. */
export function hiddenAt(week: Week, orders: GarrisonOrders, site: Site): Unit[] {
  const guards = guardsOf(week, site);
  if (!isInformed(week) || (guards.length === 0 && !week.rules['informant-guards-empty'])) return [];
  const others = week.fit('garrison').filter((unit) => !guards.includes(unit));
  const wanted = orders.hide
    ? orders.hide.flatMap((id) => others.filter((unit) => unit.id === id))
    : others.toSorted((a, b) => b.model.tons - a.model.tons);
  const hidden = wanted.slice(0, 1);
  for (const unit of wanted.slice(1)) if (tonsOf([...hidden, unit]) <= tonsOf(guards)) hidden.push(unit);
  return hidden;
}
