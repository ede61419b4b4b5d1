import { declareOrder, findOrder } from '../../../core/orders/form';
import type { Placing } from '../events';
import { rebelsPick } from '../rules/position';
import { place } from '../rules/reinforcements';
import { PARK_SHEETS } from '../rules/values';
import type { Week } from '../rules/week';
import type { OrderOf, Orders, Position, Scene, Unit } from '../types';
import { UNIT } from './terms';

export const park = declareOrder<Scene, OrderOf<'park'>>({
  kind: 'park',
  at: 'park',
  shapes: [{ sentence: 'PARK {units}', slots: { units: { many: UNIT, prompt: 'Which guards?' } } }],
  price: () => `these guards stay ${PARK_SHEETS} map sheets away when another target is attacked`,
  possible: rebelsPick,
});

export function mayPark({ setup }: Position, unit: Unit): boolean {
  return unit.post !== undefined || setup.rules['park-reserves'];
}

/** How a Garrison unit that is not at the battle answers it: by Elastic Defense, or from an Artillery Park. */
export function respond(week: Week, unit: Unit, orders: Orders): Placing {
  return place(
    week,
    unit,
    findOrder(orders, 'park')?.units.includes(unit.id) && mayPark(week, unit) ? 'park' : 'elastic',
  );
}
