import { declareOrder, type Form } from '../../../core/orders/form';
import type { Side } from '../rules/values';
import type { OrderOf, Scene } from '../types';
import { dsuOf, SECTOR } from './terms';

export function nightAttack(side: Side): Form {
  return declareOrder<Scene, OrderOf<'night-attack'>>({
    kind: 'night-attack',
    at: 'orders.{dsu}.night-attack',
    shapes: [
      {
        sentence: '{dsu} NIGHT ATTACK on {sector}',
        slots: {
          dsu: { one: dsuOf(side), prompt: 'Which DSU?', leads: ['with', 'by'] },
          sector: { one: SECTOR, prompt: 'Which enemy sector?', leads: ['into'] },
        },
      },
    ],
    price: () => "after the day's battles; it counts as one sector of movement",
  });
}
