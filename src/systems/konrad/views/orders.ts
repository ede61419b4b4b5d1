import { type Block, list, paragraph, strong, table } from '../../../core/document';
import { listed, signed, yamlComment, yamlWord } from '../../../core/words';
import type { BattleEvent } from '../events';
import { unitOf } from '../front';
import { corpsOf, promotionFor } from '../mech';
import { ids, type Order, type Orders, type Position, type Setup, type Unit } from '../model';
import { rehearse } from '../resolve';
import type { Side } from '../rules';
import { supplyAt } from '../supply';
import { chronicle } from './chronicle';
import { regimentText } from './position';
import { commitmentText, dateOf, mechStatus, sectorName, sideName, supplyText, titled } from './words';

const GUIDE = `Fill in what you need; a DSU with no order holds its sector with every RSU.
  move: [SECTOR, ...]     the sectors to enter, one after another; an enemy sector ends the move
  night-attack: SECTOR    after the day's battles; it counts as one sector of movement
  reserve: [RSU, ...]     or "all": out of battle, to rest and take replacements
  attach: [ID, ...]       Corps troops, Army troops and airstrikes, for today
  retreat: [SECTOR, ...]  where to go if beaten, best first
Every RSU not in reserve is committed, and each one beyond the allowance makes its battle harder to win.`;

export function template(position: Position, side: Side): string {
  const { setup, state } = position;
  const units = state.units.filter((unit) => unit.dsu.side === side);
  const attachments = setup.attachments
    .filter((attachment) => attachment.side === side)
    .map((each) => `To attach: ${titled(each)}, ${each.corps ?? (each.level === 'army' ? 'Army' : 'airstrike')}`);
  const promotions = units.flatMap((mech) =>
    units
      .filter((old) => !('why' in promotionFor(state, mech.dsu, old.dsu)))
      .map((old) => `replace: {${yamlWord(mech.dsu.id)}: ${yamlWord(old.dsu.id)}}`),
  );
  const lines = [
    yamlComment(`${setup.name}: ${sideName(side)} orders for ${dateOf(state.turn)}.`),
    `turn: ${state.turn}`,
    '',
    yamlComment([GUIDE, ...attachments].join('\n')),
    'orders:',
    ...units.flatMap((unit) => unitLines(position, unit)),
    ...(promotions.length > 0 ? ['', yamlComment(['Promotions open tonight:', ...promotions].join('\n'))] : []),
  ];
  return `${lines.join('\n')}\n`;
}

function unitLines(position: Position, unit: Unit): string[] {
  const { state } = position;
  const { dsu, at } = unit;
  const neighbours = at.adjacent.map((next) => {
    const there = state.units.filter((other) => other.at === next).map((other) => other.dsu.id);
    const facts = [...(state.owners.get(next) === dsu.side ? [] : ['enemy']), ...there];
    return facts.length > 0 ? `${next.id} (${facts.join(' ')})` : next.id;
  });
  const status = [corpsOf(unit), mechStatus(state, unit), `supply ${supplyText(supplyAt(position, at, dsu.side))}`];
  const notes = [
    `${dsu.name} in ${titled(at)}; ${status.filter(Boolean).join('; ')}`,
    `Next to ${neighbours.join(', ') || 'nothing'}`,
    ...unit.regiments.map(regimentText),
  ];
  return [yamlComment(notes.join('\n')).replace(/^/gm, '  '), `  ${yamlWord(dsu.id)}: {move: [], reserve: []}`];
}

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
      ...events.flatMap((event) => (event.type === 'battle' ? forecast(setup, event) : [])),
      ...[...orders.replace].map(([mech, division]) => `${mech.id} is to replace ${division.id} tonight.`),
    ]),
  ];
  const failures = chronicle(setup, events).filter((entry) => entry.failed);
  return { blocks, warnings: failures.map((entry) => `As things stand, ${entry.text}`) };
}

function intention(order?: Order): string {
  const steps = [
    ...(order?.move.length ? [`move to ${order.move.map(titled).join(', then ')}`] : []),
    ...(order?.nightAttack ? [`attack ${titled(order.nightAttack)} at night`] : []),
  ];
  return listed(steps) || 'hold';
}

function forecast(setup: Setup, { sector, scale }: BattleEvent): string {
  const own = scale.shifts.filter((shift) => shift.role === 'attacker');
  const shift = own.reduce((sum, { extra, each }) => sum + extra * each, 0);
  const effect = shift === 0 ? 'leaves the victory levels as they are' : `moves the victory levels by ${signed(shift)}`;
  return `The attack on ${sectorName(setup, sector)} commits ${commitmentText(scale.attack)}, which ${effect}.`;
}
