import { declareOrder, findOrder } from '../../../core/orders/form';
import { flag } from '../../../core/orders/terms';
import type { Side, Site } from '../events';
import { sighted } from '../rules/deployment';
import { rebelsPick } from '../rules/position';
import { INFORMANT_FEE, LOYALTY } from '../rules/values';
import type { Week } from '../rules/week';
import type { OrderOf, Orders, Scene } from '../types';
import { credits } from '../views/words';
import { SITE } from './terms';

export const askInformant = declareOrder<Scene, OrderOf<'ask-informant'>>({
  kind: 'ask-informant',
  at: 'informant',
  shapes: [
    {
      sentence: 'ASK INFORMANTS about {targets}',
      slots: { targets: { many: SITE, prompt: 'About which targets?', leads: ['on', 'for', 'at', 'in'] } },
    },
  ],
  price: () => `${credits(INFORMANT_FEE)} a target`,
});

/** Questionable Loyalty. */
export const payInformant = declareOrder<Scene, OrderOf<'pay-informant'>>({
  kind: 'pay-informant',
  at: 'informant',
  shapes: [{ sentence: 'PAY INFORMANT', slots: {}, extras: { yes: { one: flag('yes'), leads: [''] } } }],
  price: () => `${credits(INFORMANT_FEE)}, for a chance to hide extra units at the target`,
});

function payFee(week: Week, side: Side, target?: Site): boolean {
  const paid = week.affordable(side, 'informant', 1, INFORMANT_FEE, target);
  week.pay(side, { cause: 'informant', count: paid, each: INFORMANT_FEE });
  return paid > 0;
}

export function buyReport(week: Week, strike: string, target: Site): void {
  if (payFee(week, 'rebels', target)) week.tell({ type: 'scouted', strike, target, seen: sighted(week, target) });
}

export function loyaltySucceeds(roll: number, initiative: number): boolean {
  return roll === LOYALTY.always || roll - initiative >= LOYALTY.needs;
}

/** The Garrison buys word of a strike, so it pays only when one can come. */
export function testLoyalty(week: Week, orders: Orders): void {
  const { initiative } = week.state;
  if (!findOrder(orders, 'pay-informant')) return;
  if (!rebelsPick(week)) week.skip('garrison', 'informant', { reason: 'garrison-picks', have: initiative });
  else if (payFee(week, 'garrison')) {
    const roll = week.dice.roll('loyalty', 6);
    week.loyalty = { success: loyaltySucceeds(roll, initiative) };
    week.tell({ type: 'loyalty', roll, initiative, success: week.loyalty.success });
  }
}
