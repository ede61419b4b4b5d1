import { declareOrder, type Form, type Order, type SceneBase } from './form';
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

/** `misplaced` returns an error message if a sentence says that a piece is where it is not. */
export function holdOrder<Scene extends SceneBase>(
  piece: IdTerm<Scene>,
  place: IdTerm<Scene>,
  misplaced: (scene: Scene, piece: string, place: unknown) => string | undefined,
): Form {
  return declareOrder<Scene, Hold>({
    kind: 'hold',
    at: 'hold[]',
    shapes: [
      {
        sentence: 'HOLD {piece}',
        slots: { piece: { one: orEvery(piece, THE_REST, 'all others', WAYS), prompt: 'Who?' } },
        extras: { at: { one: place, leads: ['in', 'at', ''] } },
      },
    ],
    verbs: ['hold position', 'hold in place', 'stay', 'stay put', 'stand', 'stand fast', 'remain', 'defend'],
    price: () => 'the same as no order',
    settle: (scene, order, { at }) => misplaced(scene, order.piece, at) ?? order,
  });
}
