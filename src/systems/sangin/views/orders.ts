import { type Block, paragraph, table } from '../../../core/document';
import { actionText } from '../orders';
import { rehearse } from '../orders/book';
import { actionPoints } from '../rules/activation';
import { armsOf, known, nameOf, postureAt, shotsLeft, sideOf, tokensOn } from '../rules/figures';
import { initiativeOrder } from '../rules/initiative';
import { actionName } from '../rules/round';
import { inSight, lineBetween } from '../rules/sight';
import type { Side } from '../rules/values';
import type { Orders, Skirmish } from '../types';
import { labelOf, marksOf, shotsText } from './position';
import { tell } from './tell';
import { levelName, rangeText, sideName, WOUND_NAMES } from './words';

/** Of the enemies in sight, nearest first. All of them would make a large skirmish's template too long to read back. */
const MOST_LISTED = 12;

function figureNotes(skirmish: Skirmish, id: string, place: number): string[] {
  const { setup, state } = skirmish;
  const figure = known(state.figures, id);
  const ap = actionPoints(setup.rules, postureAt(figure.suppression));
  const status = [`${ap} AP`, levelName(figure.level), WOUND_NAMES[figure.wound], `suppression ${figure.suppression}`];
  const arms = armsOf(skirmish, id).map((arm) => {
    const facts = [
      `${arm.weapon.ap} AP`,
      rangeText(arm.weapon),
      shotsText(shotsLeft(setup.rules, arm)),
      ...arm.attachments,
    ];
    return `  ${arm.weapon.id}: ${facts.filter(Boolean).join(', ')}`;
  });
  const enemies = [...state.figures].filter(
    ([other, { wound }]) => sideOf(skirmish, other) !== sideOf(skirmish, id) && wound !== 'kia',
  );
  const rangeTo = (other: string): number => lineBetween(state, id, other)?.range ?? Number.MAX_VALUE;
  const visible = enemies
    .filter(([other]) => inSight(state, id, other))
    .sort(([one], [other]) => rangeTo(one) - rangeTo(other));
  const seen = visible.slice(0, MOST_LISTED).map(([other, { level }]) => {
    const line = lineBetween(state, id, other);
    return `${other}${line ? ` at ${line.range}"` : ''} (${levelName(level)})`;
  });
  if (visible.length > MOST_LISTED) seen.push(`${visible.length - MOST_LISTED} more`);
  const isPartial = enemies.some(([other]) => inSight(state, id, other) === undefined);
  return [
    `${place}. ${labelOf(known(setup.cards, id))}: ${[...status, `Tempo ${figure.tempo}`, ...marksOf(skirmish, id)].join(', ')}`,
    ...arms,
    `  enemies in sight: ${seen.join(', ') || 'none'}${isPartial ? ', as far as the table is measured' : ''}`,
  ];
}

export function forces(skirmish: Skirmish, side: Side): string[] {
  return [
    `Round ${skirmish.state.turn}. Your figures are numbered in initiative order. One with no actions holds still.`,
    ...initiativeOrder(skirmish).flatMap(({ figure }, index) =>
      sideOf(skirmish, figure) === side ? figureNotes(skirmish, figure, index + 1) : [],
    ),
  ];
}

export function receipt(skirmish: Skirmish, side: Side, orders: Orders): { blocks: Block[]; warnings: string[] } {
  const { setup, state } = skirmish;
  if (orders.surrender)
    return { blocks: [], warnings: [`${sideName(side)} surrenders, which ends the fight at once.`] };
  const rows = [...orders.activations].flatMap(([id, actions]) =>
    actions.map((action, index) => [actionName(id, index), nameOf(setup, id), actionText(setup, action)]),
  );
  const own = initiativeOrder(skirmish).flatMap(({ figure }) => (sideOf(skirmish, figure) === side ? figure : []));
  const idle = own.filter((id) => !orders.activations.has(id)).map((id) => nameOf(setup, id));
  const hit = own.filter((id) => orders.activations.has(id) && tokensOn(known(state.figures, id)) > 0);
  return {
    blocks: [
      table(['Action', 'Figure', 'Order'], rows),
      ...(idle.length > 0
        ? [paragraph(`${orders.live ? 'To be asked as they activate' : 'Holding still'}: ${idle.join(', ')}.`)]
        : []),
    ],
    warnings: [
      ...hit.map((id) => `${nameOf(setup, id)} takes an injury test first, and may not act at all.`),
      // A failed check can free AP or a shot for a later action, so the warning says what it supposes.
      ...rehearse(skirmish, side, orders).map(
        (event) => `If every die rolls 1 and the enemy holds still, ${tell(setup, event)}`,
      ),
    ],
  };
}
