import type { EventOf } from '../../../core/events';
import type { Entry } from '../../../core/system';
import { counted, listed } from '../../../core/words';
import type { Event, ResultEvent } from '../events';
import { enemyOf, INITIATIVE_DIE, MECH, MORALE_DIE } from '../rules/values';
import type { Setup } from '../types';
import { ATTACH_REASONS, moveReasonText, NO_REPLACEMENT_REASONS, RETREAT_CHOICES, replaceReasonText } from './reasons';
import { cite, levelName, sectorName, sideName, strengthText } from './words';

function told(text: string, ...about: string[]): Entry {
  return { text, about };
}

function tellSkipped(setup: Setup, event: EventOf<Event, 'skipped'>): Entry {
  if (event.order === 'replace') {
    const { mech, division } = event;
    return told(`${mech} does not replace ${division}: ${replaceReasonText(event, mech, division)}.`, mech, division);
  }
  const { dsu } = event;
  if (event.order === 'attach') {
    const name = setup.names.attachments.nameOf(event.attachment);
    return told(`${dsu} does not get ${name}: ${ATTACH_REASONS[event.reason]}.`, dsu);
  }
  const deed = event.order === 'move' ? 'does not enter' : 'makes no night attack on';
  return told(`${dsu} ${deed} ${sectorName(setup, event.before)}: ${moveReasonText(event)}.`, dsu, event.before);
}

export function tell(setup: Setup, event: Event): Entry | undefined {
  const sector = (id: string): string => sectorName(setup, id);
  switch (event.type) {
    case 'phase':
      return undefined;
    case 'initiative': {
      const roll = `the d${INITIATIVE_DIE} shows ${event.roll}, and the Germans need ${setup.rules['german-initiative']}`;
      return told(`The ${sideName(event.first)}s move first: ${roll} or less${cite('german-initiative')}.`);
    }
    case 'activated': {
      const { dsu, enemy } = event;
      if (!enemy) return told(`Mech Corps ${dsu} becomes active: its Active Date has come.`, dsu);
      const where = sector(enemy.sector);
      const cause = `${enemy.dsu} ${enemy.moved ? `has moved up to it, into ${where}` : `stands next to it in ${where}${cite('standing-enemy')}`}`;
      return told(`Mech Corps ${dsu} becomes active: ${cause}.`, dsu);
    }
    case 'released':
      return told(`Mech Corps ${event.dsu} is released: its Mech Release Date has come.`, event.dsu);
    case 'moved': {
      const [from, ...rest] = event.through.map(sector);
      const via = rest.length > 1 ? ` through ${listed(rest.slice(0, -1))}` : '';
      const end = `${event.attacks ? 'to attack' : 'to'} ${rest.at(-1)}`;
      return told(`${event.dsu} moves from ${from}${via} ${end}.`, event.dsu, ...event.through);
    }
    case 'skipped':
      return { ...tellSkipped(setup, event), failed: true };
    case 'captured': {
      const text = `${event.dsu} takes undefended ${sector(event.sector)} for the ${sideName(event.side)}s.`;
      return told(text, event.dsu, event.sector);
    }
    case 'called-up': {
      const text = `${event.rsu} is called out of reserve to defend ${sector(event.sector)}${cite('call-up')}.`;
      return told(text, event.rsu, event.sector);
    }
    case 'contact':
    case 'battle': {
      const [ours, theirs] = [event.attackers, event.defenders].map((side) => side.map((force) => force.dsu));
      const battle = `${event.night ? 'Night' : 'Day'} battle in ${sector(event.sector)}`;
      const sides = `${sideName(event.attacker)} ${listed(ours)} against ${listed(theirs)}`;
      return told(`${battle}: ${sides}.`, event.sector, ...ours, ...theirs);
    }
    case 'result':
      return told(resultText(setup, event), event.sector);
    case 'fought': {
      const { rsu, lost, left } = event;
      const fate = left.infantry + left.armour === 0 ? ' and is destroyed' : '';
      return told(`${rsu} loses ${strengthText(lost)} in ${sector(event.sector)}${fate}.`, rsu, event.sector);
    }
    case 'destroyed':
      return told(`${event.dsu} is destroyed in ${sector(event.sector)}: it has no RSU left.`, event.dsu, event.sector);
    case 'retreated':
      return told(retreatText(setup, event), event.dsu, ...event.through);
    case 'morale': {
      const roll = `the d${MORALE_DIE} shows ${event.roll}, and it needs ${setup.rules.morale} or less`;
      const effect = `${event.passed ? 'keeps' : 'loses'} good order as the retreat passes`;
      return told(`${event.rsu} ${effect}: ${roll}${cite('morale')}.`, event.rsu, event.sector);
    }
    case 'supply':
      if (event.supply.source !== 'isolated') return undefined;
      return told(`${event.dsu} is isolated: no sector next to it is friendly.`, event.dsu);
    case 'replacements':
      return told(replacementsText(event), event.rsu);
    case 'no-replacements':
      return told(`${event.rsu} gets no ${event.arm} replacements: ${NO_REPLACEMENT_REASONS[event.why]}.`, event.rsu);
    case 'rested':
      return told(`${event.rsu} rests from ${event.from} to ${event.to} FP${cite('rest-fp')}.`, event.rsu);
    case 'rallied':
      return told(`${event.rsu} regains good order in reserve${cite('rally')}.`, event.rsu);
    case 'division-replaced': {
      const { mech, division, commander, distance, at } = event;
      const gap = distance > 0 ? `${counted(distance, 'sector')} away` : 'in the same sector';
      const deed = `Mech Corps ${mech} replaces ${division} (${gap}), which leaves play`;
      const effect = `${commander} takes command in ${sector(at)}${distance > 0 ? cite('mech-takes-place') : ''}`;
      return told(`${deed}. ${effect}; the Corps is released, and each RSU gains ${MECH.fp} FP.`, mech, division);
    }
    case 'ended':
      return told(endingText(event));
  }
}

