import { counted, listed } from '../../../core/words';
import type { Ending, Event, EventOf } from '../events';
import { actionText } from '../orders';
import { known, nameOf, postureAt } from '../rules/figures';
import { MOST_TEMPO, PINNED, SOMEWHERE, TEMPO_UP_TO } from '../rules/values';
import type { Setup } from '../types';
import { reasonText } from './reasons';
import {
  checkText,
  cite,
  groundText,
  levelName,
  POSTURE_NAMES,
  rowName,
  sideName,
  WOUND_NAMES,
  weaponName,
} from './words';

/** "12 to 55, Gone To Ground". `asked` is the rise before the meter's end or a wound's cap. */
function shiftText({ from, to }: { from: number; to: number }, asked = 0): string {
  const [before, after] = [postureAt(from), postureAt(to)];
  const posture = before === after ? '' : `, ${POSTURE_NAMES[after] || `no longer ${POSTURE_NAMES[before]}`}`;
  const held = to < from + asked && asked > 0 && to < PINNED ? `, the wound's cap${cite('wound-suppression')}` : '';
  return `${from} to ${to}${posture}${held}`;
}

function injuryText(
  setup: Setup,
  { figure, tokens, saves, left, roll, rolled, was, wound }: EventOf<'injury'>,
): string {
  const { name, armour } = known(setup.cards, figure);
  const dice = saves.map(
    (save) => `${save.roll}${save.lowArmourPen > 0 ? ` (against ${save.needs}, Low Armour Pen)` : ''}`,
  );
  const saved = armour
    ? `${armour.name} ${armour.value} rolls ${listed(dice)} and removes ${tokens - left}`
    : 'No armour';
  const worse = rolled === wound ? '' : ` Only the worse wound counts, so ${name} stays ${WOUND_NAMES[was]}.`;
  const test = `Injury test for ${name}, with ${counted(tokens, 'token')}.`;
  return `${test} ${saved}. The ${rowName(left)} row rolls ${roll}: ${WOUND_NAMES[rolled]}.${worse}`;
}

function levelText(setup: Setup, { figure, from, to, cause }: EventOf<'level'>): string {
  const why = {
    spot: cite((from === 'covert' || from === 'hidden') && 'revealed'),
    decay: ', having activated out of enemy sight',
    attack: ` by attacking${cite('attack-reveals')}`,
    move: ` by moving${cite('move-reveals')}`,
  };
  return `${nameOf(setup, figure)} goes from ${levelName(from)} to ${levelName(to)}${why[cause]}.`;
}

function pointsText(name: string, { ap, posture, suppression, holds }: EventOf<'action-points'>): string {
  const ruling = cite(posture === 'pinned' ? 'pinned-ap' : 'gone-to-ground-ap');
  const why = posture === 'steady' ? '' : `, ${POSTURE_NAMES[posture]} at suppression ${suppression}${ruling}`;
  return `${name} has ${ap} AP${why}${holds ? ', and no orders' : ''}.`;
}

function placedText(setup: Setup, { piece, ground, lines }: EventOf<'placed'>): string {
  const own = lines.filter((line) => line.from === piece).map((line) => `${nameOf(setup, line.to)} at ${line.range}"`);
  const others = lines
    .filter((line) => line.from !== piece)
    .map((line) => ` The line from ${nameOf(setup, line.from)} to ${nameOf(setup, line.to)} is ${line.range}".`);
  const shelter = ground ? ` has ${groundText(ground) || 'no cover'}, and` : '';
  return `By the umpire's measure, ${nameOf(setup, piece)}${shelter} sees ${listed(own) || 'nobody'}.${others.join('')}`;
}

export function endingText({ winner, reason }: Ending): string {
  const how = {
    'last-standing': [`the enemy has nobody left to activate`, 'neither force has anybody left to activate'],
    time: ['after the last round it has fewer figures out of action', 'after the last round the losses are equal'],
    surrender: ['the enemy has surrendered', 'both forces have given up'],
  }[reason];
  return winner === 'draw' ? `The fight is a draw: ${how[1]}.` : `${sideName(winner)} wins: ${how[0]}.`;
}

