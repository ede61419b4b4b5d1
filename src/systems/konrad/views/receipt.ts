import { list, paragraph } from '../../../core/document';
import { ofType } from '../../../core/events';
import { ofKind } from '../../../core/orders/kinds';
import { sentenceOf } from '../../../core/orders/print';
import type { Receipt } from '../../../core/system';
import { listed } from '../../../core/words';
import { book, rehearse } from '../orders/book';
import type { Side } from '../rules/values';
import type { Order, Position } from '../types';
import { chronicle } from './chronicle';
import { commitmentEffect } from './papers';
import { sectorName } from './words';

export function receipt(position: Position, side: Side, orders: readonly Order[]): Receipt {
  const { setup, state } = position;
  const understood = list(orders.map((order) => sentenceOf(book.forms[side], position, order)));
  if (ofKind(orders, 'surrender').length > 0) {
    return {
      blocks: [understood],
      warnings: ['These orders surrender the campaign, and nothing else in them will run.'],
    };
  }
  const events = rehearse(position, side, orders);
  const moving = ofType(events, 'moved').map(({ dsu }) => dsu);
  const holding = state.units.flatMap(({ dsu }) => (dsu.side === side && !moving.includes(dsu.id) ? dsu.id : []));
  const outlook = ofType(events, 'battle').map(
    ({ sector, scale }) => `The attack on ${sectorName(setup, sector)} ${commitmentEffect(scale, 'attacker')}.`,
  );
  if (holding.length > 0) outlook.push(`Holding: ${listed(holding)}.`);
  const failures = chronicle(setup, events).filter((entry) => entry.failed);
  return {
    blocks: [understood, ...outlook.map((text) => paragraph(text))],
    warnings: failures.map((entry) => `As things stand, ${entry.text}`),
  };
}
