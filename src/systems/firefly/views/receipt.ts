import { list, paragraph } from '../../../core/document';
import { ofType } from '../../../core/events';
import { idsOf } from '../../../core/names';
import { ofKind } from '../../../core/orders/kinds';
import type { Receipt } from '../../../core/system';
import type { Position } from '../../../core/turn';
import { listed } from '../../../core/words';
import type { Event } from '../events';
import { rehearse } from '../orders/book';
import { piecesOf } from '../rules/forces';
import type { Side } from '../rules/values';
import type { Firefly, Order, Setup } from '../types';
import { tell } from './tell';
import { points } from './words';

/** Some orders fail only if the enemy's, or the fighting, turn out a certain way. */
function warning({ rules }: Setup, event: Event & { type: 'skipped' }, text: string): string {
  if (event.reason === 'contact-halts') return `If the enemy does not move, ${text}`;
  const depends = event.order === 'buy' && rules['unused-assets'] === 'free';
  return depends ? `${text} That holds if every asset ordered before it is needed.` : text;
}

export function receipt(now: Position<Firefly>, side: Side, orders: readonly Order[]): Receipt {
  if (ofKind(orders, 'surrender').length > 0) {
    const warnings = ['These orders give up the campaign; no other order runs.'];
    return { blocks: [paragraph('You surrender.')], warnings };
  }
  const { setup, state, events, left, exposed } = rehearse(now, side, orders);
  const understood = events.filter(({ type }) => type !== 'skipped').map((event) => tell(setup, event).text);
  const holding = piecesOf(state, side).filter((piece) => !left.has(piece));
  if (holding.length > 0) understood.push(`Holding: ${listed(idsOf(holding))}.`);
  const purse = side === 'coalition' ? `${state.coin} COIN` : points(state.growth);
  const refundable = ofKind(orders, 'buy').length > 0 && setup.rules['unused-assets'] === 'free';
  const proviso = refundable ? ' Assets for an area where nothing is fought will cost nothing.' : '';
  const restless = side === 'coalition' ? state.squads.filter((squad) => squad.depleted && exposed.has(squad)) : [];
  return {
    blocks: [list(understood), paragraph(`That leaves ${purse}.${proviso}`)],
    warnings: [
      ...ofType(events, 'skipped').map((event) => warning(setup, event, tell(setup, event).text)),
      ...restless.map(({ id }) => `${id} is depleted, and as the cells stand it gets no rest this turn.`),
    ],
  };
}
