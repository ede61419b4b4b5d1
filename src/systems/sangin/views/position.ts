import { sum } from '../../../core/collections';
import { type Block, heading, paragraph, strong, table } from '../../../core/document';
import type { Measure } from '../../../core/system';
import { measuresBySide } from '../../../core/views';
import { counted, listed, signed, titled } from '../../../core/words';
import { orderedLines } from '../files/measurements';
import { armsOf, crewOf, forceOf, known, nameOf, outOfAction, postureAt, shotsLeft, tokensOn } from '../rules/figures';
import { initiativeOrder } from '../rules/initiative';
import { SIDES, type Skill } from '../rules/values';
import type { Card, Position } from '../types';
import { endingText } from './tell';
import { groundText, levelName, POSTURE_NAMES, SKILL_NAMES, sideName, WOUND_NAMES } from './words';

/** What else is marked on a card, or true of the figure on the table. */
export function marksOf({ setup, state }: Position, id: string): string[] {
  const figure = known(state.figures, id);
  const tokens = tokensOn(figure);
  const fit = !outOfAction(figure.wound);
  return [
    tokens > 0 && `${counted(tokens, 'injury token')} untested`,
    fit && POSTURE_NAMES[postureAt(figure.suppression)],
    fit && figure.down && 'knocked down',
    fit && figure.stance,
    state.unmeasured.cover.has(id) && 'cover not measured',
    figure.seat ? `${figure.seat.role} in ${nameOf(setup, figure.seat.vehicle)}` : groundText(figure.ground),
    figure.fired.length > 0 && 'fired',
    figure.ran && 'ran',
    figure.lit && 'torch on',
  ].filter((mark): mark is string => !!mark);
}

export function shotsText(left: number): string {
  return Number.isFinite(left) ? `${counted(left, 'shot')} left` : '';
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
  const skills = Object.entries(SKILL_NAMES).flatMap(([skill, name]) => {
    const value = card.skills[skill as Skill];
    return value === undefined ? [] : `${name} ${value}`;
  });
  const arms = armsOf(now, card.id).flatMap((arm) => {
    const left = shotsLeft(now.setup.rules, arm);
    if (left === 0 && arm.weapon['single-shot']) return [];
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
  return [card.id, kind, initiative, skills.join(', '), gear.filter(Boolean).join(', ')];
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
  const unmeasured = [...state.unmeasured.sight];
  const lines = orderedLines(state).map(({ from, to, range, near, exposed }) => [
    from,
    to,
    range,
    listed(near),
    listed(exposed),
  ]);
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
    heading('Lines of sight'),
    table(['From', 'To', 'Inches', 'Near the line', 'Exposed'], lines),
    paragraph(
      unmeasured.length > 0
        ? `Other lines from ${listed(unmeasured)} are asked for when a check needs them.`
        : 'Figures with no line between them cannot see each other.',
    ),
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
