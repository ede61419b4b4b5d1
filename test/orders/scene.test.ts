import { addsNoFailure } from '../../src/core/orders/scene';

/** Whether the order b runs after a, given what fails without it and with it. */
const runs = (without, withIt) => addsNoFailure(['a'], 'b', (orders) => (orders.includes('b') ? withIt : without));

test('an order that fails is not offered for mending an earlier failure', () => {
  expect(runs([{ order: 'a' }], [{ order: 'b' }])).toBe(false);
  expect(runs([{ order: 'a' }], [])).toBe(true);
});

test('an order is not blamed for an earlier failure whose reason or numbers it changes', () => {
  expect(runs([{ order: 'a', reason: 'far', left: 3 }], [{ order: 'a', reason: 'full', left: 1 }])).toBe(true);
});
