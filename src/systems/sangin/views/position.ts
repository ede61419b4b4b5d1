import { sum } from '../../../core/collections';
import { type Block, heading, paragraph, strong, table } from '../../../core/document';
import type { Measure } from '../../../core/system';
import { measuresBySide } from '../../../core/views';
import { counted, listed, signed, titled } from '../../../core/words';
import { orderedLines } from '../files/measurements';
import {
  type Arm,
  armsOf,
  crewOf,
  forceOf,
  isDetected,
  known,
  nameOf,
  outOfAction,
  postureAt,
  shotsLeft,
  sideOf,
  tokensOn,
} from '../rules/figures';
import { initiativeOrder } from '../rules/initiative';
import { inSight, lineBetween } from '../rules/sight';
import { SIDES, type Skill } from '../rules/values';
import type { Card, Position } from '../types';
import { endingText } from './tell';
import { groundText, levelName, POSTURE_NAMES, rangeText, SKILL_NAMES, sideName, WOUND_NAMES } from './words';

/** What else is marked on a card, or true of the figure on the table. */
function marksOf({ setup, state }: Position, id: string): string[] {
  const figure = known(state.figures, id);
  const tokens = tokensOn(figure);
  const fit = !outOfAction(figure.wound);
  return [
    tokens > 0 && `${counted(tokens, 'injury token')} untested`,
    fit && POSTURE_NAMES[postureAt(figure.suppression)],
    fit && figure.down && 'knocked down',
    fit && figure.stance,
    figure.seat ? `${figure.seat.role} in ${nameOf(setup, figure.seat.vehicle)}` : groundText(figure.ground),
    figure.fired.length > 0 && 'fired',
    figure.ran && 'ran',
    figure.lit && 'torch on',
  ].filter((mark): mark is string => !!mark);
}

function shotsText(left: number): string {
  return Number.isFinite(left) ? `${counted(left, 'shot')} left` : '';
}

/** A Single Shot weapon is gone once it is used. */
function armsLeft(now: Position, id: string): Arm[] {
  return armsOf(now, id).filter((arm) => !arm.weapon['single-shot'] || shotsLeft(now.setup.rules, arm) > 0);
}

function skillsText({ skills }: Card): string {
  return Object.entries(SKILL_NAMES)
    .flatMap(([skill, name]) => (skills[skill as Skill] === undefined ? [] : `${name} ${skills[skill as Skill]}`))
    .join(', ');
}

/** All of them would make a large skirmish's template too long to read back. */
const MOST_LISTED = 12;

/** The enemies that a figure is known to see and that its side has detected, nearest first. */
function enemiesInSight(position: Position, id: string): string[] {
  const { setup, state } = position;
  const rangeTo = (other: string): number => lineBetween(state, id, other)?.range ?? Number.MAX_VALUE;
  const visible = [...state.figures]
    .filter(
      ([other, figure]) =>
        isDetected(figure) && figure.wound !== 'kia' && sideOf(position, other) !== sideOf(position, id),
    )
    .filter(([other]) => inSight(state, id, other))
    .sort(([one], [other]) => rangeTo(one) - rangeTo(other));
  const named = visible.slice(0, MOST_LISTED).map(([other, { level }]) => {
    const line = lineBetween(state, id, other);
    return `${titled(known(setup.cards, other))}${line ? ` at ${line.range}"` : ''} (${levelName(level)})`;
  });
  return visible.length > MOST_LISTED ? [...named, `${visible.length - MOST_LISTED} more`] : named;
}

