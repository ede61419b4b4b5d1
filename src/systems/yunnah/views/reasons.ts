import { counted } from '../../../core/words';
import type { Mission, Obstacle, OrderPart, Skip, Target } from '../events';
import { missionName } from '../rules/missions';
import { EVACUATION_INITIATIVE } from '../rules/values';
import type { Setup } from '../types';
import { cite, grouped, modelName, sideName, targetName, unitName } from './words';

const PLAIN: Readonly<Record<Exclude<Obstacle, { have: number }>['reason'], string>> = {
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
};

/** The clause that follows "cannot ...:". */
export function reasonText(obstacle: Obstacle): string {
  switch (obstacle.reason) {
    case 'rebels-pick':
      return `at initiative ${obstacle.have} the Rebels pick the mission`;
    case 'garrison-picks':
      return `at initiative ${obstacle.have} the Rebels do not pick the mission`;
    case 'not-routed':
      return `initiative is ${obstacle.have} against a threshold of ${EVACUATION_INITIATIVE}${cite('evacuation-threshold')}, and the last fight was not a Search and Destroy that the Rebels lost`;
    case 'slow':
      return `that takes a walk or cruise MP of ${obstacle.need}, and it has ${obstacle.have || 'none'}`;
    case 'credits':
      return `that takes ${grouped(obstacle.need)} credits, with ${grouped(obstacle.have)} in hand`;
    case 'initiative':
      return `that takes ${obstacle.need} initiative, with ${obstacle.have} in hand`;
    case 'platoons':
      return `that takes ${counted(obstacle.need, 'platoon')}, with ${obstacle.have} to hand`;
    case 'most-recruits':
      return `they asked for ${obstacle.need}, and the limit is ${obstacle.have}${cite('most-recruits')}`;
    default:
      return PLAIN[obstacle.reason];
  }
}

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
