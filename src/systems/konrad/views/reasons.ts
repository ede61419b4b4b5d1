import type { EventOf } from '../../../core/events';
import { counted } from '../../../core/words';
import type { AttachReason, Event, MoveObstacle, ReplaceObstacle, RetreatChoice } from '../events';
import { MECH, STACKING } from '../rules/values';
import { cite, dateOf } from './words';

/** Each of these is a clause that follows a colon. */
export function moveReasonText(halt: MoveObstacle): string {
  switch (halt.reason) {
    case 'gone':
      return 'it is no longer in play';
    case 'inactive':
      return `this Mech Corps is not active until ${dateOf(halt.until)}, or until an enemy moves next to it`;
    case 'unreleased':
      return `a Mech Corps may not enter an enemy sector before its release on ${dateOf(halt.until)}`;
    case 'mech-speed':
      return `a Mech Corps moves ${counted(MECH.speed, 'sector')} a day before its release on ${dateOf(halt.until)}`;
    case 'speed':
      return `it moves at most ${counted(halt.speed, 'sector')} a day${halt.own ? '' : cite('speed')}`;
    case 'attacked':
      return `the enemy moved first and attacked it${cite('german-initiative')}`;
    case 'fought':
      return 'it has already fought by day';
    case 'not-adjacent':
      return 'that sector is not next to the one it had reached';
    case 'entered-enemy':
      return 'entering an enemy sector ended its movement for the day';
    case 'joined-defence':
      return `it met an attack on the way and joined the defence${cite('reinforce')}`;
    case 'no-reinforcing':
      return `that sector is already under attack${cite('reinforce')}`;
    case 'all-in-reserve':
      return 'the sector is defended and all its own RSUs are in reserve';
    case 'full':
      return `a sector holds only ${STACKING} DSUs of a side`;
    case 'day-battle':
      return 'a battle was fought there by day, and a sector has one battle a day';
    case 'friendly':
      return 'that sector is friendly';
  }
}

export function replaceReasonText(bar: ReplaceObstacle, mech: string, division: string): string {
  switch (bar.reason) {
    case 'not-mech':
      return `${mech} is not a Mech Corps`;
    case 'not-division':
      return `${division} is a Mech Corps, not a division`;
    case 'mech-gone':
      return `${mech} is no longer in play`;
    case 'division-gone':
      return `${division} is no longer in play`;
    case 'already':
      return `${mech} has already replaced a division`;
    case 'inactive':
      return `${mech} is not yet active`;
    case 'no-commander':
      return `${division} has no commander to promote`;
    case 'no-path':
      return 'no path of friendly sectors joins them';
    case 'too-far':
      return `the shortest friendly path is ${bar.distance} sectors, and the limit is ${MECH.reach}`;
  }
}

export const ATTACH_REASONS: Record<AttachReason, string> = {
  gone: 'it is no longer in play',
  mech: 'a Mech Corps takes no attachments but airstrikes',
  'other-corps': 'Corps troops serve only the DSUs of their own Corps',
  taken: 'an earlier order gave that to another DSU',
};

export const NO_REPLACEMENT_REASONS: Record<EventOf<Event, 'no-replacements'>['why'], string> = {
  isolated: 'its DSU is isolated',
  retreated: 'its DSU had to retreat',
  repulsed: `its DSU was thrown back${cite('repulse-is-retreat')}`,
  disordered: 'it is not in good order',
  denied: 'the umpire denied them for this battle',
};

export const RETREAT_CHOICES: Record<RetreatChoice, string> = {
  only: 'the nearest friendly sector with room',
  ordered: 'as its orders preferred',
  origin: 'where it came from',
  depot: 'the choice nearest to a depot',
  'campaign-order': 'the first of equal choices in campaign order',
};
