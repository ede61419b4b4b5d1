import { reasonIn } from '../../../core/events';
import { idsUnder } from '../../../core/views';
import type { Obstacle } from '../events';
import { known, nameOf } from '../rules/figures';
import type { Setup } from '../types';
import { cite, levelName, rangeText, WOUND_NAMES, weaponName } from './words';

/** A reason with the names, in place of the ids, of what it is about. */
type Particulars = Obstacle & { who: string; arm: string };

const reasonFor = reasonIn<Particulars, Setup>({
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
  'no-ap': ({ cost, left }) => `it costs ${cost} AP, with ${left} left`,
  'no-sight': ({ who }) => `${who} is out of sight`,
  'not-spotted': ({ who }) => `no spot check on ${who} has passed in this activation${cite('spot-to-shoot')}`,
  'not-enemy': ({ who }) => `${who} is a friend`,
  'not-casualty': ({ who }) => `${who} is neither Combat Ineffective nor KIA`,
  seen: ({ who }) => `${who} has line of sight`,
  aboard: ({ who }) => `${who} must dismount first`,
  casualty: ({ who, wound }) => `${who} is ${WOUND_NAMES[wound]}${cite(wound !== 'kia' && 'fire-on-casualties')}`,
  'out-of-reach': ({ who, range, reach }) => `${who} is ${range}" away, beyond ${reach}"${cite('reach')}`,
  'out-of-range': ({ arm, weapon, range }, { weapons }) =>
    `the range is ${range}", and ${arm} fires at ${rangeText(known(weapons, weapon))}`,
  'not-carried': ({ arm }) => `${arm} is not at hand`,
  empty: ({ arm, weapon }, { weapons }) => `${arm} must be reloaded${cite(!weapons.get(weapon)?.reload && 'magazine')}`,
  'used-up': ({ arm }) => `${arm} is Single Shot, and none is left`,
  loaded: ({ arm }) => `${arm} is fully loaded`,
  'single-shot': ({ arm }) => `${arm} is Single Shot`,
  'no-role': ({ arm }) => `${arm} has no suppressive role`,
  'not-for-cqb': ({ arm }) => `${arm} is no weapon for CQB`,
  known: ({ level }) => `the spotting meter is at ${levelName(level)}, above Undetected`,
  already: ({ level }) => `the spotting meter is already at ${levelName(level)}`,
  'in-stance': ({ stance }) => `the figure is already ${stance}`,
  posture: ({ posture }) => (posture === 'pinned' ? 'the figure is Pinned' : 'the figure has Gone To Ground'),
  moving: ({ who }) => `${who} is moving`,
  'enemy-vehicle': ({ who }) => `${who} belongs to the enemy`,
  'no-seat': ({ who, role }) => `${who} has no free seat for a ${role}`,
  umpire: ({ note }) => `the umpire rules "${note}"`,
});

export function reasonText(setup: Setup, obstacle: Obstacle): string {
  const [piece = ''] = idsUnder(['other', 'vehicle'], obstacle);
  const arm = 'weapon' in obstacle ? `the ${weaponName(setup, obstacle.weapon)}` : '';
  return reasonFor({ ...obstacle, who: nameOf(setup, piece), arm }, setup);
}
