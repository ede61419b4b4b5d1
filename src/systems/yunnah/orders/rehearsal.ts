import { SeededDice } from '../../../core/dice';
import { findOrder } from '../../../core/orders/form';
import type { Event, Side } from '../events';
import { garrisonPicks } from '../rules/position';
import { scout, scoutingOf, skipStrikes } from '../rules/scouting';
import { FIRST_STRIKE, SITES } from '../rules/values';
import { Week } from '../rules/week';
import type { Orders, Position } from '../types';
import { buyPerks, launch } from './attack';
import { buyEquipment } from './buy';
import { postGuards } from './deploy';
import { testLoyalty } from './informant';
import { leaveWorld } from './leave';
import { mobilise } from './operation';
import { loseFace } from './rebuild';
import { sabotagePlan, sabotageWork } from './sabotage';
import { trainPlatoons } from './train';

/** One side's orders, played up to the table against an enemy who does nothing. Its dice are not the turn's. */
export function rehearse(position: Position, side: Side, orders: Orders): Week {
  const week = new Week(position, new SeededDice('rehearsal'));
  if (side === 'rebels') rehearseRebels(week, orders);
  else {
    postGuards(week, orders);
    testLoyalty(week, orders);
    mobilise(week, orders);
    loseFace(week, findOrder(orders, 'rebuild')?.targets);
  }
  buyEquipment(week, side, orders);
  return week;
}

function rehearseRebels(week: Week, orders: Orders): void {
  const strike = findOrder(orders, 'attack');
  leaveWorld(week, orders);
  if (garrisonPicks(week)) skipStrikes(week, orders);
  else {
    const pauses = scout(week, FIRST_STRIKE, scoutingOf(orders));
    if (strike && launch(week, FIRST_STRIKE, strike)) buyPerks(week, strike);
    // After a report the Rebels may still call the attack off, and train.
    if (pauses) week.struck.length = 0;
  }
  trainPlatoons(week, orders);
}

/** The Rebels' sabotage, if the Garrison rebuilds just those targets. */
export function rehearseSabotage(position: Position, orders: Orders): Event[] {
  const plan = sabotagePlan(orders);
  if (!plan) return [];
  const week = new Week(position, new SeededDice('rehearsal'));
  const started = loseFace(
    week,
    SITES.filter((site) => plan[site]),
  );
  sabotageWork(week, started, plan);
  return week.events;
}
