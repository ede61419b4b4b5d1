import { idsOf } from '../../../core/names';
import type { Guards, Site } from '../events';
import type { Unit } from '../types';
import { SITES } from './values';
import type { Week } from './week';

export function guardsOf(week: Week, site: Site): Unit[] {
  return week.fit('garrison').filter(({ post }) => post === site);
}

export function guardsSeen(week: Week, target: Site): Guards {
  return { target, units: idsOf(guardsOf(week, target)) };
}

/** What a report on `target` shows. */
export function sighted(week: Week, target: Site): Guards[] {
  return (week.rules['recon-shows'] === 'all' ? SITES : [target]).map((site) => guardsSeen(week, site));
}

/** Whether the Garrison's informant helps against the latest strike. */
export function isInformed(week: Week): boolean {
  const { loyalty, rules, struck } = week;
  if (!loyalty || (struck.length > 1 && !rules['informant-lasts'])) return false;
  return loyalty.success || (struck.at(-1) === 'garrison' && !rules['informant-must-succeed']);
}
