import type { EventOf, Obstacle } from './events';
import type { Area, Asset, CoalitionOrders, Turn } from './model';

/** Returns the convoys' dice for the turn, free and bought. */
export function buyProtection({ setup: { rules }, state, events }: Turn, wanted: number): number {
  const price = rules['protection-cost'];
  const most = rules['supply-version'] === 1 ? 0 : rules['most-protection'];
  const dice = Math.min(wanted, most, price === 0 ? wanted : Math.floor(state.coin / price));
  const total = rules['protection-dice'] + dice;
  state.coin -= dice * price;
  if (dice > 0) events.push({ type: 'protection-bought', dice, total, cost: dice * price });
  if (dice < wanted) {
    let obstacle: Obstacle = { why: 'coin', cost: (wanted - dice) * price, left: state.coin };
    if (dice === most) obstacle = { why: 'limit', ruling: 'most-protection', most };
    if (rules['supply-version'] === 1) obstacle = { why: 'version-1' };
    events.push({ type: 'failed', attempt: { order: 'protection', dice: wanted - dice }, obstacle });
  }
  return total;
}

/** Buys the ordered assets, as written, while the COIN lasts. */
export function buyAssets(turn: Turn, orders: CoalitionOrders, isFought: (area: Area) => boolean): void {
  for (const { area, asset } of orders.assets) {
    const order = { asset: asset.id, area: area.id };
    if (!isFought(area) && turn.setup.rules['unused-assets'] === 'free') {
      turn.events.push({ type: 'asset-unneeded', ...order });
    } else if (!payFor(turn, asset, area, isFought(area) ? 'briefed' : 'unused')) {
      const obstacle: Obstacle = { why: 'coin', cost: asset.cost, left: turn.state.coin };
      turn.events.push({ type: 'failed', attempt: { order: 'asset', ...order }, obstacle });
    }
  }
}

/** False if the coalition cannot afford it. */
export function payFor(turn: Turn, asset: Asset, area: Area, use: EventOf<'asset-bought'>['use']): boolean {
  if (turn.state.coin < asset.cost) return false;
  turn.state.coin -= asset.cost;
  turn.events.push({ type: 'asset-bought', asset: asset.id, area: area.id, cost: asset.cost, use });
  return true;
}
