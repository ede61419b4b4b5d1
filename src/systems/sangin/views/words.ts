import { counted, listed, signed } from '../../../core/words';
import type { Check, Posture, Reason } from '../events';
import type { Ruling } from '../rules';
import type { Level, Side, Skill, Wound } from '../tables';
import type { Action, Ground, Setup } from '../types';
import type { Weapon } from '../weapons';

export const WOUND_NAMES: Record<Wound, string> = {
  unharmed: 'Unharmed',
  'lightly-wounded': 'Lightly Wounded',
  'heavily-wounded': 'Heavily Wounded',
  'combat-ineffective': 'Combat Ineffective',
  kia: 'KIA',
};

export const SKILL_NAMES: Record<Skill, string> = {
  spot: 'Spot',
  rifle: 'Rifle',
  cqb: 'CQB',
  'infantry-weapons': 'Infantry Weapons',
  'crew-served-weapons': 'Crew Served Weapons',
};

export const POSTURE_NAMES: Record<Posture, string> = {
  steady: '',
  'gone-to-ground': 'Gone To Ground',
  pinned: 'Pinned',
};

export function sideName(side: Side): string {
  return side.toUpperCase();
}

export function levelName(level: Level): string {
  return level[0].toUpperCase() + level.slice(1);
}

export function nameOf(setup: Setup, id: string): string {
  return setup.names.pieces.nameOf(id) ?? id;
}

export function weaponName(setup: Setup, id: string): string {
  return setup.weapons.get(id)?.name ?? setup.names.weapons.nameOf(id) ?? id;
}

/** Marks what a house ruling decided. */
export function cite(ruling: Ruling): string {
  return `[${ruling}]`;
}

export function rowName(tokens: number): string {
  if (tokens === 0) return 'Plate Hit';
  return tokens >= 5 ? '5+ tokens' : counted(tokens, 'token');
}

export function rangeText({ 'min-range': least = 0, 'max-range': most }: Weapon): string {
  if (most !== undefined) return `${least} to ${most}"`;
  return least > 0 ? `${least}" or more` : 'any range';
}

export function groundText({ cover, concealment, overhead }: Ground): string {
  const parts = [
    cover > 0 && `cover ${cover}`,
    concealment > 0 && `concealment ${concealment}`,
    overhead && 'overhead cover',
  ];
  return listed(parts.filter((part) => part !== false));
}

/** "Rifle 60, cover -20 = 40; shot-A-2 rolls 37". */
export function checkText({ name, skill, base, modifiers, chance, roll }: Check): string {
  const terms = modifiers.map(
    ({ label, amount, ruling }) => `, ${label} ${signed(amount)}${ruling ? ` ${cite(ruling)}` : ''}`,
  );
  return `${SKILL_NAMES[skill]} ${base}${terms.join('')}${terms.length > 0 ? ` = ${chance}` : ''}; ${name} rolls ${roll}`;
}

/** An order as a phrase that follows "cannot". */
export function orderText(setup: Setup, order: Action): string {
  const name = (id: string): string => nameOf(setup, id);
  const using = [
    'weapon' in order && order.weapon !== undefined && `the ${weaponName(setup, order.weapon)}`,
    'optic' in order && order.optic && `the ${order.optic.replaceAll('-', ' ')}`,
    'torch' in order && order.torch && 'a torch',
  ].filter((part) => typeof part === 'string');
  const kit = using.length > 0 ? ` with ${listed(using)}` : '';
  switch (order.kind) {
    case 'spot':
      return `spot ${name(order.target)}${kit}`;
    case 'shoot':
      return `${order.suppressive ? 'lay suppressive fire on' : 'shoot at'} ${name(order.target)}${kit}`;
    case 'cqb':
      return `attack ${name(order.target)} in CQB${kit}`;
    case 'reload':
      return ['reload', ...using].join(' ');
    case 'move':
      return `${order.run ? 'run' : 'move'} for ${order.ap} AP${order.casualty === undefined ? '' : ` with ${name(order.casualty)}`} (${order.to})`;
    case 'mount':
      return `mount ${name(order.vehicle)} as ${order.role}`;
    case 'drive':
      return `drive at speed ${order.speed}${order.to === undefined ? '' : ` (${order.to})`}`;
    case 'tempo':
      return 'spend Tempo';
    case 'blend-in':
      return 'blend in';
    default:
      return order.kind;
  }
}

const PLAIN_REASONS = {
  unarmed: 'no weapon is at hand',
  'no-tempo': 'the Tempo meter is at 0',
  aimed: 'the next shot is already aimed',
  calm: 'suppression is as low as it can go',
  down: `a figure that is down must get up first ${cite('get-up-ap')}`,
  laden: 'nobody runs with a casualty',
  'on-foot': 'only crew can dismount',
  'not-driver': "that needs a vehicle's driving seat",
  driven: 'a vehicle is driven once a round',
};

export function reasonText(setup: Setup, reason: Reason): string {
  const other = 'other' in reason ? nameOf(setup, reason.other) : '';
  const weapon = 'weapon' in reason ? `the ${weaponName(setup, reason.weapon)}` : '';
  const vehicle = 'vehicle' in reason ? nameOf(setup, reason.vehicle) : '';
  switch (reason.why) {
    case 'no-ap':
      return `it costs ${reason.cost} AP, with ${reason.left} left`;
    case 'no-sight':
      return `${other} is out of sight`;
    case 'not-spotted':
      return `no spot check on ${other} has passed in this activation ${cite('spot-to-shoot')}`;
    case 'not-enemy':
      return `${other} is a friend`;
    case 'not-casualty':
      return `${other} is neither Combat Ineffective nor KIA`;
    case 'seen':
      return `${other} has line of sight`;
    case 'aboard':
      return `${other} must dismount first`;
    case 'casualty':
      return `${other} is ${WOUND_NAMES[reason.wound]}${reason.wound === 'kia' ? '' : ` ${cite('fire-on-casualties')}`}`;
    case 'out-of-reach':
      return `${other} is ${reason.range}" away, beyond ${reason.reach}" ${cite('reach')}`;
    case 'out-of-range': {
      const row = setup.weapons.get(reason.weapon);
      return `the range is ${reason.range}", and ${weapon} fires at ${row && rangeText(row)}`;
    }
    case 'not-carried':
      return `${weapon} is not at hand`;
    case 'empty':
      return `${weapon} must be reloaded${setup.weapons.get(reason.weapon)?.reload ? '' : ` ${cite('magazine')}`}`;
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
    case 'posture':
      return reason.posture === 'pinned' ? 'the figure is Pinned' : 'the figure has Gone To Ground';
    case 'moving':
      return `${vehicle} is moving`;
    case 'enemy-vehicle':
      return `${vehicle} belongs to the enemy`;
    case 'no-seat':
      return `${vehicle} has no free seat for a ${reason.role}`;
    case 'umpire':
      return `the umpire rules "${reason.reason}"`;
    default:
      return PLAIN_REASONS[reason.why];
  }
}
