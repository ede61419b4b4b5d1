import { sum } from '../../../core/collections';
import { declareOrder } from '../../../core/orders/form';
import type { Obstacle } from '../events';
import { sighted } from '../rules/deployment';
import { FIRST_STRIKE, RECON } from '../rules/values';
import type { Week } from '../rules/week';
import type { Model, OrderOf, Scene, Scouting } from '../types';
import { SITE, UNIT } from './terms';

export const recon = declareOrder<Scene, OrderOf<'recon'>>({
  kind: 'recon',
  at: 'recon[]',
  shapes: [
    {
      sentence: 'SCOUT {target} with {unit}',
      slots: {
        target: { one: SITE, prompt: 'Which target?', leads: ['to', 'at', 'of', 'on'] },
        unit: { one: UNIT, prompt: 'With which unit?', leads: ['by'] },
      },
    },
  ],
  price: () => `the scout needs ${RECON.mp} MP, and misses the next battle`,
});

export function reconSucceeds(roll: readonly number[]): boolean {
  return sum(roll) >= RECON.needs;
}

export function whyNoScout(model: Model): Obstacle | undefined {
  // Aerospace has thrust, and no walk or cruise MP.
  const have = model.type === 'aerospace' ? 0 : model.mp;
  return have < RECON.mp ? { reason: 'slow', need: RECON.mp, have } : undefined;
}

export function sendScout(week: Week, strike: string, { unit, target }: Scouting['recon'][number]): void {
  const model = week.unit(unit)?.model as Model;
  const obstacle = week.whyUnfit('rebels', unit) ?? whyNoScout(model);
  if (obstacle) {
    week.skip('rebels', 'recon', obstacle, unit);
    return;
  }
  week.scouts.add(unit);
  const name = strike === FIRST_STRIKE ? `recon-${unit}` : `${strike}-recon-${unit}`;
  const roll = model.probe ? undefined : week.dice.rollMany(name, 2, 6);
  const seen = !roll || reconSucceeds(roll) ? sighted(week, target) : undefined;
  week.tell({ type: 'scouted', strike, target, unit, ...(roll && { roll }), ...(seen && { seen }) });
}
