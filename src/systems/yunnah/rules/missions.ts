import type { Briefing, Mission, Site } from '../events';
import { TARGETS } from './values';

const MISSIONS: Readonly<Record<Exclude<Mission, Site>, string>> = {
  garrison: 'the attack on the Garrison',
  'search-and-destroy': 'Search and Destroy',
  'cull-the-unrest': 'Cull the Unrest',
  'emergency-evacuation': 'the Emergency Evacuation',
};

export function isSite(mission: string): mission is Site {
  return Object.hasOwn(TARGETS, mission);
}

export function missionName(mission: Mission): string {
  if (mission === 'palace') return 'the Insurrection';
  return isSite(mission) ? `the attack on the ${TARGETS[mission].name}` : MISSIONS[mission];
}

export function isChase({ mission, form }: Briefing): boolean {
  return mission === 'emergency-evacuation' || form === 'flee';
}

/** The key of a result that counts what the attackers destroyed, if the mission has any such thing. */
export function tallyOf(mission: Mission): 'damage' | 'buildings' | undefined {
  if (mission === 'mines' || mission === 'cull-the-unrest') return 'buildings';
  return isSite(mission) ? 'damage' : undefined;
}
