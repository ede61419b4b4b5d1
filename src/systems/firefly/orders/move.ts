import { type Declaration, declareOrder, type Form, type Shape } from '../../../core/orders/form';
import type { Term } from '../../../core/orders/terms';
import { areaOf, piecesOf } from '../rules/forces';
import { waysFrom } from '../rules/movement';
import type { MoveOrder, Scene } from '../types';
import { AREA, type At } from './terms';

/** The area to reach or, once a first is chosen, those that a second road leads to. */
function nextAreas({ state, side }: Scene, { piece, way }: MoveOrder): string[] {
  const start = piecesOf(state, side).find(({ id }) => id === piece)?.at;
  const onward = (start ? waysFrom(start) : []).filter((areas) =>
    way.length === 0 ? areas.at(-1) !== start : way.length === 1 && areas[0].id === way[0] && areas.length > 1,
  );
  return [...new Set(onward.map((areas) => areas[areas.length - 1].id))];
}

/** What a move and a raid have in common. */
export function travel(
  sentence: string,
  piece: Term<At, string>,
): Pick<Declaration<Scene, MoveOrder>, 'shapes' | 'settle'> {
  const shape: Shape<Scene, MoveOrder> = {
    sentence,
    slots: {
      piece: { one: piece, prompt: 'Who?' },
      way: { many: AREA, route: true, prompt: 'Where to?', among: nextAreas, leads: ['on', 'to'] },
    },
    extras: { from: { one: AREA, leads: ['from', 'in', 'at'] } },
  };
  return {
    shapes: [shape],
    settle({ setup, state, side }, order, { from }) {
      const at = piecesOf(state, side).find(({ id }) => id === order.piece)?.at;
      if (typeof from !== 'string' || !at || at.id === from) return order;
      return `${order.piece} is in ${at.name}, not in ${areaOf(setup, from).name}.`;
    },
  };
}

export function moveOrder(piece: Term<At, string>): Form {
  return declareOrder<Scene, MoveOrder>({
    kind: 'move',
    at: 'move.{piece}',
    ...travel('MOVE {piece} to {way}', piece),
    verbs: ['go', 'send', 'march', 'advance', 'attack', 'drive', 'withdraw', 'return', 'fall back', 'pull back'],
    price: () => 'one link, or two roads',
  });
}
