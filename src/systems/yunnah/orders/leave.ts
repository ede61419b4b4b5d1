import { declareOrder, findOrder } from '../../../core/orders/form';
import { isDestroyed } from '../rules/position';
import type { Week } from '../rules/week';
import type { OrderOf, Orders, Scene } from '../types';

export const leave = declareOrder<Scene, OrderOf<'leave'>>({
  kind: 'leave',
  at: 'leave',
  shapes: [{ sentence: 'LEAVE YUNNAH', slots: {} }],
  price: () => 'loses the campaign; the Starport must be destroyed',
  endsCampaign: true,
});

export function leaveWorld(week: Week, orders: Orders): void {
  if (!findOrder(orders, 'leave')) return;
  if (isDestroyed(week, 'starport')) week.end('garrison', 'departure');
  else week.skip('rebels', 'leave', { reason: 'air-superiority' });
}
