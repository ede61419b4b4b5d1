import { declareOrder, type Form } from '../../../core/orders/form';
import { flag } from '../../../core/orders/terms';
import type { Side } from '../rules/values';
import { type Dsu, ids, type OrderOf, type Rsu, type Scene, type Setup } from '../types';
import { ALL_RSUS, dsuOf, RSU } from './terms';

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
            among: ({ state }, { dsu }) =>
              ids(state.units.find((unit) => unit.dsu.id === dsu)?.regiments.map(({ rsu }) => rsu) ?? []),
          },
        },
        extras: { place: { one: flag('in reserve', 'into reserve'), leads: [''] } },
      },
    ],
    verbs: ['rest', 'keep', 'leave', 'put', 'in reserve', 'into reserve', 'to reserve'],
    price: () =>
      'they rest and take replacements; each RSU that fights beyond the allowance makes a battle harder to win',
    settle(scene, order) {
      const dsu = order.dsu ?? DSU.find(scene, scene.setup.names.rsus.find(order.rsus[0])?.dsu.id ?? '');
      return dsu === undefined ? 'Name the DSU as well, and only RSUs of your own.' : { ...order, dsu };
    },
  });
}

/** The RSUs that an order names. Text is why they cannot be understood. */
export function reservesOf({ names }: Setup, dsu: Dsu, written: readonly string[]): Rsu[] | string {
  if (written.includes(ALL_RSUS) && !names.rsus.find(ALL_RSUS)) return dsu.rsus;
  const stranger = written.find((id) => !ids(dsu.rsus).includes(id));
  if (stranger !== undefined) return `${stranger} is not part of ${dsu.id}. Choose from ${ids(dsu.rsus).join(', ')}.`;
  return dsu.rsus.filter(({ id }) => written.includes(id));
}
