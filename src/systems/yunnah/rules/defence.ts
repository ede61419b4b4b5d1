import { waitOn } from '../../../core/requests';
import type { Briefing, Placing, Site, Target } from '../events';
import { hiddenAt } from '../orders/hide';
import { respond } from '../orders/park';
import type { Input, Orders, Unit } from '../types';
import { decided } from './answers';
import { guardsOf, isInformed } from './deployment';
import { standing, tonsOf } from './position';
import { divisionalSupport, place } from './reinforcements';
import { stanceRequest } from './requests';
import { ALERT, SUPPORT } from './values';
import type { Week } from './week';

type Defence = Omit<Briefing, 'battle' | 'mission' | 'rebels'>;

/** No battle is fought against nobody. */
export function isDefended(week: Week, orders: Orders, target: Target): boolean {
  const allAnswer = target === 'garrison' || (target === 'palace' && week.rules['empty-palace'] === 'battle');
  if (allAnswer) return week.fit('garrison').length > 0;
  return guardsOf(week, target).length + hiddenAt(week, orders, target).length > 0;
}

/** The Garrison itself is attacked, and chooses its ground. */
export function meetAttack(week: Week, input: Input, battle: string, attackers: readonly Unit[]): Defence {
  const answer = decided(week, input, 'if-attacked').answer ?? waitOn(stanceRequest());
  return answer === 'defend' ? defendBase(week, input.orders.garrison, battle) : standUp(week, battle, attackers);
}

export function defendSite(week: Week, orders: Orders, battle: string, site: Site): Defence {
  const guards = guardsOf(week, site);
  const hidden = hiddenAt(week, orders, site);
  const garrison = week.fit('garrison').map((unit): Placing => {
    if (guards.includes(unit)) return place(week, unit, 'board');
    return hidden.includes(unit) ? place(week, unit, 'hidden') : respond(week, unit, orders);
  });
  return {
    garrison,
    standing: standing(week, site),
    support: divisionalSupport(week, battle),
    ...(hidden.length > 0 && { informed: true, allowance: tonsOf(guards) }),
  };
}

function defendBase(week: Week, orders: Orders, battle: string): Defence {
  const informed = isInformed(week);
  const garrison = week.fit('garrison').map((unit): Placing => {
    const alert = week.dice.roll(`alert-${unit.id}`, 6);
    if (alert !== ALERT.elastic)
      return { ...place(week, unit, alert === ALERT.shutdown ? 'shutdown' : 'board'), alert };
    return { ...(informed ? place(week, unit, 'hidden') : respond(week, unit, orders)), alert };
  });
  return { form: 'defend', garrison, informed, support: divisionalSupport(week, battle, SUPPORT.fromAtBase) };
}

function standUp(week: Week, battle: string, attackers: readonly Unit[]): Defence {
  const informed = isInformed(week);
  return {
    form: 'stand-up',
    garrison: week.fit('garrison').map((unit) => place(week, unit, 'board')),
    mayHide: (week.rules['hidden-half'] === 'up' ? Math.ceil : Math.floor)(attackers.length / 2),
    informed,
    ...(informed && { revealed: week.dice.roll(`${battle}-revealed`, 6) }),
    ...(week.rules['stand-up-stakes'] && { cargo: week.state.rebels.cargo }),
  };
}
