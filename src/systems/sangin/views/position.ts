import { type Block, heading, paragraph, strong, table } from '../../../core/document';
import type { Path } from '../../../core/problems';
import type { Measure } from '../../../core/system';
import { counted, listed, signed } from '../../../core/words';
import {
  armsOf,
  crewOf,
  forceOf,
  known,
  lossesOf,
  outOfAction,
  postureAt,
  shotsLeft,
  type Table,
  tokensOn,
} from '../figures';
import { orderedLines } from '../files/lines';
import { initiativeOrder } from '../initiative';
import { SIDES, type Skill } from '../tables';
import type { Card, Figure, Setup } from '../types';
import { resultText } from './sentences';
import { groundText, levelName, nameOf, POSTURE_NAMES, SKILL_NAMES, sideName, WOUND_NAMES } from './words';

export function labelOf({ id, name }: { id: string; name: string }): string {
  return id === name ? id : `${name} (${id})`;
}

/** What else is marked on a card, or true of the figure on the table. */
export function marksOf(setup: Setup, figure: Figure): string[] {
  const tokens = tokensOn(figure);
  const fit = !outOfAction(figure.wound);
  return [
    tokens > 0 && `${counted(tokens, 'injury token')} untested`,
    fit && POSTURE_NAMES[postureAt(figure.suppression)],
    fit && figure.down && 'knocked down',
    figure.seat ? `${figure.seat.role} in ${nameOf(setup, figure.seat.vehicle)}` : groundText(figure.ground),
    figure.fired.length > 0 && 'fired',
    figure.ran && 'ran',
    figure.lit && 'torch on',
  ].filter((mark): mark is string => !!mark);
}

export function shotsText(left: number): string {
  return Number.isFinite(left) ? `${counted(left, 'shot')} left` : '';
}

export function meters({ setup, state }: Table): Block {
  const rows = [...state.figures].map(([id, figure]) => {
    const card = known(setup.cards, id);
    const { level, wound, suppression, tempo } = figure;
    const marks = marksOf(setup, figure).join(', ');
    return [labelOf(card), sideName(card.side), levelName(level), WOUND_NAMES[wound], suppression, tempo, marks];
  });
  return table(['Figure', 'Force', 'Spotted', 'Injury', 'Suppression', 'Tempo', 'Notes'], rows);
}

function cardRow(position: Table, card: Card): string[] {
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

export function describePosition(position: Table): Block[] {
  const { setup, state } = position;
  const order = initiativeOrder(position).map(({ figure, total }) => `${figure} (${total})`);
  const vehicles = [...setup.vehicles.values()].map((vehicle) => [
    labelOf(vehicle),
    sideName(vehicle.side),
    `${known(state.vehicles, vehicle.id).speed} of ${vehicle['top-speed']}`,
    listed(crewOf(position, vehicle.id).map(([id, { seat }]) => `${id} (${seat?.role})`)),
  ]);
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
    lines.length > 0
      ? table(['From', 'To', 'Inches', 'Near the line', 'Exposed'], lines)
      : paragraph('Nobody sees anybody.'),
  ];
}

const FIELDS = new Map(
  Object.entries({
    spotted: 'spotted level',
    wound: 'injury state',
    tempo: 'Tempo',
    hits: 'untested hits',
    down: 'knock-down',
    overhead: 'overhead cover',
    fired: 'weapons just fired',
    ran: 'running',
    lit: 'torch',
    spent: 'shots spent',
    in: 'vehicle',
    role: 'seat',
  }),
);

export function fieldName(setup: Setup, path: Path): string {
  const [group, id, field, ...rest] = path.map(String);
  if (id === undefined) return group === 'sight' ? 'lines of sight' : group;
  if (group === 'result') return `${id} of the result`;
  const name = nameOf(setup, id);
  const detail =
    rest.length > 0 ? ` (${rest.map((part) => (/^\d+$/.test(part) ? Number(part) + 1 : part)).join(', ')})` : '';
  if (group === 'sight')
    return field === undefined
      ? `lines of sight from ${name}`
      : `line from ${name} to ${nameOf(setup, field)}${detail || ' (0 is out of sight)'}`;
  return field === undefined ? name : `${FIELDS.get(field) ?? field} of ${name}${detail}`;
}

export function measures(position: Table): Measure[] {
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
