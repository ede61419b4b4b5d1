import { groupBy } from '../../../core/collections';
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
import { tellOrders, tellUncited } from './tell';
import { areaName, points } from './words';

/** A move as it was ordered: the enemy who would halt it may be gone by then. */
function asOrdered(move: Moved, events: readonly Event[]): Moved {
  const rest = ofType(events, 'skipped').find((each) => 'side' in each && each.piece === move.piece);
  return rest && 'side' in rest
    ? { ...move, through: [...move.through, rest.area], raid: rest.order === 'raid' }
    : move;
}

/** A line for each area in which the enemy, as it stands, would halt a move. */
function halts(setup: Setup, events: readonly Event[]): string[] {
  const halted = ofType(events, 'moved').filter((move) => asOrdered(move, events) !== move);
  return [...groupBy(halted, ({ through }) => through[through.length - 1])].map(([area, moves]) => {
    const deed = moves.length > 1 ? 'stop there and fight' : 'stops there and fights';
    return `If the enemy stays in ${areaName(setup, area)}, ${listed(moves.map(({ piece }) => piece))} ${deed}.`;
  });
}

/** Whether an asset can be paid for depends on where there is fighting. */
function warning(setup: Setup, event: EventOf<'skipped'>): string {
  const text = tellUncited(setup, event);
  const depends = event.order === 'buy' && setup.rules['unused-assets'] === 'free';
  return depends ? `${text} That holds if every asset ordered before it is needed.` : text;
}

export function receipt(now: Position, side: Side, orders: readonly Order[]): Receipt {
  if (findOrder(orders, 'surrender')) return surrenderReceipt();
  const { setup, state, events, left, exposed } = preview(now, side, orders);
  const done = events.filter(({ type }) => type !== 'skipped' && type !== 'engagement');
  const understood = tellOrders(
    setup,
    done.map((event) => (event.type === 'moved' ? asOrdered(event, events) : event)),
  );
  const holding = piecesOf(state, side).filter((piece) => !left.has(piece));
  if (holding.length > 0) understood.push(`Holding: ${listed(idsOf(holding))}.`);
  const purse = side === 'coalition' ? `${state.coin} COIN` : points(state.growth);
  const refundable = findOrder(orders, 'buy') && setup.rules['unused-assets'] === 'free';
  const proviso = refundable ? ' Assets for an area where nothing is fought will cost nothing.' : '';
  const restless = side === 'coalition' ? state.squads.filter((squad) => squad.depleted && exposed.has(squad)) : [];
  return {
    blocks: [list(understood), paragraph(`That leaves ${purse}.${proviso}`)],
    warnings: [
      ...halts(setup, events),
      ...ofType(events, 'skipped').flatMap((event) => (event.reason === 'contact-halts' ? [] : warning(setup, event))),
      ...restless.map(({ id }) => `${id} is depleted, and as the cells stand it gets no rest this turn.`),
    ],
  };
}
