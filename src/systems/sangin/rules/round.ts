import { groupBy, sum } from '../../../core/collections';
import type { Dice } from '../../../core/dice';
import { type Field, waitOn } from '../../../core/requests';
import type { Fact } from '../../../core/turn';
import type { Check, Event, Modifier, Obstacle, Taken } from '../events';
import type { Action, ActionKind, Orders } from '../orders/types';
import type { Answers, Card, Figure, Input, Position, Umpire } from '../types';
import { SKILL_NAMES } from '../views/words';
import { known, nameOf } from './figures';
import { MOST_TEMPO, SIDES, type Skill, TEMPO_UP_TO } from './values';

/** A round in progress. Its state is a copy, which the rules change in place. */
export interface Round extends Position {
  readonly dice: Dice;
  readonly umpire: Umpire;
  readonly isPreview?: boolean;
  readonly events: Event[];
  /** What each of the umpire's entries was given for, and what it said. */
  readonly facts: Fact[];
  readonly driven: Set<string>;
  /** Each piece's last move before the round, and all moves since. A measurement is tied to those that came before it. */
  readonly moves: { piece: string; deed: string }[];
  /** By name: the plotted actions, and those given so far as their figures activated. */
  readonly actions: Map<string, Action>;
  /** Answers by their whole question, so that none is put twice. */
  readonly answered: Map<string, Partial<Answers>>;
  /** The paths of the answers that were needed. */
  readonly used: Set<string>;
}

export interface Activation {
  readonly round: Round;
  readonly card: Card;
  readonly figure: Figure;
  /** Its actions are given as it activates. */
  readonly isLive: boolean;
  /** The name of the action being taken, such as A-2. */
  action: string;
  /** The actions that are to follow it, as far as they have been given, by name. */
  ahead: readonly (readonly [name: string, action: Action])[];
  ap: number;
  aimed: boolean;
  moved: boolean;
  held: boolean;
  /** The figures that it has looked for. */
  readonly sought: Set<string>;
  /** Those that it has spotted, with the AP of the passed check. */
  readonly spotted: Map<string, number>;
}

export function actionName(id: string, index: number): string {
  return `${id}-${index + 1}`;
}

const ROLLS: Partial<Record<ActionKind, string>> = {
  spot: 'spot',
  assess: 'spot',
  shoot: 'shot',
  'area-fire': 'shot',
  cqb: 'cqb',
};

/** The name of the d100 of the action called `name`. Returns undefined if the action has no check. */
export function rollName({ kind }: Action, name: string): string | undefined {
  return ROLLS[kind] && `${ROLLS[kind]}-${name}`;
}

export function isMove({ kind }: Action): boolean {
  return ['move', 'run', 'drive', 'mount', 'dismount'].includes(kind);
}

export function splitActionName(name: string): { figure: string; index: number } | undefined {
  const parts = /^(.+)[\s_\p{Pd}]([1-9]\d?)$/u.exec(name);
  return parts ? { figure: parts[1], index: Number(parts[2]) - 1 } : undefined;
}

/** The actions of each figure that has any, in campaign order. */
export function activationsOf({ state }: Position, orders: Orders): Map<string, Action[]> {
  const lists = groupBy(
    orders.filter((order) => 'figure' in order),
    ({ figure }) => figure,
  );
  return new Map([...state.figures.keys()].filter((id) => lists.has(id)).map((id) => [id, known(lists, id)]));
}

export function plottedActions(input: Input): Map<string, Action> {
  const lists = SIDES.flatMap((side) => [...activationsOf(input, input.orders[side])]);
  return new Map(lists.flatMap(([id, actions]) => actions.map((action, index) => [actionName(id, index), action])));
}

export function afford(activation: Activation, cost: number): Obstacle | undefined {
  return cost > activation.ap ? { reason: 'no-ap', cost, left: activation.ap } : undefined;
}

/** Spends the action points, and gives the fields that every action's event has. */
export function pay(activation: Activation, cost: number): Taken {
  activation.ap -= cost;
  return { figure: activation.card.id, action: activation.action, cost };
}

/** An action's event without the fields that `pay` adds. */
type ActionEvent<Each = Event> = Each extends Taken ? Omit<Each, keyof Taken> : never;

/** Pays for an action, tells it and then carries out its `effect`, unless the figure lacks the action points. */
export function perform(
  activation: Activation,
  deed: ActionEvent,
  effect: () => void,
  cost = activation.round.setup.rules['minor-ap'],
): Obstacle | undefined {
  const short = afford(activation, cost);
  if (short) return short;
  activation.round.events.push({ ...deed, ...pay(activation, cost) });
  effect();
  return undefined;
}

/** In a campaign that rolls at the table, the round waits for the faces. `purpose` says what they are for. */
export function rollDice(round: Round, name: string, count: number, sides: number, purpose: () => string): number[] {
  if (round.setup.rules['table-dice'] && !round.isPreview && !round.dice.isGiven(name)) {
    const label = `${count > 1 ? count : 'a '}d${sides} for ${purpose()}`;
    const field: Field = { type: 'number', path: [name], label, least: 1, most: sides, ...(count > 1 && { count }) };
    waitOn({ who: 'umpire', what: `the roll ${name}`, under: ['rolls'], fields: [field] });
  }
  return round.dice.rollMany(name, count, sides);
}

/** Rolls a d100 check, tells it as `event`, and awards any Tempo. */
export function rollCheck(
  round: Round,
  id: string,
  { name, skill, modifiers }: { name: string; skill: Skill; modifiers: Modifier[] },
  event: (check: Check) => Event,
): boolean {
  const base = known(round.setup.cards, id).skills[skill] ?? 0;
  const chance = base + sum(modifiers.map(({ amount }) => amount));
  const [roll] = rollDice(
    round,
    name,
    1,
    100,
    () => `the ${SKILL_NAMES[skill]} check of ${nameOf(round.setup, id)}, which passes on ${chance} or less`,
  );
  const passed = roll <= chance;
  const counted = modifiers.filter((modifier) => modifier.amount !== 0);
  round.events.push(event({ name, skill, base, modifiers: counted, chance, roll, passed }));
  if (passed && roll <= TEMPO_UP_TO) {
    const figure = known(round.state.figures, id);
    const from = figure.tempo;
    figure.tempo = Math.min(MOST_TEMPO, from + 1);
    round.events.push({ type: 'tempo', figure: id, from, to: figure.tempo });
  }
  return passed;
}
