import { declareOrder } from '../../../core/orders/form';
import { listed } from '../../../core/words';
import type { EventOf, Obstacle } from '../events';
import type { Asset, OrderOf, Scene, Turn } from '../types';
import { AREA, ASSET } from './terms';

export const buy = declareOrder<Scene, OrderOf<'buy'>>({
  kind: 'buy',
  at: 'assets.{area}',
  shapes: [
    {
      sentence: 'BUY {assets} for {area}',
      slots: {
        assets: { many: ASSET, prompt: 'Which assets, the most wanted first?' },
        area: { one: AREA, prompt: 'For an engagement where?', leads: ['in', 'at', 'to', 'on', 'over'] },
      },
    },
  ],
  price: ({ setup }) => listed(setup.assets.map(({ name, cost }) => `${name} ${cost} COIN`)) || 'there are no assets',
});

/** Buys the assets as written, while the COIN lasts. */
export function buyAssets(turn: Turn, { area, assets }: OrderOf<'buy'>, isFought: boolean): void {
  for (const asset of assets.flatMap((id) => turn.setup.names.assets.find(id) ?? [])) {
    const part = { asset: asset.id, area };
    if (!isFought && turn.setup.rules['unused-assets'] === 'free') {
      turn.events.push({ type: 'asset-unneeded', ...part });
    } else if (!payFor(turn, asset, area, isFought ? 'briefed' : 'unused')) {
      const obstacle: Obstacle = { reason: 'coin', cost: asset.cost, left: turn.state.coin };
      turn.events.push({ type: 'skipped', order: 'buy', ...part, ...obstacle });
    }
  }
}

/** False if the coalition cannot afford it. */
export function payFor(turn: Turn, asset: Asset, area: string, use: EventOf<'asset-bought'>['use']): boolean {
  if (turn.state.coin < asset.cost) return false;
  turn.state.coin -= asset.cost;
  turn.events.push({ type: 'asset-bought', asset: asset.id, area, cost: asset.cost, use });
  return true;
}
