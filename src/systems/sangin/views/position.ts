import { type Block, heading, paragraph, strong, table } from '../../../core/document';
import type { FieldNames } from '../../../core/field-names';
import type { Measure } from '../../../core/system';
import { counted, listed, signed } from '../../../core/words';
import { orderedLines } from '../files/lines';
import {
  armsOf,
  crewOf,
  forceOf,
  known,
  lossesOf,
  nameOf,
  outOfAction,
  postureAt,
  shotsLeft,
  tokensOn,
} from '../rules/figures';
import { initiativeOrder } from '../rules/initiative';
import { SIDES, type Skill } from '../rules/values';
import type { Card, Skirmish } from '../types';
import { resultText } from './tell';
import { groundText, levelName, POSTURE_NAMES, SKILL_NAMES, sideName, WOUND_NAMES } from './words';

export function labelOf({ id, name }: { id: string; name: string }): string {
  return id === name ? id : `${name} (${id})`;
}

/** What else is marked on a card, or true of the figure on the table. */
export function marksOf({ setup, state }: Skirmish, id: string): string[] {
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

export function meters({ setup, state }: Skirmish): Block {
  const rows = [...state.figures].map(([id, figure]) => {
    const card = known(setup.cards, id);
    const { level, wound, suppression, tempo } = figure;
    const marks = marksOf({ setup, state }, id).join(', ');
    return [labelOf(card), sideName(card.side), levelName(level), WOUND_NAMES[wound], suppression, tempo, marks];
  });
  return table(['Figure', 'Force', 'Spotted', 'Injury', 'Suppression', 'Tempo', 'Notes'], rows);
}

function cardRow(position: Skirmish, card: Card): string[] {
  const skills = Object.entries(SKILL_NAMES).flatMap(([skill, name]) => {
    const value = card.skills[skill as Skill];
    return value === undefined ? [] : `${name} ${value}`;
  });
  const arms = armsOf(position, card.id).flatMap((arm) => {
    const left = shotsLeft(position.setup.rules, arm);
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

export function describePosition(position: Skirmish): Block[] {
  const { setup, state } = position;
  const order = initiativeOrder(position).map(({ figure, total }) => `${figure} (${total})`);
  const vehicles = [...setup.vehicles.values()].map((vehicle) => [
    labelOf(vehicle),
    sideName(vehicle.side),
    `${known(state.vehicles, vehicle.id).speed} of ${vehicle['top-speed']}`,
    listed(crewOf(position, vehicle.id).map(([id, { seat }]) => `${id} (${seat?.role})`)),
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
      ? paragraph(strong(resultText(state.result)))
      : paragraph(`Light: ${state.light ?? 'day'}. Initiative order: ${order.join(', ')}.`),
    meters(position),
    table(['Vehicle', 'Force', 'Speed', 'Crew'], vehicles),
    heading('Cards'),
    table(
      ['Figure', 'Class', 'Initiative', 'Skills', 'Gear'],
      [...setup.cards.values()].map((card) => cardRow(position, card)),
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

export const fieldNames: FieldNames = {
  'figures.*': '$1',
  'figures.*.spotted': 'spotted level of $1',
  'figures.*.wound': 'injury state of $1',
  'figures.*.tempo': 'Tempo of $1',
  'figures.*.hits': 'untested hits of $1',
  'figures.*.down': 'knock-down of $1',
  'figures.*.overhead': 'overhead cover of $1',
  'figures.*.fired': 'weapons just fired by $1',
  'figures.*.ran': 'running of $1',
  'figures.*.lit': 'torch of $1',
  'figures.*.spent': 'shots spent by $1',
  'figures.*.in': 'vehicle of $1',
  'figures.*.role': 'seat of $1',
  'vehicles.*': '$1',
  sight: 'lines of sight',
  'sight.*': 'lines of sight from $1',
  'sight.*.*': 'line from $1 to $2',
  'seen.*': 'those in sight of $1',
  'unseen.*': 'those out of sight of $1',
  'last-moves.*': 'last move of $1',
  'unmeasured.*': 'unmeasured $1',
};

export function measures(position: Skirmish): Measure[] {
  return SIDES.flatMap((side) => {
    const force = forceOf(position, side).map(([, figure]) => figure);
    const fit = force.filter((figure) => !outOfAction(figure.wound));
    const values = {
      'Figures in action': force.length - lossesOf(position, side),
      'Total suppression': fit.reduce((sum, figure) => sum + figure.suppression, 0),
      'Total Tempo': fit.reduce((sum, figure) => sum + figure.tempo, 0),
    };
    return Object.entries(values).map(([plot, value]) => ({ plot, label: sideName(side), value, side }));
  });
}
