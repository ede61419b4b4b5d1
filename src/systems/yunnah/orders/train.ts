import { declareOrder, findOrder, type OneSlot } from '../../../core/orders/form';
import { range } from '../../../core/orders/terms';
import { counted } from '../../../core/words';
import { isDestroyed } from '../rules/position';
import { PLATOONS, TRAINING } from '../rules/values';
import type { Week } from '../rules/week';
import type { Model, OrderOf, Orders, Position, Scene } from '../types';
import { credits, grouped } from '../views/words';
import { amount } from './terms';

const EXTRA = amount(
  'extra platoon',
  'extra platoons',
  'extra',
  'more',
  'more platoon',
  'more platoons',
  'additional platoon',
  'additional platoons',
);

function armed(weapon: string): OneSlot<Scene, unknown, number, undefined> {
  const ways = [weapon, `${weapon}s`, `${weapon} platoon`, `${weapon} platoons`, `${weapon} infantry`];
  const others = ['', 'as ', 'with ', 'of them ', 'of them as ', 'of them with '].flatMap((lead) =>
    ways.map((way) => lead + way),
  );
  return {
    one: amount(`as ${weapon}`, `as ${weapon}`, ...others),
    absent: 0,
    prompt: `How many of the new platoons are ${weapon} infantry?`,
    among: (scene) => range(1, freePlatoons(scene) + scene.setup.rules['most-recruits']),
    leads: ['with', 'make', 'arm'],
  };
}

export const train = declareOrder<Scene, OrderOf<'train'>>({
  kind: 'train',
  at: 'train',
  shapes: [
    {
      sentence: 'TRAIN [{extra}] [({srm})] [({lrm})] [({mg})]',
      slots: {
        extra: {
          one: EXTRA,
          absent: 0,
          prompt: 'How many platoons beyond the free ones?',
          among: ({ setup }) => range(1, setup.rules['most-recruits']),
        },
        srm: armed('SRM'),
        lrm: armed('LRM'),
        mg: armed('MG'),
      },
    },
  ],
  price: (scene) =>
    `in a week without action: ${counted(freePlatoons(scene), 'free platoon')}, ${credits(TRAINING.platoon)} for each extra one, and ${grouped(TRAINING.weapons)} to arm one`,
});

export function freePlatoons(position: Position): number {
  return TRAINING.free + (isDestroyed(position, 'pr-building') ? TRAINING.prBonus : 0);
}

export function trainPlatoons(week: Week, orders: Orders): void {
  const order = findOrder(orders, 'train');
  if (!order) return;
  if (week.struck.length > 0 || week.operation) {
    week.skip('rebels', 'train', { reason: 'action' });
    return;
  }
  const free = freePlatoons(week);
  const wanted = order.extra;
  const most = week.rules['most-recruits'];
  if (wanted > most) week.skip('rebels', 'recruit', { reason: 'most-recruits', need: wanted, have: most });
  const extra = week.affordable('rebels', 'recruit', Math.min(wanted, most), TRAINING.platoon);
  week.pay('rebels', { cause: 'recruits', count: extra, each: TRAINING.platoon });
  const models: Model[] = [];
  for (const weapon of ['srm', 'lrm', 'mg'] as const) {
    const model = PLATOONS[weapon];
    const need = order[weapon];
    const have = free + extra - models.length;
    if (need > have) week.skip('rebels', 'arm', { reason: 'platoons', need, have }, model.id);
    const count = week.affordable('rebels', 'arm', Math.min(need, have), TRAINING.weapons, model.id);
    week.pay('rebels', { cause: 'weapons', count, each: TRAINING.weapons, model: model.id });
    models.push(...Array<Model>(count).fill(model));
  }
  while (models.length < free + extra) models.push(PLATOONS.rifle);
  const units = models.map((model) => ({ unit: week.raise('rebels', model).id, model: model.id }));
  week.tell({ type: 'trained', free, units });
}
