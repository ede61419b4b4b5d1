import { declareOrder, type Form } from '../../../core/orders/form';
import { flag } from '../../../core/orders/terms';
import type { Side } from '../rules/values';
import type { OrderOf, Scene } from '../types';
import { dsuOf, SECTOR } from './terms';

/** Only a friendly sector can take a retreat. */
export function isFriendly({ setup, state, side }: Scene, id: string): boolean {
  const sector = setup.names.sectors.find(id);
  return sector !== undefined && state.owners.get(sector) === side;
}

export function retreat(side: Side): Form {
  return declareOrder<Scene, OrderOf<'retreat'>>({
    kind: 'retreat',
    at: 'orders.{dsu}.retreat',
    shapes: [
      {
        sentence: '{dsu} RETREAT to {sectors} if beaten',
        slots: {
          dsu: { one: dsuOf(side), prompt: 'Which DSU?' },
          sectors: {
            many: SECTOR,
            prompt: 'Where to if it is beaten, best first?',
            leads: ['towards'],
            allows: isFriendly,
          },
        },
        extras: {
          forced: { one: flag('if beaten', 'if defeated', 'if forced', 'if needed', 'if necessary'), leads: [''] },
        },
      },
    ],
    price: () => 'the sectors to prefer, best first',
  });
}
