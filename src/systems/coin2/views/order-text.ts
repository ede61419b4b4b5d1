import type { Form } from '../../../core/orders/form';
import { sentenceOf } from '../../../core/orders/print';
import { ORANGE_OPERATIONS, RED_OPERATIONS } from '../orders';
import type { OrangeOrder, RedOrder } from '../orders/types';
import type { Setup } from '../types';

/** An order as understood, in plain words: "MARCH 1A and 1B to Doshi". Naming things takes no state. */
export function orderText(setup: Setup, order: RedOrder | OrangeOrder): string {
  const red = 'from' in order ? {} : RED_OPERATIONS;
  const forms = [...Object.values<{ form: Form }>(red), ...Object.values(ORANGE_OPERATIONS)].map(({ form }) => form);
  return sentenceOf(forms, { setup, state: undefined }, order);
}
