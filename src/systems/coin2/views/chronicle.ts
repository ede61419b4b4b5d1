import { firstOf } from '../../../core/events';
import { idsByName, type Names } from '../../../core/names';
import type { Entry } from '../../../core/system';
import { entryOf, idsUnder } from '../../../core/views';
import type { Event } from '../events';
import { operationTitle } from '../orders/types';
import { sideName } from '../rules/values';
import type { Setup } from '../types';
import { type Episode, episodesOf } from './story';
import { battleLine } from './summary';
import { Teller } from './teller';

/** Bookkeeping that a history can do without. */
const UNTOLD: readonly Event['type'][] = ['rp', 'losses', 'hidden'];

/** The keys under which events hold the ids of pieces and spaces. */
const NAMING = ['space', 'unit', 'convoy', 'units', 'id', 'through', 'unpaid', 'active', 'inactive'];

function mentions(event: Event): string[] {
  const fighters = event.type === 'battle' ? event.sides.units : [];
  return idsUnder(NAMING, [event, fighters, event.type === 'choice-ignored' ? [event.from, event.to] : []]);
}

function entriesOf(teller: Teller, episode: Episode): Entry[] {
  const { head, events } = episode;
  const verdict = firstOf(events, 'passed') ? ' fails' : ' runs in part';
  const told = events.flatMap((event) => {
    const sentence = UNTOLD.includes(event.type) ? undefined : teller.sentence(event);
    const lead =
      head?.type === 'order'
        ? `${sideName(head.side)}'s ${operationTitle(head.operation)} (${head.order})${event.type === 'skipped' ? verdict : ''}: `
        : '';
    return entryOf(event, sentence && lead + sentence, mentions(event));
  });
  if (head?.type === 'lapsed') return [...entryOf(head, teller.sentence(head), mentions(head)), ...told];
  if (head?.type !== 'battle') return told;
  const losses = firstOf(events, 'losses')?.units.map(({ id, left }) => `${id} ${left}`) ?? [];
  const left = losses.length > 0 ? ` SP left: ${losses.join(', ')}.` : '';
  return [...entryOf(head, `${battleLine(teller.setup, episode)}${left}`, mentions(head)), ...told];
}

export function chronicle(setup: Setup, events: readonly Event[]): Entry[] {
  const teller = new Teller(setup, events);
  return episodesOf(events).flatMap((episode) => entriesOf(teller, episode));
}

export function subjects(setup: Setup): Names<string> {
  return idsByName('MU or space', [...setup.units, ...setup.spaces], ['province']);
}
