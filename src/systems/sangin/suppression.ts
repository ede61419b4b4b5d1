import { boundSuppression, known, outOfAction, sideOf } from './figures';
import type { Round } from './round';
import { watchersOf } from './sight';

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
  const faces = round.dice.rollMany(`suppression-${action}-on-${id}`, dice, 10);
  const amount = faces.reduce((sum, face) => sum + face, 0) * round.setup.rules['suppression-per-pip'];
  const casualty = outOfAction(known(round.state.figures, id).wound);
  round.events.push({
    type: 'suppressed',
    faces,
    amount,
    missed,
    casualty,
    ...shiftSuppression(round, id, casualty ? 0 : amount),
  });
  return amount;
}

export function suppressWitnesses(round: Round, casualty: string, amount: number): void {
  if (amount === 0) return;
  for (const id of watchersOf(round, casualty)) {
    if (round.setup.rules.witnesses === 'friends' && sideOf(round, id) !== sideOf(round, casualty)) continue;
    round.events.push({ type: 'witness', casualty, amount, ...shiftSuppression(round, id, amount) });
  }
}

export function recover(round: Round, id: string): void {
  const shift = shiftSuppression(round, id, -round.setup.rules.recovery);
  if (shift.to !== shift.from) round.events.push({ type: 'recovery', ...shift });
}
