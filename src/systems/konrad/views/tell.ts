import { counted, listed } from '../../../core/words';
import type { Event, EventOf, ResultEvent } from '../events';
import { enemyOf, INITIATIVE_DIE, MECH, MORALE_DIE } from '../rules/values';
import type { Setup } from '../types';
import { NO_REPLACEMENT_REASONS, RETREAT_CHOICES, tellSkipped } from './reasons';
import { cite, levelName, sectorName, sideName, strengthText } from './words';

export function sentences(setup: Setup, events: readonly Event[]): string[] {
  return events.flatMap((event) => tell(setup, event) ?? []);
}

export function tell(setup: Setup, event: Event): string | undefined {
  const where = 'sector' in event ? sectorName(setup, event.sector) : '';
  switch (event.type) {
    case 'phase':
      return undefined;
    case 'initiative': {
      const roll = `the d${INITIATIVE_DIE} shows ${event.roll}, and the Germans need ${setup.rules['german-initiative']}`;
      return `The ${sideName(event.first)}s move first: ${roll} or less${cite('german-initiative')}.`;
    }
    case 'activated':
      return `Mech Corps ${event.dsu} becomes active: ${activationCause(setup, event)}.`;
    case 'released':
      return `Mech Corps ${event.dsu} is released: its Mech Release Date has come.`;
    case 'moved': {
      const [from, ...rest] = event.through.map((id) => sectorName(setup, id));
      const via = rest.length > 1 ? ` through ${listed(rest.slice(0, -1))}` : '';
      return `${event.dsu} moves from ${from}${via} ${event.attacks ? 'to attack' : 'to'} ${rest.at(-1)}.`;
    }
    case 'skipped':
      return tellSkipped(setup, event);
    case 'captured':
      return `${event.dsu} takes undefended ${where} for the ${sideName(event.side)}s.`;
    case 'called-up':
      return `${event.rsu} is called out of reserve to defend ${where}${cite('call-up')}.`;
    case 'contact':
    case 'battle': {
      const [ours, theirs] = [event.attackers, event.defenders].map((side) =>
        listed(side.map(({ dsu, commander }) => (commander ? `${dsu} (${commander})` : dsu))),
      );
      return `${event.night ? 'Night' : 'Day'} battle in ${where}: ${sideName(event.attacker)} ${ours} against ${theirs}.`;
    }
    case 'result':
      return resultText(setup, event);
    case 'fought': {
      if (!event.isEntered) return `${event.rsu} fights in ${where}.`;
      const fate = event.left.infantry + event.left.armour === 0 ? ' and is destroyed' : '';
      return `${event.rsu} loses ${strengthText(event.lost)} in ${where}${fate}.`;
    }
    case 'destroyed':
      return `${event.dsu} is destroyed in ${where}: it has no RSU left.`;
    case 'retreated':
      return retreatText(setup, event);
    case 'morale': {
      const roll = `the d${MORALE_DIE} shows ${event.roll}, and it needs ${setup.rules.morale} or less`;
      return `${event.rsu} ${event.passed ? 'keeps' : 'loses'} good order as the retreat passes: ${roll}${cite('morale')}.`;
    }
    case 'supply':
      return event.supply.source === 'isolated'
        ? `${event.dsu} is isolated: no sector next to it is friendly.`
        : undefined;
    case 'replacements':
      return replacementsText(event);
    case 'no-replacements':
      return `${event.rsu} gets no ${event.arm} replacements: ${NO_REPLACEMENT_REASONS[event.why]}.`;
    case 'rested':
      return `${event.rsu} rests from ${event.from} to ${event.to} FP${cite('rest-fp')}.`;
    case 'rallied':
      return `${event.rsu} regains good order in reserve${cite('rally')}.`;
    case 'division-replaced': {
      const { mech, division, commander, distance, at } = event;
      const gap = distance > 0 ? `${counted(distance, 'sector')} away` : 'in the same sector';
      const deed = `Mech Corps ${mech} replaces ${division} (${gap}), which leaves play`;
      const effect = `${commander} takes command in ${sectorName(setup, at)}${cite(distance > 0 && 'mech-takes-place')}`;
      return `${deed}. ${effect}; the Corps is released, and each RSU gains ${MECH.fp} FP.`;
    }
    case 'ended':
      return endingText(event);
  }
}

function activationCause(setup: Setup, { enemy }: EventOf<'activated'>): string {
  if (!enemy) return 'its Active Date has come';
  const where = sectorName(setup, enemy.sector);
  return `${enemy.dsu} ${enemy.moved ? `has moved up to it, into ${where}` : `stands next to it in ${where}${cite('standing-enemy')}`}`;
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

function retreatText(setup: Setup, { dsu, through, eliminated, choice }: EventOf<'retreated'>): string {
  const [from, ...rest] = through.map((id) => sectorName(setup, id));
  if (rest.length === 0) return `${dsu} is eliminated in ${from}: it has no friendly sector to retreat to.`;
  if (eliminated) return `${dsu} retreats from ${from} through ${listed(rest)} and is eliminated: all are full.`;
  const via = rest.length > 1 ? ` through full ${listed(rest.slice(0, -1))}` : '';
  return `${dsu} retreats from ${from}${via} to ${rest.at(-1)}, ${RETREAT_CHOICES[choice]}.`;
}

function replacementsText({ rsu, arm, short, percent, supply, gained }: EventOf<'replacements'>): string {
  const scaled = supply < 100 ? `, at ${supply}% supply` : '';
  const rounded = gained * 10_000 !== short * percent * supply;
  const cited = cite(supply < 100 && 'supply-scales', rounded && 'rounding');
  return `${rsu} regains ${gained} ${arm}: ${percent}% of the ${short} it lacks${scaled}${cited}.`;
}

function endingText({ winner, worth }: EventOf<'ended'>): string {
  const verdict = winner === 'draw' ? 'The campaign is drawn' : `The ${sideName(winner)}s win the campaign`;
  if (worth) return `${verdict}: on the last day German sectors are worth ${worth.german}, Soviet ${worth.soviet}.`;
  return `${verdict}: ${winner === 'draw' ? 'both sides' : `the ${sideName(enemyOf(winner))}s`} surrender.`;
}
