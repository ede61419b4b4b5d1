import { declareOrder } from '../../../core/orders/form';
import { count, range } from '../../../core/orders/terms';
import { counted } from '../../../core/words';
import type { Obstacle } from '../events';
import type { OrderOf, Scene, Turn } from '../types';
import { CELL } from './terms';

export const grow = declareOrder<Scene, OrderOf<'grow'>>({
  kind: 'grow',
  at: 'grow.{cell}',
  shapes: [
    {
      sentence: 'GROW {cell} by {by}',
      slots: {
        cell: { one: CELL, prompt: 'Which cell?' },
        by: { one: count(), prompt: 'By how much?', among: ({ setup }) => range(1, setup.rules['most-cell-value']) },
      },
    },
  ],
  price: ({ setup: { rules } }) =>
    `${counted(rules['growth-cost'], 'growth point')} for 1 of value, up to a value of ${rules['most-cell-value']}`,
});

export function growCell({ setup, state, events }: Turn, { cell: id, by: wanted }: OrderOf<'grow'>): void {
  const { 'growth-cost': price, 'most-cell-value': most } = setup.rules;
  const skip = (by: number, obstacle: Obstacle): void => {
    if (by > 0) events.push({ type: 'skipped', order: 'grow', piece: id, by, ...obstacle });
  };
  const cell = state.cells.find((other) => other.id === id);
  if (!cell) {
    skip(wanted, { reason: 'absent' });
    return;
  }
  const from = cell.value;
  const gain = Math.min(wanted, Math.max(0, most - from), Math.floor(state.growth / price));
  const cost = gain * price;
  cell.value += gain;
  state.growth -= cost;
  if (gain > 0) events.push({ type: 'cell-grew', cell: id, area: cell.at.id, from, to: cell.value, cost });
  const short = wanted - gain;
  skip(
    short,
    cell.value >= most
      ? { reason: 'most-cell-value', most }
      : { reason: 'growth', cost: short * price, left: state.growth },
  );
}
