import type { Names } from '../../../core/names';
import type { Entry } from '../../../core/system';
import { entryOf, idsUnder } from '../../../core/views';
import type { Event } from '../events';
import { campaignUnits } from '../files/units';
import { isSite } from '../rules/missions';
import { SITES, TARGETS } from '../rules/values';
import type { Setup } from '../types';
import { tell } from './tell';

const NAMING = ['unit', 'units', 'target', 'guards', 'reserve', 'subject'];

export function chronicle(setup: Setup, events: readonly Event[]): Entry[] {
  let fighters: string[] = [];
  return events.flatMap((event) => {
    if (event.type === 'briefed') fighters = idsUnder(['rebels', 'garrison', 'unit'], event.briefing);
    const about = idsUnder(NAMING, event);
    if (event.type === 'palace') about.push('palace');
    if (event.type === 'fought') about.push(...[event.mission].filter(isSite), ...fighters);
    return entryOf(event, tell(setup, event), about);
  });
}

export function subjects(setup: Setup): Names<string> {
  const names = campaignUnits(setup, 'unit or target');
  for (const site of SITES) names.add(site, TARGETS[site].name, site);
  return names;
}
