import type { Dice } from '../../../core/dice';
import { firstOf } from '../../../core/events';
import { idsByName, type Names } from '../../../core/names';
import type { Frame, HistoryEntry } from '../../../core/system';
import type { TurnInput } from '../../../core/turn';
import { entryOf, idsUnder } from '../../../core/views';
import type { Event } from '../events';
import { operationTitle } from '../orders/types';
import { playLogged } from '../resolve';
import { copyState } from '../rules/position';
import { sideName } from '../rules/values';
import type { Coin2, Setup, State } from '../types';
import { Narrator } from './narrator';
import { type Episode, episodesOf, PARTS, stepTitle } from './story';
import { battleLine } from './summary';

/** Bookkeeping that a history can do without. */
const UNTOLD: readonly Event['type'][] = ['rp', 'losses', 'hidden'];

/** The keys under which events hold the ids of pieces and spaces. */
const NAMING = ['space', 'unit', 'convoy', 'units', 'id', 'through', 'unpaid', 'active', 'inactive'];

function mentions(event: Event): string[] {
  const fighters = event.type === 'battle' ? event.sides.units : [];
  return idsUnder(NAMING, [event, fighters, event.type === 'choice-ignored' ? [event.from, event.to] : []]);
}

function entriesOf(narrator: Narrator, episode: Episode): HistoryEntry[] {
  const { head, events } = episode;
  const verdict = firstOf(events, 'passed') ? ' fails' : ' runs in part';
  const told = events.flatMap((event) => {
    const sentence = UNTOLD.includes(event.type) ? undefined : narrator.sentence(event);
    const lead =
      head?.type === 'order'
        ? `${sideName(head.side)}'s ${operationTitle(head.operation)} (${head.order})${event.type === 'skipped' ? verdict : ''}: `
        : '';
    return entryOf(event, sentence && lead + sentence, mentions(event));
  });
  if (head?.type === 'lapsed') return [...entryOf(head, narrator.sentence(head), mentions(head)), ...told];
  if (head?.type !== 'battle') return told;
  const losses = firstOf(events, 'losses')?.units.map(({ id, left }) => `${id} ${left}`) ?? [];
  const left = losses.length > 0 ? ` SP left: ${losses.join(', ')}.` : '';
  return [...entryOf(head, `${battleLine(narrator.setup, episode)}${left}`, mentions(head)), ...told];
}

export function chronicle(setup: Setup, events: readonly Event[]): HistoryEntry[] {
  const narrator = new Narrator(setup, events);
  return episodesOf(events).flatMap((episode) => entriesOf(narrator, episode));
}

export function subjects(setup: Setup): Names<string> {
  return idsByName('MU or space', [...setup.units, ...setup.spaces], ['province']);
}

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
