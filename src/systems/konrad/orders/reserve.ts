import { idsOf } from '../../../core/names';
import { declareOrder, type Form } from '../../../core/orders/form';
import { flag } from '../../../core/orders/terms';
import { unitOf } from '../rules/front';
import type { Side } from '../rules/values';
import type { OrderOf, Scene, Setup } from '../types';
import { dsuOf, RSU } from './terms';

export function reserve(side: Side): Form {
  const DSU = dsuOf(side);
  return declareOrder<Scene, OrderOf<'reserve'>>({
    kind: 'reserve',
    at: 'orders.{dsu}.reserve',
    shapes: [
      {
        sentence: '[{dsu}] RESERVE {rsus}',
        slots: {
          dsu: { one: DSU, prompt: 'Which DSU?', leads: ['of', 'for'], often: 1 },
          rsus: {
            many: RSU,
            prompt: 'Which RSUs stay out of battle?',
            among: ({ state }, { dsu }) => idsOf(unitOf(state, dsu)?.regiments.map(({ rsu }) => rsu) ?? []),
          },
        },
        extras: { place: { one: flag('in reserve', 'into reserve'), leads: [''] } },
      },
    ],
    price: () =>
      'they rest and take replacements; each RSU that fights beyond the allowance makes a battle harder to win',
    settle(scene, order) {
      const dsu = order.dsu ?? DSU.find(scene, scene.setup.names.rsus.find(order.rsus[0])?.dsu.id ?? '');
      return dsu === undefined ? 'Name the DSU as well, and only RSUs of your own.' : { ...order, dsu };
    },
  });
}

/** Returns an error message if an RSU belongs to another DSU. */
export function strangerIn({ names }: Setup, { dsu, rsus }: OrderOf<'reserve'>): string | undefined {
  const own = idsOf(names.dsus.find(dsu)?.rsus ?? []);
  const stranger = rsus.find((id) => !own.includes(id) && names.rsus.find(id));
  return stranger && `${stranger} is not part of ${dsu}. Choose from ${own.join(', ')}.`;
}
