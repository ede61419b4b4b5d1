import { declareOrder, findOrder } from '../../../core/orders/form';
import type { Site } from '../events';
import { guardsOf, isInformed } from '../rules/deployment';
import { rebelsPick, tonsOf } from '../rules/position';
import type { Week } from '../rules/week';
import type { OrderOf, Orders, Scene, Unit } from '../types';
import { FORCE } from './terms';

export const hide = declareOrder<Scene, OrderOf<'hide'>>({
  kind: 'hide',
  at: 'hide',
  shapes: [
    { sentence: 'HIDE {units}', slots: { units: { many: FORCE, prompt: 'Which units, the first choice first?' } } },
  ],
  price: () => 'who sets up hidden if the informant delivers; without it, the heaviest',
  possible: rebelsPick,
});

/**
 * The extra units that set up hidden: by priority up to the guards' tonnage, or else the first one alone.
 * If the orders name none that can, the heaviest go first.
 */
export function hiddenAt(week: Week, orders: Orders, site: Site): Unit[] {
  const guards = guardsOf(week, site);
  if (!isInformed(week) || (guards.length === 0 && !week.rules['informant-guards-empty'])) return [];
  const others = week.fit('garrison').filter((unit) => !guards.includes(unit));
  const picked = (findOrder(orders, 'hide')?.units ?? []).flatMap((id) => others.filter((unit) => unit.id === id));
  const wanted = picked.length > 0 ? picked : others.toSorted((a, b) => b.model.tons - a.model.tons);
  const hidden = wanted.slice(0, 1);
  for (const unit of wanted.slice(1)) if (tonsOf([...hidden, unit]) <= tonsOf(guards)) hidden.push(unit);
  return hidden;
}
