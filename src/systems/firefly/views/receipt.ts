import { list, paragraph } from '../../../core/document';
import { ofType } from '../../../core/events';
import { idsOf } from '../../../core/names';
import { findOrder } from '../../../core/orders/form';
import type { Receipt } from '../../../core/system';
import { surrenderReceipt } from '../../../core/views';
import { listed } from '../../../core/words';
import type { EventOf } from '../events';
import { preview } from '../resolve';
import { piecesOf } from '../rules/forces';
import type { Side } from '../rules/values';
import type { Order, Position, Setup } from '../types';
import { briefly } from './tell';
import { points } from './words';

/** Some orders fail only if the enemy's, or the fighting, turn out a certain way. */
function warning({ rules }: Setup, event: EventOf<'skipped'>, text: string): string {
  if (event.reason === 'contact-halts') return `If the enemy does not move, ${text}`;
  const depends = event.order === 'buy' && rules['unused-assets'] === 'free';
  return depends ? `${text} That holds if every asset ordered before it is needed.` : text;
}

export function receipt(now: Position, side: Side, orders: readonly Order[]): Receipt {
  if (findOrder(orders, 'surrender')) return surrenderReceipt();
  const { setup, state, events, left, exposed } = preview(now, side, orders);
  const understood = events
    .filter(({ type }) => type !== 'skipped' && type !== 'engagement')
    .map((event) => briefly(setup, event));
  const holding = piecesOf(state, side).filter((piece) => !left.has(piece));
  if (holding.length > 0) understood.push(`Holding: ${listed(idsOf(holding))}.`);
  const purse = side === 'coalition' ? `${state.coin} COIN` : points(state.growth);
  const refundable = findOrder(orders, 'buy') && setup.rules['unused-assets'] === 'free';
  const proviso = refundable ? ' Assets for an area where nothing is fought will cost nothing.' : '';
  const restless = side === 'coalition' ? state.squads.filter((squad) => squad.depleted && exposed.has(squad)) : [];
  return {
    blocks: [list(understood), paragraph(`That leaves ${purse}.${proviso}`)],
    warnings: [
      ...ofType(events, 'skipped').map((event) => warning(setup, event, briefly(setup, event))),
      ...restless.map(({ id }) => `${id} is depleted, and as the cells stand it gets no rest this turn.`),
    ],
  };
}
