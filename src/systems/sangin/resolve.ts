import type { Dice } from '../../core/dice';
import type { Fact, Outcome, TurnInput } from '../../core/turn';
import { rollOn } from './actions/vehicles';
import { activate } from './activation';
import type { Event } from './events';
import { copyState, forceOf, lossesOf, sideOf } from './figures';
import { initiativeOrder } from './initiative';
import { testInjury } from './injury';
import { type Round, Wait } from './round';
import type { Sangin } from './sangin';
import { SIDES, type Side } from './tables';
import type { Orders, State } from './types';

type Result = NonNullable<State['result']>;

function finish(round: Round, beaten: readonly Side[], reason: Result['reason']): void {
  const winners = SIDES.filter((side) => !beaten.includes(side));
  const result: Result = { winner: winners.length === 1 ? winners[0] : 'draw', reason };
  round.state.result = result;
  round.events.push({ type: 'result', result, losses: { blue: lossesOf(round, 'blue'), red: lossesOf(round, 'red') } });
}

function checkEnd(round: Round): void {
  const { rules } = round.setup;
  const broken = (): Side[] =>
    SIDES.filter((side) => rules['last-standing'] && lossesOf(round, side) === forceOf(round, side).length);
  const timeUp = rules['last-round'] > 0 && round.state.turn >= rules['last-round'];
  if (!timeUp && broken().length === 0) return;
  // Nobody will activate again, and the result must not hang on tokens.
  for (const id of round.state.figures.keys()) testInjury(round, id, '-at-end');
  const most = Math.max(...SIDES.map((side) => lossesOf(round, side)));
  const bloodiest = SIDES.filter((side) => lossesOf(round, side) === most);
  if (broken().length > 0) finish(round, broken(), 'last-standing');
  else finish(round, bloodiest, 'time');
}

function playRound(round: Round, orders: Record<Side, Orders>): void {
  const yielding = SIDES.filter((side) => orders[side].surrender);
  if (yielding.length > 0) {
    for (const side of yielding) round.events.push({ type: 'surrender', side });
    finish(round, yielding, 'surrender');
    return;
  }
  const order = initiativeOrder(round, round.dice);
  round.events.push({ type: 'initiative', order });
  const acting = order.map((entry) => entry.figure);
  const ordered = SIDES.flatMap((side) => [...orders[side].activations.keys()]);
  // Casualties who were given orders come last, so that the report can say why nothing came of them.
  for (const id of new Set([...acting, ...ordered])) {
    activate(round, id, orders[sideOf(round, id)].activations.get(id) ?? []);
  }
  round.events.push({ type: 'end-of-round' });
  rollOn(round);
  checkEnd(round);
}

function shown(event: Event): [name: string, value: string] | undefined {
  if (event.type === 'injury') return [event.name, event.rolled];
  const rolled = 'check' in event ? `${event.check.roll} against ${event.check.chance}` : 'taken';
  if ('action' in event) return [event.action, event.type === 'refused' ? 'not taken' : rolled];
  return 'check' in event ? [event.check.name, rolled] : undefined;
}

/** What an interim report has shown may not be undone by measuring the table again. */
function factsOf({ events, measured }: Round): Fact[] {
  const mend = 'Put back the entries and rolls that led to it, and correct the position with an adjustment.';
  const checks = events.flatMap((event) => {
    const told = shown(event);
    return told ? [{ name: told[0], value: told[1], binding: true, path: [], mend }] : [];
  });
  return [...checks, ...measured];
}

export function resolve({ setup, state, orders, umpire }: TurnInput<Sangin>, dice: Dice): Outcome<Sangin> {
  const round: Round = { setup, state: copyState(state), dice, umpire, events: [], driven: new Set(), measured: [] };
  const { events } = round;
  try {
    playRound(round, orders);
  } catch (error) {
    if (!(error instanceof Wait)) throw error;
    return { status: 'waiting', requests: [error.request], events, facts: factsOf(round) };
  }
  return { status: 'resolved', state: { ...round.state, turn: state.turn + 1 }, events, facts: factsOf(round) };
}
