import { declareOrder } from '../../../core/orders/form';
import { flag } from '../../../core/orders/terms';
import type { Obstacle, Target } from '../events';
import { isDestroyed } from '../rules/position';
import { INITIATIVE, INSURRECTION } from '../rules/values';
import type { Week } from '../rules/week';
import type { OrderOf, Position, Scene, Strike, Unit } from '../types';
import { FORCE, option, TARGET } from './terms';

export const attack = declareOrder<Scene, OrderOf<'attack'>>({
  kind: 'attack',
  at: 'attack',
  shapes: [
    {
      sentence:
        'ATTACK {target} [with {units}] [at {night}] [with {artillery}] [with {uprising}] [by {hotDrop}] [{goOn}]',
      slots: {
        target: { one: TARGET, prompt: 'Which target?', leads: ['on', 'at'] },
        units: { many: FORCE, prompt: 'With which units, if not all that can go?', leads: ['', 'units'] },
        night: option('At night?', 'night', 'after dark'),
        artillery: option('With artillery?', 'artillery', 'artillery support', 'arty'),
        uprising: option('With an Uprising?', 'an Uprising'),
        hotDrop: { ...option('By hot drop?', 'hot drop'), key: 'hot-drop' },
        goOn: { ...option('And go on to another target?', 'and go on', 'go on', 'then go on'), key: 'go-on' },
      },
      extras: { day: { one: flag('by day', 'in daylight', 'during the day'), leads: [''] } },
    },
  ],
  price: () =>
    `artillery and an Uprising cost ${INITIATIVE.perk} initiative each; to go on is to choose another target afterwards`,
  settle: (_, order, { day }) => (day && order.night ? 'This says both day and night. Keep one.' : order),
});

export function whyNotTarget(week: Week, target: Target): Obstacle | undefined {
  const have = week.state.initiative;
  if (week.struck.includes(target)) return { reason: 'struck' };
  if (target !== 'garrison' && isDestroyed(week, target)) return { reason: 'destroyed' };
  const need = INSURRECTION.initiative;
  return target === 'palace' && have < need ? { reason: 'initiative', need, have } : undefined;
}

export function whyNoStrike(week: Week, { target, units, uprising }: Strike): Obstacle | undefined {
  const force = week.fit('rebels', units);
  const obstacle = whyNotTarget(week, target);
  if (obstacle) return obstacle;
  if (force.length === 0) return { reason: 'no-units' };
  const afoot = uprising || force.some((unit) => unit.model.type === 'infantry');
  return target === 'palace' && !afoot ? { reason: 'no-infantry' } : undefined;
}

/** The attacking units, or nothing if the strike cannot be made. */
export function launch(week: Week, name: string, strike: Strike): Unit[] | undefined {
  const obstacle = whyNoStrike(week, strike);
  if (!obstacle) {
    week.struck.push(strike.target);
    week.tell({ type: 'strike', strike: name, target: strike.target });
  }
  const force = week.muster('rebels', strike.units);
  if (obstacle) week.skip('rebels', 'attack', obstacle, strike.target);
  return obstacle ? undefined : force;
}

export function affordsPerk({ setup, state }: Position): boolean {
  return setup.rules.overspend || state.initiative >= INITIATIVE.perk;
}

/** Pays for Artillery or an Uprising. */
export function buyPerk(week: Week, cause: 'artillery' | 'uprising'): boolean {
  const paid = affordsPerk(week);
  if (paid) week.shift(-INITIATIVE.perk, { cause });
  else week.skip('rebels', cause, { reason: 'initiative', need: INITIATIVE.perk, have: week.state.initiative });
  return paid;
}

export function whyNoHotDrop(position: Position): Obstacle | undefined {
  if (!isDestroyed(position, 'starport')) return { reason: 'air-superiority' };
  return position.state.dropship ? undefined : { reason: 'no-dropship' };
}

export function buyPerks(week: Week, strike: Strike): Record<'night' | 'hotDrop' | 'artillery' | 'uprising', boolean> {
  const grounded = strike.hotDrop ? whyNoHotDrop(week) : undefined;
  if (grounded) week.skip('rebels', 'hot-drop', grounded);
  return {
    night: strike.night,
    hotDrop: strike.hotDrop && !grounded,
    artillery: strike.artillery && buyPerk(week, 'artillery'),
    uprising: strike.uprising && buyPerk(week, 'uprising'),
  };
}
