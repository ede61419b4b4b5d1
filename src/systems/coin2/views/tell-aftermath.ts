import { counted, listed } from '../../../core/words';
import type { EventOf } from '../events';
import { sideName } from '../rules/values';
import type { Setup } from '../types';
import { agree, cite, inSpace, spaceName } from './words';

/** What moved the meter, as the ledger lists it. */
export function meterCause({ rules }: Setup, { cause, count = 0 }: EventOf<'meter'>): string {
  const causes: Record<typeof cause, string> = {
    opposition: `OPPOSE population of ${count}, at 1 for every full ${rules.meter['population-per-point']}`,
    losses: `RED's losses reach ${count} SP in all, at 1 for every full ${rules.meter['sp-per-point']}`,
    replenish: 'REPLENISH',
    season: 'The passing of a season',
    mission: 'ORANGE accomplished its mission and RED did not',
    roe: `${counted(count, 'rule')} of engagement broken, at 1 each`,
    civilians: `${counted(count, 'civilian')} killed, at 1 for every full ${rules['by-hand']['civilians-per-point']}`,
    'civilian-vehicles': `${counted(count, 'civilian vehicle')} destroyed, at 1 each`,
  };
  return causes[cause];
}

/** Why RP changed, other than by an order. */
export function rpCause({ rules }: Setup, { cause, side, count = 0 }: EventOf<'rp'>): string | undefined {
  const causes: Partial<Record<typeof cause, string>> = {
    refund: 'the refund of a FOILED operation',
    ambush: 'supplies taken in the AMBUSH',
    capture: 'the captured Convoy',
    activate: `${counted(count, 'MU')} at ${rules.costs.activate} RP each`,
    aid: `${side === 'red' ? 'Soviet' : 'foreign'} aid, with the meter at ${count}`,
    bases: counted(count, 'Base'),
    oppose: counted(count, 'OPPOSE marker'),
  };
  return causes[cause];
}

function tellRp(setup: Setup, event: EventOf<'rp'>): string | undefined {
  const cause = rpCause(setup, event);
  const { side, amount, lost, total } = event;
  const change = amount < 0 ? `pays ${-amount}` : `gains ${amount}`;
  return (
    cause &&
    `${sideName(side)} ${change} RP for ${cause}${lost > 0 ? `, of which ${lost} over the cap` : ''}; now ${total}.`
  );
}

function tellActivation({ paid, unpaid, destroyed }: EventOf<'activated'>): string {
  return [
    paid.length > 0 ? `RED activates ${listed(paid)}.` : 'RED activates no MU.',
    ...(unpaid.length > 0 ? [`Its RP run out before ${listed(unpaid)}${cite('J2')}.`] : []),
    ...(destroyed.length > 0
      ? [`${listed(destroyed)} ${agree(destroyed.length, 'are', 'is')} no longer on the map.`]
      : []),
  ].join(' ');
}

function tellSabotage(setup: Setup, { space, sabotaged, was, redSp, orangeSp }: EventOf<'sabotage'>): string {
  const forces = `${orangeSp} SP of IFs against ${redSp} of ${setup.rules['inactive-mus-guard-locs'] ? '' : 'ACTIVE '}MUs`;
  if (sabotaged) return `${spaceName(setup, space)} ${was ? 'stays' : 'is'} sabotaged: ${forces}.`;
  return `${spaceName(setup, space)} is ${was ? 'repaired' : 'not sabotaged'}: ${forces}${cite(was ? 'J8' : 'J7')}.`;
}

function tellIgnored(setup: Setup, { side, unit, from, to, mustMove }: EventOf<'choice-ignored'>): string {
  const who = unit ?? `IFs ${inSpace(setup, from)}`;
  const unfit =
    side === 'red'
      ? 'it is not an adjacent province with a Convoy'
      : 'it is no sanctuary, and no ORANGE-controlled province with a Base';
  const stays =
    side === 'red'
      ? 'only an MU in a province without a Convoy, next to one with a Convoy, redeploys'
      : 'no IF there has to leave, and so none may';
  const ruling = side === 'red' ? (mustMove ? 'J12' : 'J9') : mustMove ? 'J14' : 'J15';
  return `${sideName(side)} chose ${spaceName(setup, to)} for ${who}, but ${mustMove ? unfit : stays}${cite(ruling)}.`;
}

/** Sentences for the meter, for RP and for the steps that follow the battles. */
export function tellAftermath(
  setup: Setup,
  event: EventOf<
    | 'rp'
    | 'meter'
    | 'activated'
    | 'sabotage'
    | 'depletion'
    | 'choice-ignored'
    | 'stranded'
    | 'stood-down'
    | 'hidden'
    | 'status'
  >,
): string | undefined {
  switch (event.type) {
    case 'rp':
      return tellRp(setup, event);
    case 'meter': {
      const { amount, due, total } = event;
      const change = amount === 0 ? `stays at ${total}` : `falls by ${-amount} to ${total}`;
      return `${meterCause(setup, event)}: the meter ${change}${due > -amount ? ', its floor' : ''}.`;
    }
    case 'activated':
      return tellActivation(event);
    case 'sabotage':
      return tellSabotage(setup, event);
    case 'depletion': {
      const { convoy, space, roll, given, modifier, depleted } = event;
      const modified = modifier > 0 ? `, less ${modifier} for a REPLENISH${cite('F9')},` : '';
      const fate = depleted ? 'is depleted' : `holds, as only ${setup.rules['depletion-roll']} or less depletes it`;
      return `Convoy ${convoy} ${inSpace(setup, space)} rolls ${roll}${given ? ' (given by the umpire)' : ''}${modified} and ${fate}.`;
    }
    case 'choice-ignored':
      return tellIgnored(setup, event);
    case 'stranded':
      return `The IFs ${inSpace(setup, event.space)} stay: they can reach no Base under ORANGE control and no sanctuary${cite('J14')}.`;
    case 'stood-down': {
      const { units, paid } = event;
      const wasted = paid.length > 0 ? ` The upkeep of ${listed(paid)} is not refunded${cite('J5')}.` : '';
      return `${listed(units)} ${agree(units.length, 'have', 'has')} no Convoy, and will be INACTIVE next turn.${wasted}`;
    }
    case 'hidden':
      return event.count > 0
        ? `${counted(event.count, 'ACTIVE IF')} ${agree(event.count, 'go', 'goes')} UNDERGROUND.`
        : undefined;
    case 'status': {
      const turning = (units: string[], status: string): string[] =>
        units.length > 0 ? [`${listed(units)} ${agree(units.length, 'become')} ${status}.`] : [];
      return [...turning(event.active, 'ACTIVE'), ...turning(event.inactive, 'INACTIVE')].join(' ') || undefined;
    }
  }
}
