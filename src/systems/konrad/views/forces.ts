import { titled } from '../../../core/words';
import { corpsOf } from '../rules/mech';
import { supplyAt } from '../rules/supply';
import type { Side } from '../rules/values';
import type { Position, Unit } from '../types';
import { regimentText } from './position';
import { dateOf, mechStatus, supplyText } from './words';

function unitText(position: Position, unit: Unit): string {
  const { state } = position;
  const { dsu, at } = unit;
  const enemies = state.units.filter((other) => other.dsu.side !== dsu.side && at.adjacent.includes(other.at));
  const facts = [
    corpsOf(unit),
    mechStatus(state, unit),
    `supply ${supplyText(supplyAt(position, at, dsu.side))}`,
    ...unit.regiments.map(regimentText),
    enemies.length > 0 && `next to ${enemies.map((enemy) => `${enemy.dsu.id} in ${titled(enemy.at)}`).join(', ')}`,
  ];
  return `${titled(dsu)} in ${titled(at)}: ${facts.filter(Boolean).join('; ')}`;
}

export function forces(position: Position, side: Side): string[] {
  const { setup, state } = position;
  const attachments = setup.attachments
    .filter((attachment) => attachment.side === side)
    .map((each) => `To attach: ${titled(each)}, ${each.corps ?? (each.level === 'army' ? 'Army' : 'airstrike')}`);
  return [
    `It is ${dateOf(state.turn)}. A DSU with no order holds its sector, and every RSU that is not in reserve fights.`,
    ...state.units.filter((unit) => unit.dsu.side === side).map((unit) => unitText(position, unit)),
    ...attachments,
  ];
}
