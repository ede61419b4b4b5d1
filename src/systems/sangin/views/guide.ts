import type { Lesson } from '../../../core/system';
import { titled } from '../../../core/words';
import type { SideOrder } from '../orders/types';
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

const ORDERS: Record<SideOrder['kind'], string> = {
  spot: "Looks for a figure in sight. A pass raises an enemy's spotting meter, and lets you shoot at it.",
  assess: 'Makes a spot check on a figure that was hit, to learn how bad the wound is.',
  aim: 'Helps the next shot of this activation.',
  shoot: 'Fires at an enemy. A hit knocks it down and leaves injury tokens.',
  'area-fire': 'Fires at a place without spotting: a Blast lands there, and bullets suppress those who are there.',
  reload: 'Fills a weapon again.',
  cqb: 'Attacks an enemy within reach.',
  move: 'Walks to a place that you describe, perhaps with a casualty.',
  run: 'Moves at a run, which makes the figure easier to spot and harder to hit.',
  stance: "Takes one of the campaign's stances, until the figure moves.",
  recover: 'Sheds some suppression.',
  tempo: 'Turns 1 Tempo into more action points.',
  hide: 'Makes an unseen figure Hidden, and so much harder to spot.',
  'blend-in': 'Makes an unseen figure Covert, which lasts while it moves.',
  mount: 'Takes a seat in a halted vehicle.',
  dismount: 'Leaves a halted vehicle.',
  drive: "Changes the vehicle's speed and says where it goes.",
  hold: 'Ends the activation.',
  live: "Lets you give each remaining figure's actions at the table, as it activates.",
  surrender: 'Gives up the fight.',
};

export function lesson({ setup: { rules } }: Position): Lesson {
  const last = rules['last-round'];
  return {
    aim: [
      rules['last-standing']
        ? 'You win when the enemy has nobody left to activate.'
        : 'You win if the enemy surrenders.',
      ...(last > 0 ? [`After round ${last}, the force with fewer figures out of action wins.`] : []),
    ],
    turn: [
      `Figures activate one at a time by initiative, and each has ${rules['action-points']} action points to spend.`,
      "A check passes on a d100 at or under the figure's skill, with its modifiers.",
      'Fire suppresses its target, which then spots and shoots worse, and in the end is Pinned.',
    ],
    orders: ORDERS,
    basics: ['spot', 'shoot', 'move'],
  };
}
