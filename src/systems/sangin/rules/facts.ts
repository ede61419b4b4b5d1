import { pinning } from '../../../core/facts';
import type { Fact } from '../../../core/turn';
import type { Event } from '../events';
import type { Round } from './round';

function shown(event: Event): [name: string, value: string] | undefined {
  if (event.type === 'injury') return [event.name, event.rolled];
  if (event.type === 'skipped') return [event.order, 'not taken'];
  if (event.type === 'suppressed') return [event.name, String(event.amount)];
  if (event.type === 'stray') return [event.name, `${event.roll} against ${event.chance}`];
  const rolled = 'check' in event ? `${event.check.roll} against ${event.check.chance}` : 'taken';
  if ('action' in event) return [event.action, rolled];
  return 'check' in event ? [event.check.name, rolled] : undefined;
}

/** What an interim report has shown may not be undone by measuring the table again. */
export function factsOf({ events, facts }: Round): Fact[] {
  const pin = pinning('Put back the entries and rolls that led to it, and correct the position with an adjustment.');
  return [...events.map(shown).flatMap((told) => (told ? pin(...told, []) : [])), ...facts];
}
