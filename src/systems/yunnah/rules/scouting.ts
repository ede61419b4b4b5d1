import { ofType } from '../../../core/events';
import { findOrder, ofKind } from '../../../core/orders/form';
import { buyReport } from '../orders/informant';
import { sendScout } from '../orders/recon';
import type { Orders, Scouting } from '../types';
import { reportsFact } from './facts';
import type { Week } from './week';

export function scoutingOf(orders: Orders): Scouting {
  return { recon: ofKind(orders, 'recon'), informant: findOrder(orders, 'ask-informant')?.targets ?? [] };
}

/** Sends out scouts and pays informants. Returns whether the Rebels now have anything to read. */
export function scout(week: Week, strike: string, scouting: Scouting): boolean {
  for (const order of scouting.recon) sendScout(week, strike, order);
  for (const target of scouting.informant) buyReport(week, strike, target);
  const reports = ofType(week.events, 'scouted').filter((report) => report.strike === strike);
  if (reports.length === 0) return false;
  const secret = reports.map(({ target, unit, seen }) => [target, unit, seen?.map(({ units }) => units)]);
  week.facts.push(reportsFact(strike, secret));
  return true;
}

/** Rebels who do not pick the mission neither scout nor attack. */
export function skipStrikes(week: Week, orders: Orders): void {
  const obstacle = { reason: 'garrison-picks', have: week.state.initiative } as const;
  for (const { unit } of ofKind(orders, 'recon')) week.skip('rebels', 'recon', obstacle, unit);
  for (const target of scoutingOf(orders).informant) week.skip('rebels', 'informant', obstacle, target);
  for (const { target } of ofKind(orders, 'attack')) week.skip('rebels', 'attack', obstacle, target);
}
