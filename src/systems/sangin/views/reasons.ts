import type { Obstacle } from '../events';
import { nameOf } from '../rules/figures';
import type { Setup } from '../types';
import { cite, levelName, rangeText, WOUND_NAMES, weaponName } from './words';

const PLAIN_REASONS = {
  unarmed: 'no weapon is at hand',
  'no-tempo': 'the Tempo meter is at 0',
  aimed: 'the next shot is already aimed',
  calm: 'suppression is as low as it can go',
  down: `a figure that is down must get up first${cite('get-up-ap')}`,
  laden: 'nobody runs with a casualty',
  'on-foot': 'only crew can dismount',
  'not-driver': "that needs a vehicle's driving seat",
  'place-unseen': 'the place is out of sight',
  held: 'HOLD has ended the activation',
  driven: 'a vehicle is driven once a round',
};

export function reasonText(setup: Setup, reason: Obstacle): string {
  const other = 'other' in reason ? nameOf(setup, reason.other) : '';
  const weapon = 'weapon' in reason ? `the ${weaponName(setup, reason.weapon)}` : '';
  const vehicle = 'vehicle' in reason ? nameOf(setup, reason.vehicle) : '';
  switch (reason.reason) {
    case 'no-ap':
      return `it costs ${reason.cost} AP, with ${reason.left} left`;
    case 'no-sight':
      return `${other} is out of sight`;
    case 'not-spotted':
      return `no spot check on ${other} has passed in this activation${cite('spot-to-shoot')}`;
    case 'not-enemy':
      return `${other} is a friend`;
    case 'not-casualty':
      return `${other} is neither Combat Ineffective nor KIA`;
    case 'seen':
      return `${other} has line of sight`;
    case 'aboard':
      return `${other} must dismount first`;
    case 'casualty':
      return `${other} is ${WOUND_NAMES[reason.wound]}${reason.wound === 'kia' ? '' : cite('fire-on-casualties')}`;
    case 'out-of-reach':
      return `${other} is ${reason.range}" away, beyond ${reason.reach}"${cite('reach')}`;
    case 'out-of-range': {
      const row = setup.weapons.get(reason.weapon);
      return `the range is ${reason.range}", and ${weapon} fires at ${row && rangeText(row)}`;
    }
    case 'not-carried':
      return `${weapon} is not at hand`;
    case 'empty':
      return `${weapon} must be reloaded${setup.weapons.get(reason.weapon)?.reload ? '' : cite('magazine')}`;
    case 'used-up':
      return `${weapon} is Single Shot, and none is left`;
    case 'loaded':
      return `${weapon} is fully loaded`;
    case 'single-shot':
      return `${weapon} is Single Shot`;
    case 'no-role':
      return `${weapon} has no suppressive role`;
    case 'not-for-cqb':
      return `${weapon} is no weapon for CQB`;
    case 'known':
      return `the spotting meter is at ${levelName(reason.level)}, above Undetected`;
    case 'already':
      return `the spotting meter is already at ${levelName(reason.level)}`;
    case 'in-stance':
      return `the figure is already ${reason.stance}`;
    case 'posture':
      return reason.posture === 'pinned' ? 'the figure is Pinned' : 'the figure has Gone To Ground';
    case 'moving':
      return `${vehicle} is moving`;
    case 'enemy-vehicle':
      return `${vehicle} belongs to the enemy`;
    case 'no-seat':
      return `${vehicle} has no free seat for a ${reason.role}`;
    case 'umpire':
      return `the umpire rules "${reason.note}"`;
    default:
      return PLAIN_REASONS[reason.reason];
  }
}