function resultText(setup: Setup, { sector, attacker, points, level, outcome }: ResultEvent): string {
  const place = sectorName(setup, sector);
  const [ours, theirs] = [attacker, enemyOf(attacker)].map(sideName);
  const fate = {
    taken: `The ${ours}s take ${place}`,
    held: `The ${theirs}s hold ${place}`,
    'no-survivors': `The ${theirs}s hold ${place}, as no attacker is left to take it`,
  };
  return `${fate[outcome]}: ${counted(points, 'point')}, a ${levelName(level, setup.rules)} for the attacker.`;
}

function retreatText(setup: Setup, { dsu, through, eliminated, choice }: EventOf<Event, 'retreated'>): string {
  const [from, ...rest] = through.map((id) => sectorName(setup, id));
  if (rest.length === 0) return `${dsu} is eliminated in ${from}: it has no friendly sector to retreat to.`;
  if (eliminated) return `${dsu} retreats from ${from} through ${listed(rest)} and is eliminated: all are full.`;
  const via = rest.length > 1 ? ` through full ${listed(rest.slice(0, -1))}` : '';
  return `${dsu} retreats from ${from}${via} to ${rest.at(-1)}, ${RETREAT_CHOICES[choice]}.`;
}

function replacementsText({ rsu, arm, short, percent, supply, gained }: EventOf<Event, 'replacements'>): string {
  const scaled = supply < 100 ? `, at ${supply}% supply` : '';
  const rounded = gained * 10_000 !== short * percent * supply;
  const rulings = [...(scaled ? (['supply-scales'] as const) : []), ...(rounded ? (['rounding'] as const) : [])];
  const cited = rulings.length > 0 ? cite(...rulings) : '';
  return `${rsu} regains ${gained} ${arm}: ${percent}% of the ${short} it lacks${scaled}${cited}.`;
}

function endingText({ winner, worth }: EventOf<Event, 'ended'>): string {
  const verdict = winner === 'draw' ? 'The campaign is drawn' : `The ${sideName(winner)}s win the campaign`;
  if (worth) return `${verdict}: on the last day German sectors are worth ${worth.german}, Soviet ${worth.soviet}.`;
  return `${verdict}: ${winner === 'draw' ? 'both sides' : `the ${sideName(enemyOf(winner))}s`} surrender.`;
}
