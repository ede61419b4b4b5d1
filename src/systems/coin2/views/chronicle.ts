import { firstOf } from '../../../core/events';
import { idsByName, type Names } from '../../../core/names';
import type { Entry } from '../../../core/system';
import type { Event } from '../events';
import { operationTitle } from '../orders/types';
import { sideName } from '../rules/values';
import type { Setup } from '../types';
import { type Episode, episodesOf } from './story';
import { battleLine } from './summary';
import { Teller } from './teller';

/** Bookkeeping that a history can do without. */
const UNTOLD: readonly Event['type'][] = ['rp', 'losses', 'hidden'];

function mentions(event: Event): string[] {
  const ids = 'space' in event && event.space ? [event.space] : [];
  if ('unit' in event && event.unit) ids.push(event.unit);
  if ('convoy' in event && typeof event.convoy === 'string') ids.push(event.convoy);
  if ('units' in event) ids.push(...(event.units ?? []).map((unit) => (typeof unit === 'string' ? unit : unit.id)));
  if (event.type === 'moved') ids.push(...event.through);
  if (event.type === 'choice-ignored') ids.push(event.from, event.to);
  if (event.type === 'activated') ids.push(...event.unpaid);
  if (event.type === 'status') ids.push(...event.active, ...event.inactive);
  if (event.type === 'battle') ids.push(...event.sides.units.map(({ id }) => id));
  return [...new Set(ids)];
}

function entriesOf(teller: Teller, episode: Episode): Entry[] {
  const { head, events } = episode;
  const entries: Entry[] = [];
  if (head?.type === 'lapsed') entries.push({ text: teller.sentence(head) ?? '', about: mentions(head) });
  if (head?.type === 'battle') {
    const losses = firstOf(events, 'losses')?.units.map(({ id, left }) => `${id} ${left}`) ?? [];
    const left = losses.length > 0 ? ` SP left: ${losses.join(', ')}.` : '';
    entries.push({ text: `${battleLine(teller.setup, episode)}${left}`, about: mentions(head) });
  }
  for (const event of events) {
    const sentence = UNTOLD.includes(event.type) ? undefined : teller.sentence(event);
    if (sentence === undefined) continue;
    const failed = event.type === 'skipped';
    const verdict = firstOf(events, 'passed') ? ' fails' : ' runs in part';
    const lead =
      head?.type === 'order'
        ? `${sideName(head.side)}'s ${operationTitle(head.operation)} (${head.order})${failed ? verdict : ''}: `
        : '';
    entries.push({ text: lead + sentence, about: mentions(event), ...(failed && { failed }) });
  }
  return entries;
}

export function chronicle(setup: Setup, events: readonly Event[]): Entry[] {
  const teller = new Teller(setup, events);
  return episodesOf(events).flatMap((episode) => entriesOf(teller, episode));
}

export function subjects(setup: Setup): Names<string> {
  return idsByName('MU or space', [...setup.units, ...setup.spaces], ['province']);
}
