import { list, paragraph } from '../../../core/document';
import { ofType } from '../../../core/events';
import { idsOf } from '../../../core/names';
import { findOrder } from '../../../core/orders/form';
import type { Receipt } from '../../../core/system';
import { surrenderReceipt } from '../../../core/views';
import { listed } from '../../../core/words';
import type { Event, EventOf, Moved } from '../events';
import { preview } from '../resolve';
import { piecesOf } from '../rules/forces';
import type { Side } from '../rules/values';
import type { Order, Position, Setup } from '../types';
import { briefly } from './tell';
import { areaName, points } from './words';

function moveOf(id: string, events: readonly Event[]): Moved | undefined {
  return ofType(events, 'moved').find(({ piece }) => piece === id);
}

/** A move as it was ordered: the enemy who would halt it may be gone by then. */
function asOrdered(move: Moved, events: readonly Event[]): Moved {
  const rest = ofType(events, 'skipped').find((each) => 'side' in each && each.piece === move.piece);
  return rest && 'side' in rest
    ? { ...move, through: [...move.through, rest.area], raid: rest.order === 'raid' }
    : move;
}

/** Some orders fail only if the enemy's, or the fighting, turn out a certain way. */
function warning(setup: Setup, event: EventOf<'skipped'>, events: readonly Event[]): string {
  const halt = event.reason === 'contact-halts' && 'side' in event && moveOf(event.piece, events)?.through.at(-1);
  if (halt) return `If the enemy stays in ${areaName(setup, halt)}, ${event.piece} stops there and fights.`;
  const text = briefly(setup, event);
  const depends = event.order === 'buy' && setup.rules['unused-assets'] === 'free';
  return depends ? `${text} That holds if every asset ordered before it is needed.` : text;
}

export function receipt(now: Position, side: Side, orders: readonly Order[]): Receipt {
  if (findOrder(orders, 'surrender')) return surrenderReceipt();
  const { setup, state, events, left, exposed } = preview(now, side, orders);
  const understood = events
    .filter(({ type }) => type !== 'skipped' && type !== 'engagement')
    .map((event) => briefly(setup, event.type === 'moved' ? asOrdered(event, events) : event));
  const holding = piecesOf(state, side).filter((piece) => !left.has(piece));
  if (holding.length > 0) understood.push(`Holding: ${listed(idsOf(holding))}.`);
  const purse = side === 'coalition' ? `${state.coin} COIN` : points(state.growth);
  const refundable = findOrder(orders, 'buy') && setup.rules['unused-assets'] === 'free';
  const proviso = refundable ? ' Assets for an area where nothing is fought will cost nothing.' : '';
  const restless = side === 'coalition' ? state.squads.filter((squad) => squad.depleted && exposed.has(squad)) : [];
  return {
    blocks: [list(understood), paragraph(`That leaves ${purse}.${proviso}`)],
    warnings: [
      ...ofType(events, 'skipped').map((event) => warning(setup, event, events)),
      ...restless.map(({ id }) => `${id} is depleted, and as the cells stand it gets no rest this turn.`),
    ],
  };
}
