import { declareOrder, type Extra, type Form, type Order, type SceneBase } from './form';
import { orEvery, type Term } from './terms';

/** Stands for every piece that has no other order. */
const THE_REST = 'others';
const WAYS =
  /^(?:(?:all )?others?|rest|all|every(?:one|body|thing)(?: else)?)(?: (?:units|squads|cells|divisions|dsus))?$/;

/** Changes nothing, as a piece with no order holds. It lets a commander say so. */
export interface Hold {
  kind: 'hold';
  piece: string;
}

export function isHoldOfRest(order: Order): boolean {
  return order.kind === 'hold' && 'piece' in order && order.piece === THE_REST;
}

type IdTerm<Scene extends SceneBase> = Term<Pick<Scene, 'setup' | 'state'>, string>;

/**
 * `misplaced` returns an error message if a sentence says that a piece is where it is not. With `troops`, a sentence may
 * also say what a piece holds with, and so give further orders.
 */
export function holdOrder<Scene extends SceneBase>(
  piece: IdTerm<Scene>,
  place: IdTerm<Scene>,
  misplaced: (scene: Scene, piece: string, place: unknown) => string | undefined,
  troops?: { extra: Extra<Scene>; ordersFor(scene: Scene, piece: string, said: unknown): Order[] },
): Form {
  return declareOrder<Scene, Hold, Order>({
    kind: 'hold',
    at: 'hold[]',
    shapes: [
      {
        sentence: 'HOLD {piece}',
        slots: { piece: { one: orEvery(piece, THE_REST, 'all others', WAYS), prompt: 'Who?' } },
        extras: { at: { one: place, leads: ['in', 'at', ''] }, ...(troops && { troops: troops.extra }) },
      },
    ],
    verbs: ['hold position', 'hold in place', 'stay', 'stay put', 'stand', 'stand fast', 'remain', 'defend'],
    price: () => 'the same as no order',
    settle(scene, order, extras) {
      const others = troops?.ordersFor(scene, order.piece, extras.troops) ?? [];
      if (others.length > 0 && isHoldOfRest(order)) return 'Name the one that holds with these.';
      return misplaced(scene, order.piece, extras.at) ?? [order, ...others];
    },
  });
}
