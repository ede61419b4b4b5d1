import { idsOf } from '../../../core/names';
import { declareOrder, type Form, ofKind } from '../../../core/orders/form';
import { flag, type Term } from '../../../core/orders/terms';
import { ALL_RSUS, rsusNamed } from '../rules/day';
import { unitOf } from '../rules/front';
import type { Side } from '../rules/values';
import type { Order, OrderOf, Position, Scene } from '../types';
import { attachmentOf, dsuOf, RSU } from './terms';

/** The two ways to choose which of a DSU's RSUs fight: naming those that do, or those that do not. */
type Choice = OrderOf<'commit'> | OrderOf<'reserve'>;

function rsusIn({ state }: Scene, { dsu }: Choice): string[] {
  return idsOf(unitOf(state, dsu)?.regiments.map(({ rsu }) => rsu) ?? []);
}

/** A sentence may leave the DSU to be worked out from its RSUs. */
function withDsu<Given extends Choice>(scene: Scene, order: Given): Given[] | string {
  if (order.dsu !== undefined) return [order];
  const owners = order.rsus.map((id) => dsuOf(scene.side).find(scene, scene.setup.names.rsus.find(id)?.dsu.id ?? ''));
  if (owners.includes(undefined)) return 'Name the DSU as well, and only RSUs of your own.';
  return [...new Set(owners)].map((dsu) => ({ ...order, dsu, rsus: order.rsus.filter((_, at) => owners[at] === dsu) }));
}

export function commit(side: Side): Form {
  return declareOrder<Scene, OrderOf<'commit'>>({
    kind: 'commit',
    at: 'orders.{dsu}.commit',
    shapes: [
      {
        sentence: '[{dsu}] COMMIT {rsus}',
        slots: {
          dsu: { one: dsuOf(side), prompt: 'Which DSU?', leads: ['of', 'for'], often: 1 },
          rsus: { many: RSU, prompt: 'Which RSUs fight?', among: rsusIn },
        },
      },
    ],
    price: () => 'only these fight today, and the others go into reserve',
    settle: withDsu,
  });
}

export function reserve(side: Side): Form {
  return declareOrder<Scene, OrderOf<'reserve'>>({
    kind: 'reserve',
    at: 'orders.{dsu}.reserve',
    shapes: [
      {
        sentence: '[{dsu}] RESERVE {rsus}',
        slots: {
          dsu: { one: dsuOf(side), prompt: 'Which DSU?', leads: ['of', 'for'], often: 1 },
          rsus: { many: RSU, prompt: 'Which RSUs stay out of battle?', among: rsusIn },
        },
        extras: { place: { one: flag('in reserve', 'into reserve'), leads: [''] } },
      },
    ],
    price: () =>
      'they rest and take replacements; each RSU that fights beyond the allowance makes a battle harder to win',
    settle: withDsu,
  });
}

/** What a DSU attacks or holds "with": RSUs, attachments or both. */
export function troopsOf(side: Side): { many: Term<Position, string>; leads: string[] } {
  const attachment = attachmentOf(side);
  const many = { ...RSU, find: (at: Position, text: string) => RSU.find(at, text) ?? attachment.find(at, text) };
  return { many, leads: ['with', 'using', 'with only', 'with just', 'committing'] };
}

/** The RSUs that an attack leaves behind. */
export const LEFT_OUT = { many: RSU, leads: ['without', 'except', 'except for'] };

/** The orders that those troops stand for. */
export function ordersForTroops({ setup: { names } }: Scene, dsu: string, troops: unknown, leftOut?: unknown): Order[] {
  const [ids, resting] = [troops, leftOut].map((said) => (Array.isArray(said) ? said.map(String) : []));
  const attachments = ids.filter((id) => !names.rsus.find(id) && names.attachments.find(id));
  // "With everything except PG394" is only a reserve.
  const rsus = ids.filter((id) => !attachments.includes(id) && !(id === ALL_RSUS && resting.length > 0));
  return [
    ...(rsus.length > 0 ? [{ kind: 'commit' as const, dsu, rsus }] : []),
    ...(resting.length > 0 ? [{ kind: 'reserve' as const, dsu, rsus: resting }] : []),
    ...(attachments.length > 0 ? [{ kind: 'attach' as const, dsu, attachments }] : []),
  ];
}

/** Objects to an RSU of another DSU, and to one that is both to fight and to rest. */
export function choiceConflict({ setup, earlier }: Scene, order: Choice): string | undefined {
  const own = idsOf(setup.names.dsus.find(order.dsu)?.rsus ?? []);
  const stranger = order.rsus.find((id) => !own.includes(id) && setup.names.rsus.find(id));
  if (stranger) return `${stranger} is not part of ${order.dsu}. Choose from ${own.join(', ')}.`;
  const opposed = ofKind(earlier, order.kind === 'commit' ? 'reserve' : 'commit').flatMap((other) =>
    rsusNamed(setup, other),
  );
  const torn = rsusNamed(setup, order).find((rsu) => opposed.includes(rsu));
  return torn && `${torn.id} is told both to fight and to stay in reserve. Keep one.`;
}
