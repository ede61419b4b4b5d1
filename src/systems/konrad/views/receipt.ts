import { list, paragraph } from '../../../core/document';
import { ofType } from '../../../core/events';
import { idsOf } from '../../../core/names';
import { findOrder, ofKind } from '../../../core/orders/form';
import { sentenceOf } from '../../../core/orders/print';
import type { Receipt } from '../../../core/system';
import { surrenderReceipt } from '../../../core/views';
import { listed } from '../../../core/words';
import { book } from '../orders/book';
import { preview } from '../resolve';
import { sectorsOf } from '../rules/front';
import { enemyOf, type Side } from '../rules/values';
import type { Order, Position } from '../types';
import { commitmentEffect } from './papers';
import { sentences } from './tell';
import { sectorName } from './words';

export function receipt(position: Position, side: Side, orders: readonly Order[]): Receipt {
  const { setup, state } = position;
  if (findOrder(orders, 'surrender')) return surrenderReceipt();
  const understood = list(
    orders.map(
      (order) => sentenceOf(book.forms[side], position, order) + (order.kind === 'retreat' ? ' if beaten' : ''),
    ),
  );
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
  const enemySectors = idsOf(sectorsOf(after, enemyOf(side)));
  const closedRetreats = ofKind(orders, 'retreat').flatMap(({ dsu, sectors }) =>
    sectors
      .filter((id) => enemySectors.includes(id))
      .map((id) => `${dsu} cannot retreat to ${sectorName(setup, id)}: the enemy holds it.`),
  );
  return {
    blocks: [understood, ...outlook.map((text) => paragraph(text))],
    warnings: [...sentences(setup, ofType(events, 'skipped')), ...closedRetreats].map(
      (text) => `As things stand, ${text}`,
    ),
  };
}
