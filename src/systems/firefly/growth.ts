import type { Attempt, Obstacle } from './events';
import { byNumber, isRoute, nextCellId, occupies } from './forces';
import type { Area, InsurgentOrders, Setup, State, Turn } from './model';

/** New cells come first, so the same orders can grow and move them. */
export function spendGrowth(turn: Turn, orders: InsurgentOrders): void {
  for (const area of orders.found) foundCell(turn, area);
  for (const { cell, by } of orders.grow) growCell(turn, cell, by);
}

export function siteObstacle(setup: Setup, state: State, area: Area): Obstacle | undefined {
  if (occupies(state.squads, area)) return { why: 'squad-there' };
  const rule = setup.rules['new-cells'];
  const foothold = isRoute(area) || rule === 'anywhere' || (rule === 'with-cells' && occupies(state.cells, area));
  return foothold ? undefined : { why: 'no-foothold' };
}

function foundCell({ setup, state, events }: Turn, area: Area): void {
  const { 'cell-cost': cost, 'most-cells': most } = setup.rules;
  let obstacle = siteObstacle(setup, state, area);
  if (state.cells.length >= most) obstacle ??= { why: 'limit', ruling: 'most-cells', most };
  if (state.growth < cost) obstacle ??= { why: 'growth', cost, left: state.growth };
  if (obstacle) {
    events.push({ type: 'failed', attempt: { order: 'found', area: area.id }, obstacle });
    return;
  }
  const id = nextCellId(state);
  state.growth -= cost;
  state.cells = [...state.cells, { id, at: area, value: setup.rules['new-cell-value'] }].sort(byNumber);
  events.push({ type: 'cell-founded', cell: id, area: area.id, cost });
}

function growCell({ setup, state, events }: Turn, id: string, wanted: number): void {
  const { 'growth-cost': price, 'most-cell-value': most } = setup.rules;
  const attempt = (by: number): Attempt => ({ order: 'grow', piece: id, by });
  const cell = state.cells.find((other) => other.id === id);
  if (!cell) {
    events.push({ type: 'failed', attempt: attempt(wanted), obstacle: { why: 'absent' } });
    return;
  }
  const from = cell.value;
  const gain = Math.min(wanted, Math.max(0, most - from), Math.floor(state.growth / price));
  const cost = gain * price;
  cell.value += gain;
  state.growth -= cost;
  if (gain > 0) events.push({ type: 'cell-grew', cell: id, area: cell.at.id, from, to: cell.value, cost });
  if (gain === wanted) return;
  const obstacle: Obstacle =
    cell.value >= most
      ? { why: 'limit', ruling: 'most-cell-value', most }
      : { why: 'growth', cost: (wanted - gain) * price, left: state.growth };
  events.push({ type: 'failed', attempt: attempt(wanted - gain), obstacle });
}
