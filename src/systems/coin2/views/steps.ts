import type { Dice } from '../../../core/dice';
import type { Frame } from '../../../core/system';
import type { TurnInput } from '../../../core/turn';
import type { Event } from '../events';
import { playLogged } from '../resolve';
import { copyState } from '../rules/position';
import type { Coin2, State } from '../types';
import { PARTS, stepTitle } from './story';

/** The position after each phase, the battles, the end of the turn and any Propaganda Turn. */
export function steps(input: TurnInput<Coin2>, dice: Dice): Frame<Coin2>[] {
  const before = new Map<number, State>();
  const { outcome } = playLogged(input, dice, (state, events) => before.set(events.length, copyState(state)));
  if (outcome.status !== 'resolved') return [];
  const last = { ...outcome.state, turn: input.state.turn };
  const frames: Frame<Coin2>[] = [];
  const opening: Event[] = [];
  outcome.events.forEach((event, index) => {
    const previous = frames.at(-1);
    if (event.type === 'step') {
      const label = event.step === 'phase' || event.step === 'battles' ? stepTitle(event) : PARTS[event.step];
      if (label && previous) previous.state = before.get(index) ?? last;
      if (label) frames.push({ label, state: last, events: opening.splice(0) });
    }
    (frames.at(-1)?.events ?? opening).push(event);
  });
  if (frames.length === 0) return [{ label: 'Surrender', state: last, events: opening }];
  return frames.filter(({ label, events }) => label !== 'Battles' || events.length > 1);
}
