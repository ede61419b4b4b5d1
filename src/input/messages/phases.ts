import type { OrderBook } from '../../core/orders/form';
import type { ParsedOrder } from '../../core/orders/sentence';
import { range } from '../../core/orders/terms';
import type { Statement } from './statements';

const FOLLOWS = /^(?:and|finish|end|then|next|after|followed by|finally|last)/i;
const LAST = /^(?:and |then )*(?:finish|end|finally|last)/i;

interface PlacedOrder {
  /** Absent in a phase whose text is unread. */
  said?: ParsedOrder;
  statement: Statement;
}

/**
 * The operations by phase, and then the other orders. A number that is missing or given twice is passed to `reject`.
 * A phase for which `isUnread` holds keeps its place.
 */
export function inPhaseOrder(
  { phases }: Pick<OrderBook, 'phases'>,
  statements: readonly Statement[],
  isUnread: (phase: number, next: Statement) => boolean,
  reject: (statement: Statement, why: string) => void,
): PlacedOrder[] {
  const placed = statements.flatMap((statement) => statement.orders.map((said) => ({ said, statement })));
  if (!phases) return placed;
  const operations = placed.filter(({ said }) => said.form.phased);
  const isNumbered = operations.some(({ statement }) => statement.phases);
  const slots: PlacedOrder[] = [];
  let last = 0;
  for (const [index, { said, statement }] of operations.entries()) {
    const { times = 1, phases: given, text } = statement;
    const [first = last + 1] = given ?? [];
    const end = times === 'rest' ? Math.max(first, phases.count) : first + times - 1;
    const numbers = given && given.length !== 1 ? given : range(first, end);
    const taken = numbers.find((number) => slots[number - 1]);
    if (isNumbered && !given && !(index > 0 && (FOLLOWS.test(text) || times === 'rest'))) {
      reject(statement, 'This operation has no number, although others have. Give each phase one operation.');
    } else if (LAST.test(text) && index < operations.length - 1) {
      reject(statement, 'This is said to come last, but an operation follows it. Write them in order.');
    } else if (numbers.length === 0 || (times === 'rest' && said.order.kind !== phases.idle.kind)) {
      reject(statement, 'This puts one operation in several phases. Write it out for each.');
    } else if (taken) reject(statement, `Phase ${taken} has two operations. Keep one, or correct the numbers.`);
    else for (const number of numbers) slots[number - 1] = { said: { ...said, order: { ...said.order } }, statement };
    last = numbers.at(-1) ?? last;
  }
  for (let phase = slots.length - 1; phase > 0; phase--) {
    const { statement } = slots[phase];
    if (!slots[phase - 1] && !isUnread(phase, statement))
      reject(statement, `No operation is given for phase ${phase}. Add it, even if it is to do nothing.`);
    slots[phase - 1] ??= { statement };
  }
  return [...slots, ...placed.filter(({ said }) => !said.form.phased)];
}
