import { sum } from '../../../core/collections';
import { counted, listed } from '../../../core/words';
import type { Event, EventOf, Missing } from '../events';
import type { Setup } from '../types';
import { tellAftermath } from './tell-aftermath';
import {
  agree,
  battleTitle,
  cite,
  controlText,
  endingText,
  groupCount,
  groupText,
  ifCount,
  ifsText,
  inSpace,
  LEAPS,
  penaltyText,
  spaceName,
  vehiclesText,
} from './words';

const MISSING: Record<Missing, string> = {
  mus: 'no MU that would fight it is there',
  ifs: 'no IF is there',
  'active-ifs': 'every IF there is UNDERGROUND, and ORANGE commits none',
  'underground-ifs': 'no IF there is still UNDERGROUND',
  convoy: 'no Convoy is there',
};

function tellMove(setup: Setup, event: EventOf<'moved'>): string {
  const [from, ...route] = event.through.map((space) => spaceName(setup, space));
  const to = route.pop();
  const { units, ifs, convoy } = event;
  const who = ifs ? groupText(ifs) : units ? listed(units) : `Convoy ${convoy}`;
  const count = ifs ? groupCount(ifs) : (units?.length ?? 1);
  const verb = agree(count, ...(LEAPS[event.by] ?? ['move']));
  const move = `${who} ${verb} from ${from} to ${to}${route.length > 0 ? ` via ${listed(route)}` : ''}`;
  if (event.shortOf)
    return `${move}, where IFs stop the MARCH short of ${spaceName(setup, event.shortOf)}${cite('G9')}.`;
  if (event.asked) return `${move}; the order asked for ${event.asked}, more than were there to move${cite('A6')}.`;
  if (event.by !== 'redeployment') return `${move}.`;
  return event.chosen ? `${move}, as ordered.` : `${move}, by default${cite(event.side === 'red' ? 'J12' : 'J14')}.`;
}

function tellRecruits(setup: Setup, { space, ifs, bases, allowed, poolLeft }: EventOf<'recruited'>): string {
  const count = ifCount(ifs);
  const basis =
    bases === 0 ? 'one, as it has no Base' : `${allowed}: population ${allowed - bases} + ${counted(bases, 'Base')}`;
  const short = poolLeft === 0 ? `, but the pool has no more${cite('I7')}` : ', but the order asks for fewer';
  return `${spaceName(setup, space)} recruits ${ifsText(ifs)}. It may raise ${basis}${count < allowed ? short : bases > 0 ? cite('I3') : ''}.`;
}

const BASE_LOSSES: Record<EventOf<'bases-lost'>['by'], string> = {
  airstrike: `to the AIRSTRIKE, with no IF to protect it${cite('H11')}`,
  overrun: `to the MUs there, with no IF left on guard${cite('I20')}`,
  battle: `to the losses left over once every IF was dead${cite('I21')}`,
};

const SUPPORT_CAUSES: Record<EventOf<'support'>['by'], string> = {
  suppress: '',
  liberate: '',
  airstrike: ' because of the bombing',
  battle: ` because of this turn's AIRSTRIKE${cite('H9')}`,
};

function tellConvoy({ convoy, fate, wasDepleted }: EventOf<'convoy'>, there: string): string {
  const fates: Record<typeof fate, string> = {
    built: 'is built',
    unharmed: 'is unharmed',
    depleted: wasDepleted ? `was depleted already, and so is destroyed${cite('F2')}` : 'is depleted',
    destroyed: 'is destroyed',
    'used-up': 'was depleted already, and is used up',
    captured: `is captured: ORANGE controls the province and no MU is there${cite('F4')}`,
    removed: 'was depleted, and is removed',
  };
  return `Convoy ${convoy} ${there} ${fates[fate]}.`;
}

