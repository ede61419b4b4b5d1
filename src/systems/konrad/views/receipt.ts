import { list, paragraph } from '../../../core/document';
import { ofType } from '../../../core/events';
import { findOrder, ofKind } from '../../../core/orders/form';
import { sentenceOf } from '../../../core/orders/print';
import type { Receipt } from '../../../core/system';
import { surrenderReceipt } from '../../../core/views';
import { listed } from '../../../core/words';
import { book } from '../orders/book';
import { preview } from '../resolve';
import { unitOf } from '../rules/front';
import type { Side } from '../rules/values';
import type { Order, OrderOf, Position } from '../types';
import { commitmentEffect } from './papers';
import { sentences } from './tell';
import { sectorName, withId } from './words';

/** A beaten DSU goes to the nearest room, so a wish for any other sector comes to nothing. */
function retreatWarnings({ setup, state }: Position, { dsu, sectors }: OrderOf<'retreat'>): string[] {
  const unit = unitOf(state, dsu);
  return sectors.flatMap((id) => {
    const sector = setup.names.sectors.find(id);
    if (!unit || !sector) return [];
    const cannot = `${dsu} cannot retreat to ${withId(sector)}`;
    if (state.owners.get(sector) !== unit.dsu.side) return `${cannot}: the enemy holds it.`;
    if (sector === unit.at) return `${cannot}: that is where it would be beaten.`;
    if (unit.at.adjacent.includes(sector)) return [];
    return `${cannot} unless every nearer sector is full: it is not next to ${withId(unit.at)}.`;
  });
}

export function receipt(position: Position, side: Side, orders: readonly Order[]): Receipt {
  const { setup, state } = position;
  if (findOrder(orders, 'surrender')) return surrenderReceipt();
  const understood = list(orders.map((order) => sentenceOf(book.forms[side], position, order)));
  const { events, reserves, state: after } = preview(position, side, orders);
  const moving = ofType(events, 'moved').map(({ dsu }) => dsu);
  const holding = state.units.flatMap(({ dsu }) => (dsu.side === side && !moving.includes(dsu.id) ? dsu.id : []));
  const outlook = ofType(events, 'battle').map(
    ({ sector, scale }) => `The attack on ${sectorName(setup, sector)} ${commitmentEffect(scale, 'attacker')}.`,
  );
  const resting = state.units.flatMap(({ regiments }) =>
    regiments.flatMap(({ rsu }) => (reserves.has(rsu) ? rsu.id : [])),
  );
  if (resting.length > 0) outlook.push(`In reserve: ${listed(resting)}.`);
  if (holding.length > 0) outlook.push(`Holding: ${listed(holding)}.`);
  const retreats = ofKind(orders, 'retreat').flatMap((order) => retreatWarnings({ setup, state: after }, order));
  return {
    blocks: [understood, ...outlook.map((text) => paragraph(text))],
    warnings: [...sentences(setup, ofType(events, 'skipped')), ...retreats].map((text) => `As things stand, ${text}`),
  };
}
