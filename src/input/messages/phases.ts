import type { OrderBook } from '../../core/orders/form';
import type { ParsedOrder } from '../../core/orders/sentence';
import type { Piece } from './pieces';
import type { Statement } from './statements';

export interface PlacedOrder extends ParsedOrder {
  piece: Piece;
}

/** The operations by phase, and then the other orders. A number that is missing or given twice is passed to `reject`. */
export function inPhaseOrder(
  { phases }: Pick<OrderBook, 'phases'>,
  statements: readonly Extract<Statement, { type: 'orders' }>[],
  reject: (piece: Piece, message: string) => void,
): PlacedOrder[] {
  const placed = statements.flatMap(({ orders, piece, times }) => orders.map((order) => ({ ...order, piece, times })));
  if (!phases) return placed;
  const operations = placed.filter(({ form }) => form.phased);
  const isNumbered = operations.some(({ piece }) => piece.phases);
  const slots: PlacedOrder[] = [];
  let last = 0;
  for (const [index, operation] of operations.entries()) {
    const { piece, order, times = 1 } = operation;
    const [first = last + 1] = piece.phases ?? [];
    const count = times === 'rest' ? Math.max(1, phases.count - first + 1) : times;
    const numbers =
      piece.phases && piece.phases.length !== 1
        ? piece.phases
        : Array.from({ length: count }, (_, more) => first + more);
    if (isNumbered && !piece.phases && !(index > 0 && (piece.follows || times === 'rest'))) {
      reject(
        piece,
        'This operation has no number, although others have. Give each phase one operation, and its number.',
      );
    } else if (numbers.length === 0 || ((numbers.length > 1 || times === 'rest') && order.kind !== phases.idle.kind)) {
      reject(piece, 'This puts one operation in several phases. Write it out for each.');
    } else if (numbers.some((number) => slots[number - 1])) {
      reject(
        piece,
        `Phase ${numbers.find((number) => slots[number - 1])} has two operations. Keep one, or correct the numbers.`,
      );
    } else for (const number of numbers) slots[number - 1] = { ...operation, order: { ...order } };
    last = numbers.at(-1) ?? last;
  }
  const gap = slots.findIndex((slot) => !slot);
  const after = slots.find((slot, index) => slot && index > gap);
  if (gap >= 0 && after)
    reject(after.piece, `No operation is given for phase ${gap + 1}. Add it, even if it is to do nothing.`);
  return [...slots.filter(Boolean), ...placed.filter(({ form }) => !form.phased)];
}
