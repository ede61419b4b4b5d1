import { idsOf } from '../../../core/names';
import { declareOrder, type Form, ofKind } from '../../../core/orders/form';
import { unitOf } from '../rules/front';
import type { Side } from '../rules/values';
import type { Order, OrderOf, Scene } from '../types';
import { LEFT_OUT, ordersForTroops, troopsOf } from './commit';
import { dsuOf, SECTOR } from './terms';

/** The sectors next to any that the DSU may have stopped in by day. */
function withinReach({ setup, state, earlier }: Scene, { dsu }: OrderOf<'night-attack'>): string[] {
  const way = ofKind(earlier, 'move').find((order) => order.dsu === dsu)?.way ?? [];
  const stops = [unitOf(state, dsu)?.at, ...way.map((id) => setup.names.sectors.find(id))];
  return idsOf([...new Set(stops.flatMap((sector) => sector?.adjacent ?? []))]);
}

export function nightAttack(side: Side): Form {
  return declareOrder<Scene, OrderOf<'night-attack'>, Order>({
    kind: 'night-attack',
    at: 'orders.{dsu}.night-attack',
    shapes: [
      {
        sentence: '{dsu} NIGHT ATTACK on {sector}',
        slots: {
          dsu: { one: dsuOf(side), prompt: 'Which DSU?', leads: ['with', 'by'] },
          sector: { one: SECTOR, prompt: 'Which enemy sector?', leads: ['into'], among: withinReach },
        },
        extras: { troops: troopsOf(side), leftOut: LEFT_OUT },
      },
    ],
    price: () => "after the day's battles; it counts as one sector of movement",
    settle: (scene, order, { troops, leftOut }) => [order, ...ordersForTroops(scene, order.dsu, troops, leftOut)],
  });
}
