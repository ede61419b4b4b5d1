import type { Names } from '../../../core/names';
import type { Entry } from '../../../core/system';
import type { Event } from '../events';
import { campaignUnits } from '../files/units';
import { isSite } from '../rules/missions';
import { SITES, TARGETS } from '../rules/values';
import type { Setup } from '../types';
import { tell } from './tell';

function concerned(event: Event): string[] {
  if (event.type === 'deployed') {
    return [...event.guards.flatMap(({ target, units }) => [target, ...units]), ...event.reserve];
  }
  const about: string[] = [];
  if ('unit' in event && event.unit !== undefined) about.push(event.unit);
  if ('units' in event) about.push(...event.units.map((unit) => (typeof unit === 'string' ? unit : unit.unit)));
  if ('target' in event) about.push(event.target);
  if ('mission' in event && isSite(event.mission)) about.push(event.mission);
  if (event.type === 'palace') about.push('palace');
  if (event.type === 'skipped' && event.subject !== undefined) about.push(event.subject);
  return about;
}

export function chronicle(setup: Setup, events: readonly Event[]): Entry[] {
  let fighters: string[] = [];
  return events.flatMap((event): Entry[] => {
    if (event.type === 'briefed')
      fighters = [...event.briefing.rebels, ...event.briefing.garrison].map(({ unit }) => unit);
    const text = tell(setup, event);
    const about = [...concerned(event), ...(event.type === 'fought' ? fighters : [])];
    return text ? [{ text, about, ...(event.type === 'skipped' && { failed: true }) }] : [];
  });
}

export function sentences(setup: Setup, events: readonly Event[]): string[] {
  return chronicle(setup, events).map(({ text }) => text);
}

export function subjects(setup: Setup): Names<string> {
  const names = campaignUnits(setup, 'unit or target');
  for (const site of SITES) names.add(site, TARGETS[site].name, site);
  return names;
}
