import { declareOrder, type Form, findOrder, ofKind } from '../../../core/orders/form';
import type { Obstacle, Operation } from '../events';
import { garrisonPicks, picker, rebelsPick } from '../rules/position';
import { EVACUATION_INITIATIVE } from '../rules/values';
import type { Week } from '../rules/week';
import type { OrderOf, Orders, Position, Scene, Unit } from '../types';
import { FORCE } from './terms';

function operationOrder(kind: Operation, sentence: string, price: string): Form {
  const shapes = [{ sentence, slots: {} }];
  return declareOrder<Scene, { kind: Operation }>({
    kind,
    at: 'operation',
    written: kind,
    shapes,
    price: () => price,
  });
}

export const operations = [
  operationOrder('search-and-destroy', 'SEARCH AND DESTROY', "the Rebels' cargo is at stake"),
  operationOrder('cull-the-unrest', 'CULL THE UNREST', 'each building destroyed costs the Rebels initiative'),
  operationOrder(
    'emergency-evacuation',
    'EMERGENCY EVACUATION',
    `drives the Rebels off Yunnah, at initiative ${EVACUATION_INITIATIVE} or after they lost a Search and Destroy`,
  ),
];

export function operationOf(orders: Orders): Operation | undefined {
  return ofKind(orders, 'search-and-destroy', 'cull-the-unrest', 'emergency-evacuation')[0]?.kind;
}

export const force = declareOrder<Scene, OrderOf<'force'>>({
  kind: 'force',
  at: 'force',
  shapes: [{ sentence: 'SEND {units}', slots: { units: { many: FORCE, prompt: 'Which units go on the operation?' } } }],
  // A file has one key for the operation and one for its force, so "CULL THE UNREST with Wasp" is two orders.
  price: () => 'who goes on the operation; without it, all that can',
  possible: garrisonPicks,
  settle: (scene, order) =>
    rebelsPick(scene) ? 'No operation can be launched this week. To guard a target, write DEPLOY.' : order,
});

function whyNoOperation({ setup, state }: Position, operation: Operation): Obstacle | undefined {
  const have = state.initiative;
  if (picker(state) === 'rebels') return { reason: 'rebels-pick', have };
  if (operation !== 'emergency-evacuation' || state.routed) return undefined;
  const worse = setup.rules['evacuation-threshold'] === 'or-worse';
  const isMet = worse ? have <= EVACUATION_INITIATIVE : have >= EVACUATION_INITIATIVE;
  return isMet ? undefined : { reason: 'not-routed', have };
}

/** Launches the Garrison's operation, if there is one, and returns the units that go on it. */
export function mobilise(week: Week, orders: Orders): Unit[] {
  const mission = operationOf(orders);
  if (!mission) return [];
  const barred = whyNoOperation(week, mission);
  const units = barred ? [] : week.muster('garrison', findOrder(orders, 'force')?.units);
  if (units.length === 0) week.skip('garrison', 'operation', barred ?? { reason: 'no-units' }, mission);
  else {
    week.operation = mission;
    week.tell({ type: 'launched', mission });
  }
  return units;
}
