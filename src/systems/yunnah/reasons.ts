import { counted } from '../../core/words';
import type { Reason } from './events';
import { EVACUATION_INITIATIVE } from './rules';

/** "1,250,000". */
export function grouped(amount: number): string {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, ',');
}

const PLAIN: Readonly<Record<Exclude<Reason, { have: number }>['why'], string>> = {
  gone: "it is not on that side's roster",
  repair: 'it is in repair',
  transit: 'it has not arrived on Yunnah',
  withdrawn: 'it was beaten earlier this week (ruling withdrawn-go-on)',
  scouting: 'it has been scouting, and misses the next battle',
  'no-units': 'no unit can go',
  'no-infantry': 'only infantry can take the Palace, and there is none in the force and no Uprising',
  'no-dropship': 'the Rebels have no drop ship',
  'air-superiority': 'the Starport is working, so the Garrison has Air Superiority',
  destroyed: 'the target is already destroyed',
  struck: 'the target has already been attacked this week',
  intact: 'it is not damaged',
  rebuilding: 'the work has already begun',
  'not-rebuilt': 'no rebuilding began there this week',
  combat: 'this is a combat week',
  action: 'this is not a week of inaction',
  undefended: 'there was no battle, so nothing was spent',
  'not-for-sale': 'the campaign gives it no cost',
};

/** The clause that follows "cannot ...:". */
export function explain(reason: Reason): string {
  switch (reason.why) {
    case 'rebels-pick':
      return `at initiative ${reason.have} the Rebels pick the mission`;
    case 'garrison-picks':
      return `at initiative ${reason.have} the Rebels do not pick the mission`;
    case 'not-routed':
      return `initiative is ${reason.have} against a threshold of ${EVACUATION_INITIATIVE} (ruling evacuation-threshold), and the last fight was not a Search and Destroy that the Rebels lost`;
    case 'slow':
      return `that takes a walk or cruise MP of ${reason.need}, and it has ${reason.have || 'none'}`;
    case 'credits':
      return `that takes ${grouped(reason.need)} credits, with ${grouped(reason.have)} in hand`;
    case 'initiative':
      return `that takes ${reason.need} initiative, with ${reason.have} in hand`;
    case 'platoons':
      return `that takes ${counted(reason.need, 'platoon')}, with ${reason.have} to hand`;
    case 'most-recruits':
      return `they asked for ${reason.need}, and the limit is ${reason.have} (ruling most-recruits)`;
    default:
      return PLAIN[reason.why];
  }
}
