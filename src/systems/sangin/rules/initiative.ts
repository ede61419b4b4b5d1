import type { Dice } from '../../../core/dice';
import type { InitiativeEntry } from '../events';
import type { Position } from '../types';
import { known, outOfAction } from './figures';

/** Those who can activate, first to last. Without dice, ties stay in campaign order. */
export function initiativeOrder({ setup, state }: Position, dice?: Dice): InitiativeEntry[] {
  const entries = [...state.figures].flatMap(([figure, { wound }]): InitiativeEntry[] => {
    const { initiative, armour } = known(setup.cards, figure);
    const modifier = armour?.initiative ?? 0;
    return outOfAction(wound) ? [] : [{ figure, initiative, armour: modifier, total: initiative + modifier }];
  });
  if (dice && setup.rules['initiative-ties'] === 'roll') {
    const tied = entries.filter((entry) => entries.some((other) => other !== entry && other.total === entry.total));
    for (const entry of tied) entry.roll = dice.roll(`initiative-${entry.figure}`, 100);
  }
  return entries.sort((one, other) => other.total - one.total || (other.roll ?? 0) - (one.roll ?? 0));
}
