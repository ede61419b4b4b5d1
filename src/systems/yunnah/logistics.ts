import { PLATOONS, SIDES, TRAINING } from './rules';
import { idsOf, isDestroyed } from './state';
import type { Model, Position, Purchase, Side, Training } from './types';
import type { Week } from './week';

export function freePlatoons(position: Position): number {
  return TRAINING.free + (isDestroyed(position, 'pr-building') ? TRAINING.prBonus : 0);
}

export function train(week: Week, order: Training | undefined): void {
  if (!order) return;
  if (week.struck.length + week.fought.length > 0) {
    week.refuse('rebels', 'train', { why: 'action' });
    return;
  }
  const free = freePlatoons(week);
  const { extra: wanted = 0 } = order;
  const most = week.rules['most-recruits'];
  if (wanted > most) week.refuse('rebels', 'recruit', { why: 'most-recruits', need: wanted, have: most });
  const extra = week.affordable('rebels', 'recruit', Math.min(wanted, most), TRAINING.platoon);
  week.pay('rebels', { cause: 'recruits', count: extra, each: TRAINING.platoon });
  const models: Model[] = [];
  for (const weapon of ['srm', 'lrm', 'mg'] as const) {
    const model = PLATOONS[weapon];
    const need = order[weapon] ?? 0;
    const have = free + extra - models.length;
    if (need > have) week.refuse('rebels', 'arm', { why: 'platoons', need, have }, model.id);
    const count = week.affordable('rebels', 'arm', Math.min(need, have), TRAINING.weapons, model.id);
    week.pay('rebels', { cause: 'weapons', count, each: TRAINING.weapons, model: model.id });
    models.push(...Array<Model>(count).fill(model));
  }
  while (models.length < free + extra) models.push(PLATOONS.rifle);
  const units = models.map((model) => ({ unit: week.raise('rebels', model).id, model: model.id }));
  week.tell({ type: 'trained', free, units });
}

export function enrolVolunteers(week: Week): void {
  const units = Array.from({ length: week.volunteers }, () => week.raise('rebels', PLATOONS.rifle));
  if (units.length > 0) week.tell({ type: 'joined', units: idsOf(units) });
}

/** Surplus Equipment for the Garrison; off-world support for the Rebels. */
export function buy(week: Week, side: Side, purchases: readonly Purchase[]): void {
  for (const purchase of purchases) {
    const model = week.setup.models.find(purchase.model) as Model;
    if (model.cost === undefined) week.refuse(side, 'buy', { why: 'not-for-sale' }, model.id);
    else if (isBlockaded(week, side)) week.refuse(side, 'buy', { why: 'air-superiority' }, model.id);
    else deliver(week, side, model, model.cost, purchase);
  }
}

function isBlockaded(week: Week, side: Side): boolean {
  return side === 'rebels' && !isDestroyed(week, 'starport');
}

function deliver(week: Week, side: Side, model: Model, each: number, { count: wanted, experienced }: Purchase): void {
  const crew = experienced ? week.rules['crew-cost'] : 0;
  const count = week.affordable(side, 'buy', wanted, each + crew, model.id);
  if (count === 0) return;
  const local = side === 'garrison' && model['on-world'] && !experienced;
  const weeks = local ? 0 : week.rules['import-weeks'];
  const units = Array.from({ length: count }, () => week.raise(side, model));
  for (const unit of units) {
    unit.transit = weeks;
    if (experienced) unit.crew = 'experienced';
  }
  week.tell({ type: 'bought', side, model: model.id, units: idsOf(units), weeks, experienced });
  week.pay(side, { cause: 'purchase', count, each, model: model.id });
  week.pay(side, { cause: 'crews', count, each: crew });
}

/** Counts down the units that sat out this week; `away` are their ids. */
export function advanceUnits(week: Week, away: readonly string[]): void {
  for (const unit of week.state.units) {
    if (!away.includes(unit.id)) continue;
    const from = unit.transit > 0 ? 'transit' : 'repair';
    if (unit.transit === 1 && isBlockaded(week, unit.side)) week.tell({ type: 'blockaded', unit: unit.id });
    else if (--unit[from] + unit.repair === 0) week.tell({ type: 'ready', unit: unit.id, from });
  }
}

export function collectIncome(week: Week): void {
  for (const side of SIDES) {
    const each = week.rules[side === 'rebels' ? 'rebel-income' : 'garrison-income'];
    week.earn(side, { cause: 'income', count: 1, each });
  }
}
