import { reasonIn } from '../../../core/events';
import { counted } from '../../../core/words';
import type { AttachReason, EventOf, MoveObstacle, ReplaceObstacle, RetreatChoice } from '../events';
import { MECH, STACKING } from '../rules/values';
import type { Setup } from '../types';
import { cite, dateOf, sectorName } from './words';

const GONE = 'it is no longer in play';

const moveReason = reasonIn<MoveObstacle>({
  gone: GONE,
  inactive: ({ until }) => `this Mech Corps is not active until ${dateOf(until)}, or until an enemy moves next to it`,
  unreleased: ({ until }) => `a Mech Corps may not enter an enemy sector before its release on ${dateOf(until)}`,
  'mech-speed': ({ until }) =>
    `a Mech Corps moves ${counted(MECH.speed, 'sector')} a day before its release on ${dateOf(until)}`,
  speed: ({ speed, own }) => `it moves at most ${counted(speed, 'sector')} a day${cite(!own && 'speed')}`,
  attacked: `the enemy moved first and attacked it${cite('german-initiative')}`,
  fought: 'it has already fought by day',
  'not-adjacent': 'that sector is not next to the one it had reached',
  'entered-enemy': 'entering an enemy sector ended its movement for the day',
  'joined-defence': `it met an attack on the way and joined the defence${cite('reinforce')}`,
  'no-reinforcing': `that sector is already under attack${cite('reinforce')}`,
  'all-in-reserve': 'the sector is defended and all its own RSUs are in reserve',
  full: `a sector holds only ${STACKING} DSUs of a side`,
  'day-battle': 'a battle was fought there by day, and a sector has one battle a day',
  friendly: 'that sector is friendly',
});

const replaceReason = reasonIn<ReplaceObstacle & { mech: string; division: string }>({
  'not-mech': ({ mech }) => `${mech} is not a Mech Corps`,
  'not-division': ({ division }) => `${division} is a Mech Corps, not a division`,
  'mech-gone': ({ mech }) => `${mech} is no longer in play`,
  'division-gone': ({ division }) => `${division} is no longer in play`,
  already: ({ mech }) => `${mech} has already replaced a division`,
  inactive: ({ mech }) => `${mech} is not yet active`,
  'no-commander': ({ division }) => `${division} has no commander to promote`,
  'no-path': 'no path of friendly sectors joins them',
  'too-far': ({ distance }) => `the shortest friendly path is ${distance} sectors, and the limit is ${MECH.reach}`,
});

const attachReason = reasonIn<{ reason: AttachReason }>({
  gone: GONE,
  mech: 'a Mech Corps takes no attachments but airstrikes',
  'other-corps': 'Corps troops serve only the DSUs of their own Corps',
  taken: 'an earlier order gave that to another DSU',
});

export function tellSkipped(setup: Setup, event: EventOf<'skipped'>): string {
  if (event.order === 'replace') return `${event.mech} does not replace ${event.division}: ${replaceReason(event)}.`;
  if (event.order === 'attach')
    return `${event.dsu} does not get ${setup.names.attachments.nameOf(event.attachment)}: ${attachReason(event)}.`;
  const deed = event.order === 'move' ? 'does not enter' : 'makes no night attack on';
  return `${event.dsu} ${deed} ${sectorName(setup, event.before)}: ${moveReason(event)}.`;
}

export const NO_REPLACEMENT_REASONS: Record<EventOf<'no-replacements'>['why'], string> = {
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
