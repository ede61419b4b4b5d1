import type { Dice } from '../../../core/dice';
import { type Block, paragraph, table } from '../../../core/document';
import { yamlComment, yamlWord } from '../../../core/words';
import { actionName, actionPoints } from '../activation';
import type { Event, Reason } from '../events';
import { armsOf, known, postureAt, shotsLeft, sideOf, type Table, tokensOn } from '../figures';
import { NO_ORDERS } from '../files/orders';
import { initiativeOrder } from '../initiative';
import { resolve } from '../resolve';
import { lineBetween } from '../sight';
import type { Side } from '../tables';
import type { Orders, Umpire } from '../types';
import { labelOf, marksOf, shotsText } from './position';
import { sentence } from './sentences';
import { levelName, nameOf, orderText, rangeText, sideName, WOUND_NAMES } from './words';

function figureNotes(position: Table, id: string, place: number): string[] {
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
  const seen = [...state.figures].flatMap(([other, { level, wound }]) => {
    const line = sideOf(position, other) !== sideOf(position, id) && wound !== 'kia' && lineBetween(state, id, other);
    return line ? `${other} at ${line.range}" (${levelName(level)})` : [];
  });
  return [
    `${place}. ${labelOf(known(setup.cards, id))}: ${[...status, `Tempo ${figure.tempo}`, ...marksOf(setup, figure)].join(', ')}`,
    ...arms,
    `  enemies in sight: ${seen.join(', ') || 'none'}`,
  ];
}

const GUIDE = `Give each figure a list of actions, such as [{spot: FIGURE}, aim, {shoot: FIGURE}].
A figure with none holds still. An action that cannot be taken costs nothing, and the rest go on.
  spot: FIGURE     also assess: FIGURE, or {at: FIGURE, optic: magnified-optic, torch: yes}
  shoot: FIGURE    or {at: FIGURE, with: WEAPON, suppressive: yes, optic: OPTIC, torch: yes}
  cqb: FIGURE      or {at: FIGURE, with: WEAPON}
  move: WHERE      or {to: WHERE, ap: 2, run: yes, with: CASUALTY}
  mount: VEHICLE   or {vehicle: VEHICLE, role: gunner}
  drive: {speed: 2, to: WHERE}
  aim, reload, recover, tempo, hide, blend-in, dismount`;

export function template(position: Table, side: Side): string {
  const { turn } = position.state;
  const figures = initiativeOrder(position).flatMap(({ figure }, index) => {
    if (sideOf(position, figure) !== side) return [];
    const notes = yamlComment(figureNotes(position, figure, index + 1).join('\n')).split('\n');
    return [...notes, `${yamlWord(figure)}: []`].map((line) => `  ${line}`);
  });
  const header = yamlComment(
    `${sideName(side)}'s orders for round ${turn}. Figures are numbered in initiative order.\n${GUIDE}`,
  );
  return [header, `turn: ${turn}`, 'activations:', ...figures, '# surrender: yes', ''].join('\n');
}

/** The best face of every die is 1. */
const LUCKY: Dice = { roll: () => 1, rollMany: (_, count) => Array(count).fill(1), isGiven: () => false };
const STILL_TABLE: Umpire = { move: () => ({ kind: 'unchanged' }), blast: () => new Map(), modifiers: new Map() };
const ON_THE_TABLE: readonly Reason['why'][] = ['no-sight', 'out-of-range', 'out-of-reach', 'not-spotted', 'seen'];

/** Plays the orders with perfect dice against an enemy who holds still: what fails even then is worth a warning. */
function rehearse(position: Table, side: Side, orders: Orders): Event[] {
  const both = { blue: NO_ORDERS, red: NO_ORDERS, [side]: orders };
  const moved = new Set<string | undefined>();
  return resolve({ ...position, orders: both, umpire: STILL_TABLE }, LUCKY).events.filter((event) => {
    if (event.type === 'move') moved.add(event.figure);
    if (event.type === 'drive') moved.add(event.vehicle);
    if (event.type !== 'refused') return event.type === 'unused' || (event.type === 'out-of-action' && event.ordered);
    const ends = [event.figure, 'other' in event.reason ? event.reason.other : event.figure];
    const unmeasured = ends.some((id) => moved.has(position.state.figures.get(id)?.seat?.vehicle ?? id));
    return !(unmeasured && ON_THE_TABLE.includes(event.reason.why));
  });
}

export function receipt(position: Table, side: Side, orders: Orders): { blocks: Block[]; warnings: string[] } {
  const { setup, state } = position;
  if (orders.surrender)
    return { blocks: [], warnings: [`${sideName(side)} surrenders, which ends the fight at once.`] };
  const rows = [...orders.activations].flatMap(([id, actions]) =>
    actions.map((action, index) => [actionName(id, index), nameOf(setup, id), orderText(setup, action)]),
  );
  const own = initiativeOrder(position).flatMap(({ figure }) => (sideOf(position, figure) === side ? figure : []));
  const idle = own.filter((id) => !orders.activations.has(id)).map((id) => nameOf(setup, id));
  const hit = own.filter((id) => orders.activations.has(id) && tokensOn(known(state.figures, id)) > 0);
  return {
    blocks: [
      table(['Action', 'Figure', 'Order'], rows),
      ...(idle.length > 0 ? [paragraph(`Holding still: ${idle.join(', ')}.`)] : []),
    ],
    warnings: [
      ...hit.map((id) => `${nameOf(setup, id)} takes an injury test first, and may not act at all.`),
      ...rehearse(position, side, orders).map((event) => `As the table stands, ${sentence(setup, event)}`),
    ],
  };
}
