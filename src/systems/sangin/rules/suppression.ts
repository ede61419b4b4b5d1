import { sum } from '../../../core/collections';
import { witnessesOf } from './bystanders';
import { boundSuppression, known, nameOf, outOfAction } from './figures';
import { type Round, rollDice } from './round';

export function shiftSuppression(
  round: Round,
  id: string,
  amount: number,
): { figure: string; from: number; to: number } {
  const figure = known(round.state.figures, id);
  const from = figure.suppression;
  figure.suppression = boundSuppression(round.setup.rules, figure.wound, from + amount);
  return { figure: id, from, to: figure.suppression };
}

/** Returns the level of the attack, which witnesses of a wound take too. */
export function suppress(round: Round, id: string, action: string, dice: number, missed: boolean): number {
  const name = `suppression-${action}-on-${id}`;
  const faces = rollDice(round, name, dice, 10, () => `the suppression on ${nameOf(round.setup, id)}`);
  const amount = sum(faces) * round.setup.rules['suppression-per-pip'];
  const casualty = outOfAction(known(round.state.figures, id).wound);
  round.events.push({
    type: 'suppressed',
    name,
    faces,
    amount,
    missed,
    casualty,
    ...shiftSuppression(round, id, casualty ? 0 : amount),
  });
  return amount;
}

export function suppressWitnesses(round: Round, moment: string, casualty: string, amount: number): void {
  if (amount === 0) return;
  for (const id of witnessesOf(round, moment, casualty)) {
    round.events.push({ type: 'witness', casualty, amount, ...shiftSuppression(round, id, amount) });
  }
}

export function shedSuppression(round: Round, id: string): void {
  const shift = shiftSuppression(round, id, -round.setup.rules.recovery);
  if (shift.to !== shift.from) round.events.push({ type: 'recovery', ...shift });
}
