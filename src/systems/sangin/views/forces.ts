import { titled } from '../../../core/words';
import { actionPoints } from '../rules/activation';
import { armsOf, known, postureAt, shotsLeft, sideOf } from '../rules/figures';
import { initiativeOrder } from '../rules/initiative';
import { inSight, lineBetween } from '../rules/sight';
import type { Side } from '../rules/values';
import type { Position } from '../types';
import { marksOf, shotsText } from './position';
import { levelName, rangeText, WOUND_NAMES } from './words';

/** Of the enemies in sight, nearest first. All of them would make a large skirmish's template too long to read back. */
const MOST_LISTED = 12;

function figureNotes(position: Position, id: string, place: number): string[] {
  const { setup, state } = position;
  const figure = known(state.figures, id);
  const ap = actionPoints(setup.rules, postureAt(figure.suppression));
  const status = [`${ap} AP`, levelName(figure.level), WOUND_NAMES[figure.wound], `suppression ${figure.suppression}`];
  const arms = armsOf(position, id).map((arm) => {
    const facts = [
      `${arm.weapon.ap} AP`,
      rangeText(arm.weapon),
      shotsText(shotsLeft(setup.rules, arm)),
      ...arm.attachments,
    ];
    return `  ${arm.weapon.id}: ${facts.filter(Boolean).join(', ')}`;
  });
  const enemies = [...state.figures].filter(
    ([other, { wound }]) => sideOf(position, other) !== sideOf(position, id) && wound !== 'kia',
  );
  const rangeTo = (other: string): number => lineBetween(state, id, other)?.range ?? Number.MAX_VALUE;
  const visible = enemies
    .filter(([other]) => inSight(state, id, other))
    .sort(([one], [other]) => rangeTo(one) - rangeTo(other));
  const seen = visible.slice(0, MOST_LISTED).map(([other, { level }]) => {
    const line = lineBetween(state, id, other);
    return `${titled(known(setup.cards, other))}${line ? ` at ${line.range}"` : ''} (${levelName(level)})`;
  });
  if (visible.length > MOST_LISTED) seen.push(`${visible.length - MOST_LISTED} more`);
  const isPartial = enemies.some(([other]) => inSight(state, id, other) === undefined);
  return [
    `${place}. ${titled(known(setup.cards, id))}: ${[...status, `Tempo ${figure.tempo}`, ...marksOf(position, id)].join(', ')}`,
    ...arms,
    `  enemies in sight: ${seen.join(', ') || 'none'}${isPartial ? ', as far as the table is measured' : ''}`,
  ];
}

export function forces(position: Position, side: Side): string[] {
  return [
    `Round ${position.state.turn}. Your figures are numbered in initiative order. One with no actions holds still.`,
    ...initiativeOrder(position).flatMap(({ figure }, index) =>
      sideOf(position, figure) === side ? figureNotes(position, figure, index + 1) : [],
    ),
  ];
}
