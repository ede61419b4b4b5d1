import { type Declaration, declareOrder, type Form, type Shape } from '../../../core/orders/form';
import type { Term } from '../../../core/orders/terms';
import { areaOf, piecesOf } from '../rules/forces';
import { waysFrom } from '../rules/movement';
import type { MoveOrder, Position, Scene } from '../types';
import { AREA } from './terms';

/** The area to reach or, once a first is chosen, those that a second road leads to. */
function nextAreas({ state, side }: Scene, { piece, way }: MoveOrder): string[] {
  const start = piecesOf(state, side).find(({ id }) => id === piece)?.at;
  const onward = (start ? waysFrom(start) : []).filter((areas) =>
    way.length === 0 ? areas.at(-1) !== start : way.length === 1 && areas[0].id === way[0] && areas.length > 1,
  );
  return [...new Set(onward.map((areas) => areas[areas.length - 1].id))];
}

/** Returns an error message if a sentence puts a piece in an area where it is not. */
export function misplaced({ setup, state, side }: Scene, piece: string, area: unknown): string | undefined {
  const at = piecesOf(state, side).find(({ id }) => id === piece)?.at;
  if (typeof area !== 'string' || !at || at.id === area) return undefined;
  return `${piece} is in ${at.name}, not in ${areaOf(setup, area).name}.`;
}

/** What a move and a raid have in common. */
export function travel(
  sentence: string,
  piece: Term<Position, string>,
): Pick<Declaration<Scene, MoveOrder>, 'shapes' | 'settle'> {
  const shape: Shape<Scene, MoveOrder> = {
    sentence,
    slots: {
      piece: { one: piece, prompt: 'Who?', leads: ['with', 'by'] },
      way: { many: AREA, route: true, prompt: 'Where to?', among: nextAreas, leads: ['on'] },
    },
    extras: { from: { one: AREA, leads: ['from', 'in', 'at', ''] } },
  };
  return {
    shapes: [shape],
    settle: (scene, order, { from }) => misplaced(scene, order.piece, from) ?? order,
  };
}

export function moveOrder(piece: Term<Position, string>): Form {
  return declareOrder<Scene, MoveOrder>({
    kind: 'move',
    at: 'move.{piece}',
    ...travel('MOVE {piece} to {way}', piece),
    price: () => 'one link, or two roads',
  });
}
