import { paragraph, table } from '../../../core/document';
import { findOrder } from '../../../core/orders/form';
import type { Receipt } from '../../../core/system';
import { surrenderReceipt } from '../../../core/views';
import { actionText } from '../orders';
import { failuresOf } from '../orders/book';
import type { Orders } from '../orders/types';
import { known, nameOf, sideOf, tokensOn } from '../rules/figures';
import { initiativeOrder } from '../rules/initiative';
import { actionName, activationsOf } from '../rules/round';
import type { Side } from '../rules/values';
import type { Position } from '../types';
import { tell } from './tell';

export function receipt(position: Position, side: Side, orders: Orders): Receipt {
  const { setup, state } = position;
  if (findOrder(orders, 'surrender')) return surrenderReceipt();
  const activations = activationsOf(position, orders);
  const rows = [...activations].flatMap(([id, actions]) =>
    actions.map((action, index) => [actionName(id, index), nameOf(setup, id), actionText(setup, action)]),
  );
  const own = initiativeOrder(position).flatMap(({ figure }) => (sideOf(position, figure) === side ? figure : []));
  const idle = own.filter((id) => !activations.has(id)).map((id) => nameOf(setup, id));
  const hit = own.filter((id) => activations.has(id) && tokensOn(known(state.figures, id)) > 0);
  const isLive = findOrder(orders, 'live') !== undefined;
  const notes = [
    idle.length > 0 && `${isLive ? 'To be asked as they activate' : 'Holding still'}: ${idle.join(', ')}.`,
    isLive && setup.rules['stay-live'] && 'You go on playing live in later rounds, until you send other orders.',
  ];
  return {
    blocks: [table(['Action', 'Figure', 'Order'], rows), ...notes.flatMap((note) => (note ? paragraph(note) : []))],
    warnings: [
      ...hit.map((id) => `${nameOf(setup, id)} takes an injury test first, and may not act at all.`),
      // A failed check can free AP or a shot for a later action, so the warning says what it supposes.
      ...failuresOf(position, side, orders).map(
        (event) => `If every die rolls 1 and the enemy holds still, ${tell(setup, event)}`,
      ),
    ],
  };
}
