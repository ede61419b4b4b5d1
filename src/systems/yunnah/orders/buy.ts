import { idsOf } from '../../../core/names';
import { declareOrder, ofKind } from '../../../core/orders/form';
import { count, named, range } from '../../../core/orders/terms';
import type { Side } from '../events';
import { isBlockaded } from '../rules/position';
import type { Week } from '../rules/week';
import type { Model, OrderOf, Orders, Position, Scene } from '../types';
import { grouped, modelName } from '../views/words';
import { option } from './terms';

const MOST_BOUGHT = 20;

const MODEL = named<Position, string>({
  blank: 'MODEL',
  names: ({ setup: { models } }) => ({
    // People count "2 Gunships" and "2 Po tanks".
    find: (text) => (models.find(text) ?? models.find(text.replace(/ tanks?$|s$/i, '')))?.id,
    whyNot: (text) => models.whyNot(text),
  }),
  idOf: (_, id) => id,
  nameOf: ({ setup }, id) => modelName(setup, id),
  all: ({ setup }) => setup.equipment.flatMap(({ id, cost }) => (cost === undefined ? [] : id)),
});

export const buy = declareOrder<Scene, OrderOf<'buy'>>({
  kind: 'buy',
  at: 'buy[]',
  shapes: [
    {
      sentence: 'BUY [{count}] {model} [with {experienced}]',
      slots: {
        model: { one: MODEL, prompt: 'Which model?' },
        count: { one: count(), absent: 1, prompt: 'How many, if more than one?', among: () => range(2, MOST_BOUGHT) },
        experienced: option('With an experienced crew?', 'experienced crew', 'experienced crews', 'experienced'),
      },
    },
  ],
  price: ({ setup }) =>
    setup.equipment.flatMap(({ name, cost }) => (cost === undefined ? [] : `${name} ${grouped(cost)}`)).join('; ') ||
    'nothing is for sale',
  settle: (_, order) => (order.count > MOST_BOUGHT ? `One order buys at most ${MOST_BOUGHT}. Give fewer.` : order),
});

/** Surplus Equipment for the Garrison; off-world support for the Rebels. */
export function buyEquipment(week: Week, side: Side, orders: Orders): void {
  for (const purchase of ofKind(orders, 'buy')) {
    const model = week.setup.models.find(purchase.model) as Model;
    if (model.cost === undefined) week.skip(side, 'buy', { reason: 'not-for-sale' }, model.id);
    else if (isBlockaded(week, side)) week.skip(side, 'buy', { reason: 'air-superiority' }, model.id);
    else deliver(week, side, model, model.cost, purchase);
  }
}

function deliver(
  week: Week,
  side: Side,
  model: Model,
  each: number,
  { count: wanted, experienced }: OrderOf<'buy'>,
): void {
  const crew = experienced ? week.rules['crew-cost'] : 0;
  const count = week.affordable(side, 'buy', wanted, each + crew, model.id);
  if (count === 0) return;
  const local = side === 'garrison' && model['on-world'] && !experienced;
  const weeks = local ? 0 : week.rules['import-weeks'];
  const units = Array.from({ length: count }, () => week.raise(side, model));
  for (const unit of units) {
    unit.transit = weeks;
    if (experienced) unit.crew = 'experienced';
  }
  week.tell({ type: 'bought', side, model: model.id, units: idsOf(units), weeks, experienced });
  week.pay(side, { cause: 'purchase', count, each, model: model.id });
  week.pay(side, { cause: 'crews', count, each: crew });
}
