import type { Arrival, Placing, Support } from '../events';
import type { Position, Unit } from '../types';
import { isDestroyed, skillsOf } from './position';
import { ELASTIC, SUPPORT } from './values';
import type { Week } from './week';

/** When a unit comes on by Elastic Defense. */
export function arrivalOf(position: Position, { model, side }: Unit): Arrival {
  const flies = model.type === 'aerospace';
  if (flies && !isDestroyed(position, 'starport')) return { turn: ELASTIC.aerospaceTurn };
  const slow = model.type === 'mech' || model.type === 'vtol' ? 0 : ELASTIC.slow;
  const jump = model.type === 'mech' && model.jump && position.setup.rules['jump-bonus'] ? ELASTIC.jump : 0;
  const blackout = side === 'garrison' && isDestroyed(position, 'geothermal-plant') ? ELASTIC.blackout : 0;
  const turn = Math.max(1, ELASTIC.base - (model.mp - slow + jump)) + blackout;
  return { turn, sum: { base: ELASTIC.base, mp: model.mp, slow, jump, blackout } };
}

export function place(position: Position, unit: Unit, start: Placing['start']): Placing {
  const isElastic = start === 'elastic';
  // The Starport fuels the Garrison's aerospace, and the Rebels' only where they take over its Elastic Defense rules.
  const needsStarport = unit.model.type === 'aerospace' && (unit.side === 'garrison' || isElastic);
  return {
    unit: unit.id,
    model: unit.model.id,
    crew: unit.crew,
    ...skillsOf(position.setup, unit),
    start,
    ...(isElastic && { arrival: arrivalOf(position, unit) }),
    ...(needsStarport && isDestroyed(position, 'starport') && { halfFuel: true }),
  };
}

export function divisionalSupport(week: Week, battle: string, from = SUPPORT.from): Support {
  const turns = week.rules['support-rolled-to'] - from + 1;
  const faces = turns > 0 ? week.dice.rollMany(`${battle}-support`, turns, 6) : [];
  const upgraded = !isDestroyed(week, 'geothermal-plant');
  const arrivals = faces.flatMap((face, index): Support['arrivals'] => {
    const turn = from + index;
    return face < SUPPORT.needs ? [] : [{ turn, tank: upgraded && turn >= SUPPORT.behemothsFrom ? 'behemoth' : 'po' }];
  });
  return { from, ...(upgraded && { behemothsFrom: SUPPORT.behemothsFrom }), faces, arrivals };
}
