import { type Block, list, paragraph, strong, table } from '../../../core/document';
import { ofType } from '../../../core/events';
import { listed } from '../../../core/words';
import { rehearse } from '../orders/book';
import { unitOf } from '../rules/front';
import type { Side } from '../rules/values';
import { type DayPlan, ids, type Orders, type Position } from '../types';
import { commitmentEffect } from './briefing';
import { chronicle } from './tell';
import { sectorName, sideName, titled } from './words';

export function receipt(position: Position, side: Side, orders: Orders): { blocks: Block[]; warnings: string[] } {
  if (orders.surrender) {
    const warnings = ['These orders surrender the campaign, and nothing else in them will run.'];
    return { blocks: [paragraph(strong(`The ${sideName(side)}s surrender.`))], warnings };
  }
  const { setup, state } = position;
  const events = rehearse(position, side, orders);
  const rows = setup.dsus
    .filter((dsu) => dsu.side === side && (unitOf(state, dsu) || orders.dsus.has(dsu)))
    .map((dsu) => {
      const order = orders.dsus.get(dsu);
      const lists = [order?.reserve, order?.attach, order?.retreat].map((things) => ids(things ?? []).join(', '));
      return [dsu.id, intention(order), ...lists];
    });
  const blocks = [
    table(['DSU', 'Order', 'Reserve', 'Attached', 'Retreat'], rows),
    list([
      ...ofType(events, 'battle').map(
        ({ sector, scale }) => `The attack on ${sectorName(setup, sector)} ${commitmentEffect(scale, 'attacker')}.`,
      ),
      ...[...orders.replace].map(([mech, division]) => `${mech.id} is to replace ${division.id} tonight.`),
    ]),
  ];
  const failures = chronicle(setup, events).filter((entry) => entry.failed);
  return { blocks, warnings: failures.map((entry) => `As things stand, ${entry.text}`) };
}

function intention(order?: DayPlan): string {
  const steps = [
    ...(order?.move.length ? [`move to ${order.move.map(titled).join(', then ')}`] : []),
    ...(order?.nightAttack ? [`attack ${titled(order.nightAttack)} at night`] : []),
  ];
  return listed(steps) || 'hold';
}
