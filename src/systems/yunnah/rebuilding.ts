import type { Reason } from './events';
import { sabotageRequest } from './requests';
import { INITIATIVE, PLATOONS, SABOTAGE_NEEDS, SITES } from './rules';
import { idsOf } from './state';
import type { Sabotage, Site, Unit } from './types';
import type { Week } from './week';

function whyNoRebuild(week: Week, site: Site): Reason | undefined {
  const { damage, rebuilding } = week.state.sites[site];
  if (week.fought.length > 0 || (week.struck.length > 0 && week.rules['undefended-is-combat']))
    return { why: 'combat' };
  if (damage === 0) return { why: 'intact' };
  return rebuilding > 0 ? { why: 'rebuilding' } : undefined;
}

/** Losing Face. Returns the targets on which work starts. */
export function loseFace(week: Week, wanted: readonly Site[]): Site[] {
  const delay = week.rules['rebuild-delay'];
  return wanted.filter((target) => {
    const reason = whyNoRebuild(week, target);
    if (reason) {
      week.refuse('garrison', 'rebuild', reason, target);
      return false;
    }
    week.state.sites[target].rebuilding = 1 + delay;
    week.tell({ type: 'rebuilding', target, delay });
    week.shift(INITIATIVE.losingFace, { cause: 'losing-face', target });
    return true;
  });
}

export function sabotageSucceeds(roll: readonly number[]): boolean {
  return roll.some((face) => face >= SABOTAGE_NEEDS);
}

/** Yunnah's own platoons, the cheapest first. */
export function saboteurs(week: Week): Unit[] {
  const fit = week.fit('rebels');
  return Object.values(PLATOONS).flatMap((model) => fit.filter((unit) => unit.model === model));
}

function attemptsAfforded(week: Week): number {
  return Math.max(0, Math.floor(week.state.initiative / INITIATIVE.sabotage));
}

/** Without a `plan`, Rebels who could make an attempt are asked for one. */
export function sabotage(week: Week, started: readonly Site[], plan: Sabotage | undefined): void {
  if (!plan) {
    const possible = Math.min(started.length, saboteurs(week).length, attemptsAfforded(week)) > 0;
    if (possible) week.request = sabotageRequest(started);
    return;
  }
  for (const target of SITES) {
    const wanted = plan[target] ?? 0;
    if (wanted > 0 && started.includes(target)) attempt(week, target, wanted);
    else if (wanted > 0) week.refuse('rebels', 'sabotage', { why: 'not-rebuilt' }, target);
  }
}

function attempt(week: Week, target: Site, wanted: number): void {
  const platoons = saboteurs(week);
  const count = Math.min(wanted, platoons.length, attemptsAfforded(week));
  if (count < wanted) {
    const reason: Reason =
      count === platoons.length
        ? { why: 'platoons', need: wanted, have: count }
        : { why: 'initiative', need: wanted * INITIATIVE.sabotage, have: week.state.initiative };
    week.refuse('rebels', 'sabotage', reason, target);
  }
  if (count === 0) return;
  const units = platoons.slice(0, count);
  for (const unit of units) week.remove(unit);
  const roll = week.dice.rollMany(`sabotage-${target}`, count, 6);
  const success = sabotageSucceeds(roll);
  if (success) week.state.sites[target].rebuilding = 0;
  week.tell({ type: 'sabotage', target, units: idsOf(units), roll, success });
  week.shift(-count * INITIATIVE.sabotage, { cause: 'sabotage', target, count });
}

export function advanceRebuilding(week: Week): void {
  for (const target of SITES) {
    const site = week.state.sites[target];
    if (site.rebuilding === 0 || --site.rebuilding > 0) continue;
    site.damage = 0;
    week.tell({ type: 'rebuilt', target });
  }
}
