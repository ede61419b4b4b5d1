import type { JSX } from 'preact';
import { formOf } from '../../core/orders/form';
import type { Draft } from './draft';
import type { PlannedOrder } from './plan';

interface Props {
  draft: Draft;
  plan: readonly PlannedOrder[];
  onChange(index: number): void;
}

/** The orders so far. Each can be changed and taken out, and moved where its place in a list counts. */
export function OrderList({ draft, plan, onChange }: Props): JSX.Element | null {
  const { orders, forms } = draft;
  const listOf = (index: number): string | undefined =>
    orders[index] && /^.*\[\]/.exec(formOf(forms, orders[index]).at)?.[0];
  const mover = (index: number, other: number, label: string, sign: string): JSX.Element => {
    const move = (): void => draft.setOrders(orders.with(index, orders[other]).with(other, orders[index]));
    const can = listOf(other) === listOf(index);
    return (
      <button
        type="button"
        aria-label={`${label}: ${plan[index].sentence}`}
        title={label}
        aria-disabled={!can}
        onClick={can ? move : undefined}
      >
        {sign}
      </button>
    );
  };
  if (plan.length === 0) return null;
  return (
    <ul class="order-list">
      {plan.map(({ order, sentence, phase, runs, changes }, index) => (
        <li key={index} class={runs ? undefined : 'fails'}>
          <button type="button" class="order" title="Change this order" onClick={() => onChange(index)}>
            {phase && <b>{phase}</b>}
            <span>
              {sentence}
              <small>{[...(runs ? [] : ['Would not run in full']), ...changes].join(' · ')}</small>
            </span>
          </button>
          {listOf(index) && mover(index, index - 1, 'Earlier', '↑')}
          {listOf(index) && mover(index, index + 1, 'Later', '↓')}
          {!formOf(forms, order).required && (
            <button
              type="button"
              aria-label={`Remove: ${sentence}`}
              title="Remove"
              onClick={() => draft.setOrders(orders.toSpliced(index, 1))}
            >
              ✕
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}
