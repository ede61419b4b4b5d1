import type { Lesson } from '../../../core/system';
import { supplyAt } from '../rules/front';
import { corpsOf } from '../rules/mech';
import type { Side } from '../rules/values';
import type { Order, Position, Unit } from '../types';
import { regimentText } from './position';
import { dateOf, mechStatus, supplyText, withId } from './words';

function unitText(position: Position, unit: Unit): string {
  const { state } = position;
  const { dsu, at } = unit;
  const enemies = state.units.filter((other) => other.dsu.side !== dsu.side && at.adjacent.includes(other.at));
  const facts = [
    unit.commander,
    corpsOf(unit),
    mechStatus(state, unit),
    `supply ${supplyText(supplyAt(position, at, dsu.side))}`,
    ...unit.regiments.map(regimentText),
    enemies.length > 0 && `next to ${enemies.map((enemy) => `${enemy.dsu.id} in ${withId(enemy.at)}`).join(', ')}`,
  ];
  return `${withId(dsu)} in ${withId(at)}: ${facts.filter(Boolean).join('; ')}`;
}

export function forces(position: Position, side: Side): string[] {
  const { setup, state } = position;
  const attachments = setup.attachments
    .filter((attachment) => attachment.side === side)
    .map(
      (each) =>
        `${withId(each)}, ${each.corps ? `of the ${each.corps}` : each.level === 'army' ? 'Army troops' : 'an airstrike'}`,
    );
  const units = state.units.filter((unit) => unit.dsu.side === side);
  const shared = units.some(({ commander }) => commander)
    ? ' Each player orders their own DSUs, and HQ any others.'
    : '';
  return [
    `It is ${dateOf(state.turn)}.${shared} A DSU with no order holds its sector, and every RSU that is not in reserve fights.`,
    ...units.map((unit) => unitText(position, unit)),
    ...(attachments.length > 0 ? [`You can attach: ${attachments.join('; ')}.`] : []),
  ];
}

export function lesson({ setup: { lastTurn } }: Position): Lesson {
  return {
    aim: [
      lastTurn
        ? `Hold sectors that are worth more than the enemy's at the end of ${dateOf(lastTurn)}.`
        : 'Make the enemy surrender.',
    ],
    turn: [
      'A roll says which side moves first. Entering a defended enemy sector starts a battle, which is fought elsewhere.',
      'The more RSUs (regiments) you commit to a battle, the more points you need in it.',
      'Night attacks follow the battles of the day. Then RSUs in reserve rest and take replacements.',
    ],
    orders: {
      move: 'Takes a DSU (a division) along the sectors that you name.',
      'night-attack': 'Enters an enemy sector in the dark.',
      commit: "Chooses among a DSU's RSUs (regiments).",
      reserve: 'Keeps RSUs out of battle for the day.',
      attach: 'Lends a DSU support in its battle.',
      retreat: 'Says where a DSU should fall back.',
      replace: "Gives a division's commander and its place in a Corps to a Mech Corps.",
      hold: 'Leaves a DSU where it is.',
      surrender: 'Concedes the game to the other side.',
    } satisfies Record<Order['kind'], string>,
    basics: ['move', 'attach', 'reserve'],
  };
}
