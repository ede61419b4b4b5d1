import type { Request } from '../../core/requests';
import { listed } from '../../core/words';
import type { Briefing } from './events';
import { TARGETS } from './rules';
import type { Mission, Rules, Site, Target } from './types';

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

export function strikeRequest(strike: string, targets: readonly Target[], first: boolean): Request {
  return {
    who: 'rebels',
    what: first ? 'a choice of target, after reading the private report' : `a choice of target for ${strike}`,
    under: ['strikes'],
    lines: [
      `${strike}:  # or "${strike}: none"${first ? `, or "${strike}: as-ordered" for the attack in rebels.yaml` : ''}`,
      `  target:  # ${listed(targets, 'or')}`,
      '  units:  # without it, all that can go',
      '  # any of night, artillery, uprising, hot-drop and go-on, as in "night: yes"',
    ].join('\n'),
  };
}

export const STANCE_REQUEST: Request = {
  who: 'garrison',
  what: 'an answer to the attack on it',
  under: ['decisions'],
  lines: 'if-attacked:  # defend (in the base, with Divisional Support) or stand-up (in the field, without it)',
};

export const FLIGHT_REQUEST: Request = {
  who: 'rebels',
  what: 'an answer to Search and Destroy',
  under: ['decisions'],
  lines: 'if-hunted:  # fight or flee',
};

export function sabotageRequest(sites: readonly Site[]): Request {
  return {
    who: 'rebels',
    what: `a number of sabotage attempts at ${listed(sites.map((site) => `the ${TARGETS[site].name}`))}`,
    under: ['decisions'],
    lines: ['sabotage:', ...sites.map((site) => `  ${site}:  # 0 or more, each for 1 initiative and a platoon`)].join(
      '\n',
    ),
  };
}

export function isChase({ mission, form }: Briefing): boolean {
  return mission === 'emergency-evacuation' || form === 'flee';
}

/** It names no unit and no perk, which are secret until the battle is fought. */
export function resultRequest(briefing: Briefing, rules: Rules): Request {
  const { battle, mission, standing, support } = briefing;
  const counted = mission === 'mines' || mission === 'cull-the-unrest';
  const fields: [wanted: boolean, line: string][] = [
    [true, `winner:  # rebels, garrison or draw${isChase(briefing) ? '; rebels if they got away' : ''}`],
    [counted, 'buildings:  # how many were destroyed'],
    [!counted && standing !== undefined, `damage:  # CF lost, of the ${standing} that stood`],
    [mission === 'palace', 'held-turns:  # the most turns in a row for which Rebel infantry held it'],
    [isChase(briefing), 'cargo-lost:  # tons'],
    [mission === 'emergency-evacuation', 'left-behind:  # Rebel units that missed the lift-off'],
    [rules['own-losses'] === 'damaged', 'damaged:  # Rebel units that were hit but fought on'],
    [true, 'withdrawn:  # units of either side that were forced to withdraw'],
    [true, 'destroyed:'],
    [true, 'captured:  # destroyed Rebel units whose crews were on the board at the end'],
    [true, 'salvage:  # destroyed units that the winner recovers'],
    [support !== undefined, 'support:  # Divisional Support tanks beaten, as in {po: 1, behemoth: 0}'],
    [battle !== 'operation', 'uprising-lost:  # platoons, if there was an Uprising'],
  ];
  return {
    who: 'umpire',
    what: `the result of battle ${battle}, ${missionName(mission)}`,
    under: ['battles'],
    lines: [`${battle}:`, ...fields.filter(([wanted]) => wanted).map(([, line]) => `  ${line}`)].join('\n'),
  };
}
