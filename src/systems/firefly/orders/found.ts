import { declareOrder } from '../../../core/orders/form';
import { counted } from '../../../core/words';
import type { Obstacle } from '../events';
import { areaOf, byNumber, isRoute, nextCellId, occupies } from '../rules/forces';
import type { Area, OrderOf, Scene, Turn } from '../types';
import { AREA } from './terms';

export const found = declareOrder<Scene, OrderOf<'found'>>({
  kind: 'found',
  at: 'found[]',
  shapes: [
    {
      sentence: 'FOUND a cell in {area}',
      slots: {
        area: {
          one: AREA,
          prompt: 'Where?',
          leads: ['in', 'at', 'on', 'cell in', 'cell at', 'a cell at', 'a cell on'],
        },
      },
    },
  ],
  price: ({ setup, state }) =>
    `${counted(setup.rules['cell-cost'], 'growth point')}; the next is ${nextCellId(state)}, and can grow and move at once`,
});

function obstacleTo({ setup: { rules }, state }: Turn, area: Area): Obstacle | undefined {
  const { 'cell-cost': cost, 'most-cells': most, 'new-cells': sites } = rules;
  const hasFoothold = isRoute(area) || sites === 'anywhere' || (sites === 'with-cells' && occupies(state.cells, area));
  if (occupies(state.squads, area)) return { reason: 'squad-there' };
  if (!hasFoothold) return { reason: 'no-foothold' };
  if (state.cells.length >= most) return { reason: 'most-cells', most };
  return state.growth < cost ? { reason: 'growth', cost, left: state.growth } : undefined;
}

export function foundCell(turn: Turn, { area }: OrderOf<'found'>): void {
  const { setup, state, events } = turn;
  const at = areaOf(setup, area);
  const obstacle = obstacleTo(turn, at);
  if (obstacle) {
    events.push({ type: 'skipped', order: 'found', area, ...obstacle });
    return;
  }
  const id = nextCellId(state);
  const cost = setup.rules['cell-cost'];
  state.growth -= cost;
  state.cells = [...state.cells, { id, at, value: setup.rules['new-cell-value'] }].sort(byNumber);
  events.push({ type: 'cell-founded', cell: id, area, cost });
}