/** An event that is left out here or in `tellAftermath` does not compile. */
export function tell(setup: Setup, event: Exclude<Event, { type: 'skipped' }>): string | undefined {
  const { income } = setup.rules;
  const there = 'space' in event && event.space ? inSpace(setup, event.space) : '';
  const name = 'space' in event && event.space ? spaceName(setup, event.space) : '';
  switch (event.type) {
    case 'moved':
      return tellMove(setup, event);
    case 'searched': {
      const reach = Math.floor(event.sp / event.per);
      const rounding = event.sp % event.per > 0 && reach === ifCount(event.found) ? `, rounded down${cite('H1')}` : '';
      const found =
        reach === 0 ? 'nothing is found' : `${ifsText(event.found)} ${agree(ifCount(event.found), 'become')} ACTIVE`;
      return `${event.sp} SP ${there} can find ${counted(reach, 'IF')}, at 1 for every ${event.per} SP${rounding}: ${found}.`;
    }
    case 'airstrike':
      return `The AIRSTRIKE ${there} rolls ${event.roll}${event.given ? ' (given by the umpire)' : ''} and kills ${ifsText(event.killed, 'ACTIVE')}${event.roll > ifCount(event.killed) ? ', all that there were' : ''}.`;
    case 'strike-held':
      return `The AIRSTRIKE kills nothing now: its aircraft are held for the battle ${there}${cite('H9')}.`;
    case 'strike-released':
      return `AIRSTRIKE ${event.order}, held for a battle ${there} that was not fought by hand, is made now${event.hidden ? ', and finds every IF UNDERGROUND' : ''}${cite('H9')}.`;
    case 'logistics': {
      const cut = event.sabotaged.map((space) => spaceName(setup, space));
      const sabotaged = cut.length > 0 ? ` ${listed(cut)} ${agree(cut.length, 'are', 'is')} sabotaged.` : '';
      return `${counted(event.convoys, 'Convoy')} × ${income['per-convoy']} RP, and ${event.economy} economic ${agree(event.economy, 'points', 'point')} of LoC × ${income['per-economy']} RP.${sabotaged}`;
    }
    case 'replenished':
      return `${listed(event.units.map(({ id, from, to }) => `${id} goes from ${from} to ${to} SP`))}.`;
    case 'recruited':
      return tellRecruits(setup, event);
    case 'base-built':
      return `${name} swaps ${ifsText(event.ifs)} for a Base, and now has ${event.bases}.`;
    case 'reinforced':
      return `${ifsText(event.from)} ${there} ${agree(ifCount(event.from), 'become')} ${ifsText(event.to)}${event.limited ? ', as many as the house rule reinforce-limit allows' : ''}.`;
    case 'taxed':
      return `${name} pays ${event.rp} RP, for population ${event.population}${event.bases > 0 ? ` and ${counted(event.bases, 'Base')}` : ''}; ${ifsText(event.exposed)} becomes ACTIVE.`;
    case 'declared':
      return `${event.unit ? `The free ${battleTitle(setup, event)}, by ${event.unit} alone,` : `The ${battleTitle(setup, event)}`} is fought after the last phase.`;
    case 'exposed': {
      const who = `${ifsText(event.ifs)} ${agree(ifCount(event.ifs), 'become')} ACTIVE`;
      if (event.by === 'battle') return `${who} for having fought.`;
      return `${who} on the way: ${counted(event.movers, 'IF')} marching and ${counted(event.mus, 'MU')} ${there} make more than ${setup.rules['hidden-march']}${cite('I14')}.`;
    }
    case 'sheltered':
      return `In the sanctuary they go UNDERGROUND and unreinforced, as ${ifsText(event.ifs)}${cite('I16')}.`;
    case 'support':
      return `${name} is now ${event.oppose ? 'OPPOSE' : 'SUPPRESSED'}${SUPPORT_CAUSES[event.by]}.`;
    case 'bases-lost':
      return `${name} loses ${counted(event.count, 'Base')} ${BASE_LOSSES[event.by]}.`;
    case 'convoy':
      return tellConvoy(event, there);
    case 'losses': {
      const sp = sum(event.units.map(({ lost }) => lost));
      const mus = event.units.map(
        ({ id, lost, left, vehicles }) =>
          `${id} ${lost} (${left === 0 ? 'destroyed' : `${left} left${vehicles ? `, in ${vehiclesText(vehicles)}` : ''}`})`,
      );
      return `ORANGE loses ${ifsText(event.ifs)}. RED loses ${sp === 0 ? 'nothing' : `${sp} SP: ${listed(mus)}`}.`;
    }
    case 'control':
      return `${name} is now ${controlText(event.to)}: RED ${event.redSp} SP, ORANGE ${event.orangeSp}.`;
    case 'late':
      return `Battle ${event.battle} was not played in time, so it is simulated.`;
    case 'no-battle':
      return `The umpire marked ${event.battle} to be fought by hand, but no such battle takes place.`;
    case 'phases-provisional':
      return `The phases are provisional: AIRSTRIKE ${listed(event.strikes)} is made in its phase after all if the battle in its space is simulated${cite('H9')}.`;
    case 'penalty':
      return penaltyText(event.side, event.text);
    case 'lapsed':
      return `The ${battleTitle(setup, event)} lapses, with no losses and no refund: ${MISSING[event.missing]}${cite('D6')}.`;
    case 'ended':
      return endingText(event);
    case 'step':
    case 'order':
    case 'passed':
    case 'battle':
    case 'scenario':
    case 'seen':
    case 'awaited':
    case 'paused':
      return undefined;
    default:
      return tellAftermath(setup, event);
  }
}