/** An event with all its arithmetic; nothing for one that only marks a place in the round. */
export function tell(setup: Setup, event: Event): string | undefined {
  const name = 'figure' in event ? nameOf(setup, event.figure) : '';
  const target = 'target' in event && event.target ? nameOf(setup, event.target) : '';
  const vehicle = 'vehicle' in event ? nameOf(setup, event.vehicle) : '';
  const cost = 'cost' in event ? `(${event.cost} AP)` : '';
  const range = 'range' in event && event.range !== undefined ? ` at ${event.range}"` : '';
  const check = (pass: string, fail: string): string =>
    'check' in event ? `${checkText(event.check)}: ${event.check.passed ? pass : fail}.` : '';
  switch (event.type) {
    case 'initiative':
    case 'activation':
    case 'end-of-round':
      return undefined;
    case 'out-of-action':
      return `${name} is ${WOUND_NAMES[event.wound]} and does not act${event.ordered ? ', so the orders lapse' : ''}.`;
    case 'action-points':
      return pointsText(name, event);
    case 'get-up':
      return `${name} gets up ${cost}${cite('get-up-ap')}.`;
    case 'skipped':
      return `${name} cannot ${actionText(setup, event.given)}: ${reasonText(setup, event)}.`;
    case 'unused': {
      const why = event.why === 'moving' ? 'it cannot be used while moving' : 'none is at hand';
      return `${name} goes without the ${event.what.replaceAll('-', ' ')}: ${why}.`;
    }
    case 'spot':
      return `${name} looks for ${target}${range} ${event.free ? '(first spot, free)' : cost}. ${check('spotted', 'not spotted')}`;
    case 'shot': {
      const readied = event.readied
        ? `, and the spot check's ${event.readied} AP count towards it${cite('slow-weapons')}`
        : '';
      return `${name} attacks ${target} with the ${weaponName(setup, event.weapon)}${range} ${cost}${readied}. ${check('a hit', 'a miss')}`;
    }
    case 'area-fire':
      return `${name} uses the ${weaponName(setup, event.weapon)} on "${event.place}"${range} ${cost}. ${check('on the mark', 'a miss')}`;
    case 'burst':
      return `The Burst takes in ${target}, ${event.distance === undefined ? 'in its kill zone' : `${event.distance}" from its target`}. ${check('a hit', 'a miss')}`;
    case 'stray': {
      const less = event.suppression > 0 ? `, less ${event.suppression}% for suppression = ${event.chance}` : '';
      const risk = `${known(setup.cards, event.figure).experience} shooter ${event.base}${cite('stray-shots')}${less}`;
      return `${target} is near the line of fire. Risk: ${risk}; rolls ${event.roll}: ${event.roll <= event.chance ? 'a stray hit' : 'not hit'}.`;
    }
    case 'scatter':
      return `It lands ${event.inches}" from ${target || 'its mark'}, towards ${event.clock} o'clock as ${name} faces${cite('scatter')}.`;
    case 'blast':
      return `${name} is ${event.distance}" from the blast, ${event.zone ? `in the ${event.zone.replace('-', ' ')}` : 'outside its zones'}.`;
    case 'cqb': {
      const arm =
        event.weapon === undefined ? `bare hands${cite('bare-hands')}` : `the ${weaponName(setup, event.weapon)}`;
      return `${name} attacks ${target} in CQB with ${arm} ${cost}. ${check('on target', 'a miss')}`;
    }
    case 'defence':
      return `${name} fights back${cite('cqb-defence')}. ${check('fended off', 'not fended off')}`;
    case 'hit': {
      const source = `firepower ${event.firepower}${cite(event.tokens !== event.firepower && 'tokens-per-die')}`;
      const total = event.total > event.tokens ? `, making ${event.total}` : '';
      return `${name} is knocked down and takes ${counted(event.tokens, 'injury token')} for ${source}${total}.`;
    }
    case 'suppressed': {
      const { faces, amount } = event;
      const perPip = setup.rules['suppression-per-pip'];
      const rolled = `${faces.length}d10 rolls ${faces.join(' + ')}${perPip === 1 ? '' : `, times ${perPip}${cite('suppression-per-pip')}`}`;
      return `Suppression on ${name}${cite(event.missed && 'misses-suppress')}: ${rolled} = ${amount}; ${event.casualty ? 'a casualty takes none' : shiftText(event, amount)}.`;
    }
    case 'witness': {
      const sight = `${nameOf(setup, event.casualty)} ${setup.rules['witness-when'] === 'hit' ? 'hit' : 'wounded'}`;
      return `${name} sees ${sight}${cite('witnesses')} and takes that attack's ${event.amount} suppression: ${shiftText(event, event.amount)}.`;
    }
    case 'recovery':
      return `${name} sheds suppression${cite('recovery')}: ${shiftText(event)}.`;
    case 'wound-suppression':
      return `The wound moves the suppression of ${name}${cite('wound-suppression')}: ${shiftText(event)}.`;
    case 'injury':
      return injuryText(setup, event);
    case 'level':
      return levelText(setup, event);
    case 'tempo': {
      const gain =
        event.to > event.from
          ? `gives ${name} Tempo: ${event.from} to ${event.to}`
          : `gives nothing, as Tempo is at ${MOST_TEMPO}`;
      return `A pass on 01-0${TEMPO_UP_TO} ${gain}.`;
    }
    case 'spend-tempo':
      return `${name} spends 1 Tempo for ${event.ap} AP${cite('tempo-ap')}, and has ${event.tempo} left.`;
    case 'aim':
      return `${name} aims ${cost}.`;
    case 'hold':
      return `${name} does nothing more.`;
    case 'stance':
      return `${name} is now ${event.stance} ${cost}${cite('stances')}.`;
    case 'forgotten':
      return `To keep the state file readable, coin forgets what it knew of ${counted(event.pairs, 'pair')} of figures, the farthest apart. It asks again for any that a check needs.`;
    case 'recover':
      return `${name} takes a breath ${cost}.`;
    case 'hide':
      return `${name} becomes Hidden ${cost}${cite('hide-ap')}.`;
    case 'blend-in':
      return `${name} becomes Covert ${cost}${cite('blend-in-ap')}.`;
    case 'reload':
      return `${name} reloads the ${weaponName(setup, event.weapon)} ${cost}.`;
    case 'move': {
      const load =
        event.casualty === undefined
          ? ''
          : `, ${event.body ? 'carrying the body of' : 'helping'} ${nameOf(setup, event.casualty)}`;
      return `${name} ${event.run ? 'runs' : 'moves'} ${cost}${load}${event.to === SOMEWHERE ? '' : `: ${event.to}`}.`;
    }
    case 'mount':
      return `${name} takes a ${event.role}'s seat in ${vehicle} ${cost}.`;
    case 'dismount':
      return `${name} gets out and stands beside ${vehicle} ${cost}.`;
    case 'drive': {
      const short = event.speed === event.wanted ? '' : `, the nearest it can get to ${event.wanted}`;
      return `${name} drives ${vehicle} ${cost}${event.to === undefined ? '' : `: ${event.to}`}. Its speed goes from ${event.from} to ${event.speed}${short}.`;
    }
    case 'roll-on': {
      const stopped = event.stopped === undefined ? '' : `; the umpire rules "${event.stopped}"`;
      return `Nobody drove ${vehicle}, which slows from ${event.from} to ${event.speed}${stopped}.`;
    }
    case 'placed':
      return placedText(setup, event);
    case 'surrender':
      return `${sideName(event.side)} surrenders.`;
    case 'result':
      return `${endingText(event.result)} Out of action: BLUE ${event.losses.blue}, RED ${event.losses.red}.`;
  }
}
