import { sum } from '../../core/numbers';
import { guardsSeen } from './deployment';
import type { EventOf, Reason } from './events';
import { reportsTold } from './facts';
import { INFORMANT_FEE, RECON, SITES } from './rules';
import type { Model, Scouting, Site, Unit } from './types';
import type { Week } from './week';

type Report = EventOf<'scouted'>;

export function reconSucceeds(roll: readonly number[]): boolean {
  return sum(roll) >= RECON.needs;
}

export function whyNoScout(model: Model): Reason | undefined {
  // Aerospace has thrust, and no walk or cruise MP.
  const have = model.type === 'aerospace' ? 0 : model.mp;
  return have < RECON.mp ? { why: 'slow', need: RECON.mp, have } : undefined;
}

/** Sends out scouts and pays informants. Returns whether the Rebels now have anything to read. */
export function scout(week: Week, strike: string, { recon, informant }: Scouting): boolean {
  const reports: Report[] = [];
  const report = (target: Site, returned: boolean, how: Pick<Report, 'unit' | 'roll'>): void => {
    const shown = week.rules['recon-shows'] === 'all' ? SITES : [target];
    const seen = shown.map((site) => guardsSeen(week, site));
    const event: Report = { type: 'scouted', strike, target, ...how, ...(returned && { seen }) };
    reports.push(event);
    week.tell(event);
  };
  for (const { unit, target } of recon) {
    const model = (): Model => (week.unit(unit) as Unit).model;
    const reason = week.whyUnfit('rebels', unit) ?? whyNoScout(model());
    if (reason) {
      week.refuse('rebels', 'recon', reason, unit);
      continue;
    }
    week.scouts.add(unit);
    const name = strike === 'strike-1' ? `recon-${unit}` : `${strike}-recon-${unit}`;
    const roll = model().probe ? undefined : week.dice.rollMany(name, 2, 6);
    report(target, !roll || reconSucceeds(roll), { unit, ...(roll && { roll }) });
  }
  for (const target of informant) {
    if (week.affordable('rebels', 'informant', 1, INFORMANT_FEE, target) === 0) continue;
    week.pay('rebels', { cause: 'informant', count: 1, each: INFORMANT_FEE });
    report(target, true, {});
  }
  if (reports.length === 0) return false;
  const secret = reports.map(({ target, unit, seen }) => [target, unit, seen?.map(({ units }) => units)]);
  week.facts.push(reportsTold(strike, secret));
  return true;
}
