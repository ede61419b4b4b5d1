import type { Lesson } from '../../../core/system';
import type { Order, Position } from '../types';
import { dateOf } from './words';

export function lesson({ setup: { lastTurn } }: Position): Lesson {
  return {
    aim: [
      lastTurn
        ? `Hold sectors that are worth more than the enemy's at the end of ${dateOf(lastTurn)}.`
        : 'Make the enemy surrender.',
    ],
    turn: [
      'A roll says which side moves first. Entering a defended enemy sector starts a battle, which is fought elsewhere.',
      'The more RSUs (regiments) you commit to a battle, the more points you need in it.',
      'Night attacks follow the battles of the day. Then RSUs in reserve rest and take replacements.',
    ],
    orders: {
      move: 'Move a DSU (a division) from sector to sector. An enemy sector ends the move.',
      'night-attack': "Enter an enemy sector after the day's battles.",
      reserve: 'Keep RSUs out of battle for the day.',
      attach: 'Give a DSU Corps troops, Army troops or an airstrike for the day.',
      retreat: 'Say where a DSU should go if it is beaten.',
      replace: "Give a division's commander and its place in a Corps to a Mech Corps.",
      hold: 'Leave a DSU where it is, as if it had no order.',
      surrender: 'Give up the campaign.',
    } satisfies Record<Order['kind'], string>,
  };
}
