import { idsOf } from '../../../core/names';
import { declareOrder, findOrder, ofKind } from '../../../core/orders/form';
import { range } from '../../../core/orders/terms';
import type { Obstacle, Site } from '../events';
import { INITIATIVE, MOST_ATTEMPTS, PLATOONS, SABOTAGE_NEEDS, SITES } from '../rules/values';
import type { Week } from '../rules/week';
import type { OrderOf, Orders, Sabotage, Scene, Unit } from '../types';
import { amount, SITE } from './terms';

const anyDamaged = ({ state }: Scene): boolean => SITES.some((site) => state.sites[site].damage > 0);

export const sabotage = declareOrder<Scene, OrderOf<'sabotage'>>({
  kind: 'sabotage',
  at: 'sabotage.{target}',
  shapes: [
    {
      sentence: 'SABOTAGE {target} with {attempts}',
      slots: {
        target: { one: SITE, prompt: 'Which target, should it be rebuilt?', leads: ['at', 'on', 'against'] },
        attempts: {
          one: amount('platoon', 'platoons', '', 'attempt', 'attempts', 'times'),
          prompt: 'How many attempts?',
          among: () => range(1, MOST_ATTEMPTS),
        },
      },
    },
  ],
  price: () => `${INITIATIVE.sabotage} initiative and a platoon for each attempt, if the target is rebuilt this week`,
  settle: (_, order) => (order.attempts > MOST_ATTEMPTS ? `Give at most ${MOST_ATTEMPTS} attempts.` : order),
});

export const noSabotage = declareOrder<Scene, OrderOf<'no-sabotage'>>({
  kind: 'no-sabotage',
  at: 'sabotage',
  written: 'none',
  shapes: [{ sentence: 'NO SABOTAGE', slots: {} }],
  price: () => 'you are then not asked if a target is rebuilt',
  possible: anyDamaged,
});

/** Returns undefined if the orders leave it open. */
export function sabotagePlan(orders: Orders): Sabotage | undefined {
  const plan = ofKind(orders, 'sabotage').map(({ target, attempts }) => [target, attempts]);
  return plan.length > 0 || findOrder(orders, 'no-sabotage') ? Object.fromEntries(plan) : undefined;
}

export function sabotageSucceeds(roll: readonly number[]): boolean {
  return roll.some((face) => face >= SABOTAGE_NEEDS);
}

/** Yunnah's own platoons, the cheapest first. */
function saboteurs(week: Week): Unit[] {
  const fit = week.fit('rebels');
  return Object.values(PLATOONS).flatMap((model) => fit.filter((unit) => unit.model === model));
}

export function attemptsPossible(week: Week): number {
  return Math.min(saboteurs(week).length, Math.max(0, Math.floor(week.state.initiative / INITIATIVE.sabotage)));
}

/** `started` are the targets on which work began this week. */
export function sabotageWork(week: Week, started: readonly Site[], plan: Sabotage): void {
  for (const target of SITES) {
    const wanted = plan[target] ?? 0;
    if (wanted > 0 && started.includes(target)) attempt(week, target, wanted);
    else if (wanted > 0) week.tell({ type: 'unspent', order: 'sabotage', target });
  }
}

function attempt(week: Week, target: Site, wanted: number): void {
  const platoons = saboteurs(week);
  const count = Math.min(wanted, attemptsPossible(week));
  if (count < wanted) {
    const obstacle: Obstacle =
      count === platoons.length
        ? { reason: 'platoons', need: wanted, have: count }
        : { reason: 'initiative', need: wanted * INITIATIVE.sabotage, have: week.state.initiative };
    week.skip('rebels', 'sabotage', obstacle, target);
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
