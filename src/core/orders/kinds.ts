import type { Order } from './form';

export function ofKind<Given extends Order, Kind extends Given['kind']>(
  orders: readonly Given[],
  ...kinds: Kind[]
): (Given & { kind: Kind })[] {
  return orders.filter((order): order is Given & { kind: Kind } => kinds.includes(order.kind as Kind));
}

/** An order of a kind that a side gives once. */
export function given<Given extends Order, Kind extends Given['kind']>(
  orders: readonly Given[],
  kind: Kind,
): (Given & { kind: Kind }) | undefined {
  return ofKind(orders, kind)[0];
}