/** A figure's card, for its own side: how it stands, what it carries and whom it sees. `inFull` adds its force and skills. */
export function cardLines(position: Position, id: string, ap: number, inFull = false): string[] {
  const { setup, state } = position;
  const card = known(setup.cards, id);
  const { level, wound, suppression, tempo } = known(state.figures, id);
  const status = [`${ap} AP`, levelName(level), WOUND_NAMES[wound], `suppression ${suppression}`, `Tempo ${tempo}`];
  const arms = armsLeft(position, id).map((arm) => {
    const { weapon, attachments } = arm;
    const facts = [`${weapon.ap} AP`, rangeText(weapon), shotsText(shotsLeft(setup.rules, arm)), ...attachments];
    return `${weapon.name}: ${facts.filter(Boolean).join(', ').replaceAll('-', ' ')}`;
  });
  const enemies = enemiesInSight(position, id);
  return [
    `${titled(card)}${inFull ? `, ${sideName(card.side)}` : ''}: ${[...status, ...marksOf(position, id)].join(', ')}`,
    ...(inFull ? [skillsText(card)] : []),
    ...arms,
    ...(enemies.length > 0 ? [`enemies in sight: ${enemies.join(', ')}`] : []),
  ];
}

export function meters({ setup, state }: Position): Block {
  const rows = [...state.figures].map(([id, figure]) => {
    const card = known(setup.cards, id);
    const { level, wound, suppression, tempo } = figure;
    const marks = marksOf({ setup, state }, id).join(', ');
    return [titled(card), sideName(card.side), levelName(level), WOUND_NAMES[wound], suppression, tempo, marks];
  });
  return table(['Figure', 'Force', 'Spotted', 'Injury', 'Suppression', 'Tempo', 'Notes'], rows);
}

function cardRow(now: Position, card: Card): string[] {
  const arms = armsLeft(now, card.id).map((arm) => {
    const left = shotsLeft(now.setup.rules, arm);
    const notes = [...arm.attachments.map((each) => each.replaceAll('-', ' ')), shotsText(left)].filter(Boolean);
    return `${arm.weapon.name}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
  });
  const { armour, radio, nightGear } = card;
  const gear = [
    ...arms,
    armour && `${armour.name} ${armour.value}`,
    radio && 'radio',
    ...nightGear.map((each) => each.id),
  ];
  const initiative = `${card.initiative}${armour?.initiative ? ` ${signed(armour.initiative)}` : ''}`;
  const kind = [card.experience, card.class].filter(Boolean).join(' ');
  return [card.id, kind, initiative, skillsText(card), gear.filter(Boolean).join(', ')];
}

export function position(now: Position): Block[] {
  const { setup, state } = now;
  const order = initiativeOrder(now).map(({ figure, total }) => `${figure} (${total})`);
  const vehicles = [...setup.vehicles.values()].map((vehicle) => [
    titled(vehicle),
    sideName(vehicle.side),
    `${known(state.vehicles, vehicle.id).speed} of ${vehicle['top-speed']}`,
    listed(crewOf(now, vehicle.id).map(([id, { seat }]) => `${id} (${seat?.role})`)),
  ]);
  // Both sides read this, so it does not say where a figure in hiding is.
  const isShown = (id: string): boolean => !['covert', 'hidden'].includes(state.figures.get(id)?.level ?? '');
  const lines = orderedLines(state)
    .filter(({ from, to }) => isShown(from) && isShown(to))
    .map(({ from, to, range, near, exposed }) => [from, to, range, listed(near.filter(isShown)), listed(exposed)]);
  return [
    state.result
      ? paragraph(strong(endingText(state.result)))
      : paragraph(`Light: ${state.light ?? 'day'}. Initiative order: ${order.join(', ')}.`),
    meters(now),
    table(['Vehicle', 'Force', 'Speed', 'Crew'], vehicles),
    heading('Cards'),
    table(
      ['Figure', 'Class', 'Initiative', 'Skills', 'Gear'],
      [...setup.cards.values()].map((card) => cardRow(now, card)),
    ),
    ...(lines.length > 0
      ? [heading('Measured lines of sight'), table(['From', 'To', 'Inches', 'Near the line', 'Exposed'], lines)]
      : []),
  ];
}

export function measures(now: Position): Measure[] {
  return measuresBySide(SIDES, sideName, (side) => {
    const fit = forceOf(now, side).flatMap(([, figure]) => (outOfAction(figure.wound) ? [] : figure));
    return {
      'Figures in action': fit.length,
      'Total suppression': sum(fit.map((figure) => figure.suppression)),
      'Total Tempo': sum(fit.map((figure) => figure.tempo)),
    };
  });
}
