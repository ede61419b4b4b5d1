import type { Dice } from '../../core/dice';
import type { Request } from '../../core/requests';
import type { Fact } from '../../core/turn';
import type { Check, Event, Modifier, Reason } from './events';
import { known, type Table } from './figures';
import { MOST_TEMPO, type Skill, TEMPO_UP_TO } from './tables';
import type { Card, Figure, Umpire } from './types';

/** A round in progress. Its state is a copy, which the rules change in place. */
export interface Round extends Table {
  readonly dice: Dice;
  readonly umpire: Umpire;
  readonly events: Event[];
  readonly driven: Set<string>;
  /** What each of the umpire's measurements was taken for. */
  readonly measured: Fact[];
}

/** Ties a measurement to its move or Blast, so that it cannot pass for another's after `undo` or `amend`. */
export function pinMeasure(round: Round, section: 'moves' | 'blasts', name: string, value: string): void {
  const mend = 'Undo the change, or take this entry out, resolve again and measure afresh.';
  round.measured.push({ name: `${section}.${name}`, value, binding: true, fought: true, path: [section, name], mend });
}

/** Stops the round until the umpire has looked at the table. */
export class Wait extends Error {
  constructor(readonly request: Request) {
    super(request.what);
  }
}

export interface Activation {
  readonly round: Round;
  readonly card: Card;
  readonly figure: Figure;
  /** The name of the action being taken, such as A-2. */
  action: string;
  ap: number;
  aimed: boolean;
  moved: boolean;
  /** Targets of its spot checks so far, and whether any passed. */
  readonly spotted: Map<string, boolean>;
}

/** What an action gives back: nothing if it was taken. One that is refused costs and changes nothing. */
export type Attempt = Reason | undefined;

export function afford(activation: Activation, cost: number): Attempt {
  return cost > activation.ap ? { why: 'no-ap', cost, left: activation.ap } : undefined;
}

/** Spends the action points, and gives the fields that every action's event has. */
export function pay(activation: Activation, cost: number): { figure: string; action: string; cost: number } {
  activation.ap -= cost;
  return { figure: activation.card.id, action: activation.action, cost };
}

/** Rolls a d100 check, tells it as `event`, and awards any Tempo. */
export function rollCheck(
  round: Round,
  id: string,
  { name, skill, modifiers }: { name: string; skill: Skill; modifiers: Modifier[] },
  event: (check: Check) => Event,
): boolean {
  const base = known(round.setup.cards, id).skills[skill] ?? 0;
  const chance = modifiers.reduce((sum, modifier) => sum + modifier.amount, base);
  const roll = round.dice.roll(name, 100);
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
