import { fold } from '../../../core/names';
import type { Path, Problems } from '../../../core/problems';
import type { SovietFile } from '../../../generated/konrad';
import { type Dsu, ids, type Named, noOrders, type Order, type Orders, type Position, type Setup } from '../model';
import type { Side } from '../rules';
import { each, keyed } from './lookup';

type OrderFile = NonNullable<SovietFile['orders']>[string];

export function readOrders({ setup }: Position, side: Side, file: SovietFile, problems: Problems): Orders {
  const orders = { ...noOrders(), surrender: file.surrender ?? false };
  const isOwn = (dsu: Dsu, path: Path): boolean => {
    const message = notOwn(dsu, side);
    if (message) problems.add(path, message);
    return !message;
  };
  for (const [dsu, written, path] of keyed(setup.names.dsus, file.orders, ['orders'], problems)) {
    if (isOwn(dsu, path)) orders.dsus.set(dsu, readOrder(setup, dsu, written, path, problems));
  }
  for (const [mech, written, path] of keyed(setup.names.dsus, file.replace, ['replace'], problems)) {
    const division = setup.names.dsus.get(written, path, problems);
    if (division && isOwn(mech, path) && isOwn(division, path)) orders.replace.set(mech, division);
  }
  return orders;
}

function readOrder({ names }: Setup, dsu: Dsu, written: OrderFile, path: Path, problems: Problems): Order {
  const { reserve = [], 'night-attack': target } = written;
  const all = reserve.length === 1 && fold(reserve[0]) === 'all' && !names.rsus.find(reserve[0]);
  const attach = each(names.attachments, written.attach, [...path, 'attach'], problems, (attachment) =>
    notOwn(attachment, dsu.side),
  );
  return {
    move: each(names.sectors, written.move, [...path, 'move'], problems),
    nightAttack: target === undefined ? undefined : names.sectors.get(target, [...path, 'night-attack'], problems),
    reserve: all
      ? dsu.rsus
      : each(
          names.rsus,
          reserve,
          [...path, 'reserve'],
          problems,
          (rsu) => rsu.dsu !== dsu && `${rsu.id} is not part of ${dsu.id}. Choose from ${ids(dsu.rsus).join(', ')}.`,
        ),
    attach: [...new Set(attach)],
    retreat: each(names.sectors, written.retreat, [...path, 'retreat'], problems),
  };
}

function notOwn(thing: Named & { side: Side }, side: Side): string | false {
  return thing.side !== side && `${thing.id} belongs to the enemy. Name one of your own.`;
}
