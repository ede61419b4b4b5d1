import type { Dice } from '../../../core/dice';
import type { Frame } from '../../../core/system';
import { resolve } from '../resolve';
import { copyState } from '../rules/day';
import type { Input, Konrad } from '../types';

export function steps(input: Input, dice: Dice): Frame<Konrad>[] {
  const all: Frame<Konrad>[] = [];
  let told = 0;
  resolve(input, dice, (label, { state, events }) => {
    const own = events.slice(told).filter((event) => event.type !== 'phase');
    told = events.length;
    if (own.length > 0) all.push({ label, state: copyState(state), events: own });
  });
  return all;
}
