import { reasonIn } from '../../../core/events';
import { counted } from '../../../core/words';
import type { Mission, Obstacle, OrderPart, Skip, Target } from '../events';
import { missionName } from '../rules/missions';
import { EVACUATION_INITIATIVE } from '../rules/values';
import type { Setup } from '../types';
import { cite, grouped, modelName, sideName, targetName, unitName } from './words';

export const reasonText = reasonIn<Obstacle>({
  gone: "it is not on that side's roster",
  repair: 'it is in repair',
  transit: 'it has not arrived on Yunnah',
  withdrawn: `it was beaten earlier this week${cite('withdrawn-go-on')}`,
  scouting: 'it has been scouting, and misses the next battle',
  'no-units': 'no unit can go',
  'no-infantry': 'only infantry can take the Palace, and there is none in the force and no Uprising',
  'no-dropship': 'the Rebels have no drop ship',
  'air-superiority': 'the Starport is working, so the Garrison has Air Superiority',
  destroyed: 'the target is already destroyed',
  struck: 'the target has already been attacked this week',
  intact: 'it is not damaged',
  rebuilding: 'the work has already begun',
  combat: 'this is a combat week',
  action: 'this is not a week of inaction',
  'not-for-sale': 'the campaign gives it no cost',
  'rebels-pick': ({ have }) => `at initiative ${have} the Rebels pick the mission`,
  'garrison-picks': ({ have }) => `at initiative ${have} the Rebels do not pick the mission`,
  'not-routed': ({ have }) =>
    `initiative is ${have} against a threshold of ${EVACUATION_INITIATIVE}${cite('evacuation-threshold')}, and the last fight was not a Search and Destroy that the Rebels lost`,
  slow: ({ need, have }) => `that takes a walk or cruise MP of ${need}, and it has ${have || 'none'}`,
  credits: ({ need, have }) => `that takes ${grouped(need)} credits, with ${grouped(have)} in hand`,
  initiative: ({ need, have }) => `that takes ${need} initiative, with ${have} in hand`,
  platoons: ({ need, have }) => `that takes ${counted(need, 'platoon')}, with ${have} to hand`,
  'most-recruits': ({ need, have }) => `they asked for ${need}, and the limit is ${have}${cite('most-recruits')}`,
});

function attempted(setup: Setup, { order, subject = '' }: Skip): string {
  const unit = (): string => unitName(setup, subject);
  const target = (): string => targetName(subject as Target);
  const phrases: Record<OrderPart, () => string> = {
    deploy: () => `deploy ${unit()}`,
    informant: () => `pay an informant${subject && ` about ${target()}`}`,
    recon: () => `scout with ${unit()}`,
    attack: () => `attack ${target()}`,
    join: () => `send ${unit()}`,
    'go-on': () => 'go on to another target',
    artillery: () => 'use their artillery',
    uprising: () => 'raise an Uprising',
    'hot-drop': () => 'hot drop',
    operation: () => `launch ${missionName(subject as Mission)}`,
    rebuild: () => `rebuild ${target()}`,
    sabotage: () => `sabotage ${target()} as ordered`,
    train: () => 'train',
    recruit: () => 'recruit every extra platoon',
    arm: () => `arm every ${modelName(setup, subject)}`,
    buy: () => `buy ${modelName(setup, subject)} as ordered`,
    leave: () => 'leave Yunnah',
  };
  return phrases[order]();
}

export function tellSkipped(setup: Setup, event: Skip): string {
  return `The ${sideName(event.side)} cannot ${attempted(setup, event)}: ${reasonText(event)}.`;
}
