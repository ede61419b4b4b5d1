import type { RulingId } from '../../../generated/yunnah-rulings';
import type { Briefing, Fate, Side, Site, WeightClass } from '../events';
import type { BattleResult, Model, Rules, Unit } from '../types';
import { standing } from './position';
import { CREW_SKILLS, INITIATIVE, MINE_BOUNTY, PLATOONS, TANKS, TARGETS, WEIGHT_CLASSES } from './values';
import type { Week } from './week';

export const FATES: readonly Fate[] = ['damaged', 'withdrawn', 'destroyed'];

function stepOf(model: Model): number {
  return WEIGHT_CLASSES.findIndex(([name, most]) => (model.class ? name === model.class : model.tons <= most));
}

export function classOf(model: Model): WeightClass {
  return WEIGHT_CLASSES[stepOf(model)][0];
}

/** The initiative that beating a unit is worth. */
export function worthOf(rules: Rules, model: Model): number {
  if (model.type === 'infantry' && !rules['infantry-scores']) return 0;
  return INITIATIVE.perClass * (rules['class-scoring'] === 'flat' ? 1 : stepOf(model) + 1);
}

/** The house ruling under which a casualty moves no initiative, if there is one. */
function unscoredBy(rules: Rules, model: Model, fate: Fate): RulingId | undefined {
  if (fate === 'damaged' && rules['own-losses'] !== 'damaged') return 'own-losses';
  if (fate === 'destroyed' && !rules['destroyed-scores']) return 'destroyed-scores';
  return worthOf(rules, model) === 0 ? 'infantry-scores' : undefined;
}

export function takeCasualties(week: Week, briefing: Briefing, result: BattleResult): void {
  const { repairs = {} } = result;
  for (const unit of [...week.state.units]) {
    const fate = FATES.find((kind) => result[kind]?.includes(unit.id));
    if (fate) suffer(week, unit, fate);
    const captured = result.captured?.includes(unit.id) ?? false;
    if (captured) {
      week.state.crewsKilled++;
      week.tell({ type: 'crew-killed', unit: unit.id });
    }
    const salvaged = result.salvage?.includes(unit.id);
    if (salvaged) salvage(week, unit, result.winner as Side, captured);
    const ruling = salvaged ? 'salvage-weeks' : fate === 'withdrawn' ? 'repair-weeks' : undefined;
    if (Object.hasOwn(repairs, unit.id)) sendToRepair(week, unit, repairs[unit.id]);
    else if (ruling) sendToRepair(week, unit, week.rules[ruling], ruling);
  }
  for (const tank of ['po', 'behemoth'] as const) {
    const count = result.support?.[tank] ?? 0;
    week.shift(count * worthOf(week.rules, TANKS[tank]), {
      cause: 'support',
      tank,
      class: classOf(TANKS[tank]),
      count,
    });
  }
  if (briefing.uprising) endUprising(week, briefing.uprising.platoons, result['uprising-lost'] ?? 0);
}

function suffer(week: Week, unit: Unit, fate: Fate): void {
  const { id, side, model } = unit;
  // The Rebels gain nothing for a unit that fights on, under any ruling.
  const counts = side === 'rebels' || fate !== 'damaged';
  const unscored = counts ? unscoredBy(week.rules, model, fate) : undefined;
  week.tell({ type: 'casualty', side, unit: id, fate, ...(unscored && { unscored }) });
  const amount = unscored || !counts ? 0 : worthOf(week.rules, model) * (side === 'rebels' ? -1 : 1);
  week.shift(amount, { cause: 'unit', unit: id, side, fate, class: classOf(model) });
  if (fate !== 'damaged') week.withdrawn.add(id);
  if (fate === 'destroyed') week.remove(unit);
}

/** The old crew's skills go with it. Where campaign.yaml gives them, the state must say so. */
function replaceCrew({ setup }: Week, unit: Unit): void {
  unit.crew = 'green';
  for (const skill of ['gunnery', 'piloting'] as const)
    unit[skill] = setup.units.get(unit.id)?.[skill] === undefined ? undefined : CREW_SKILLS.green[skill];
}

function salvage(week: Week, unit: Unit, side: Side, crewKilled: boolean): void {
  const green = crewKilled || unit.side !== side;
  if (green) replaceCrew(week, unit);
  unit.side = side;
  unit.post = undefined;
  week.enlist(unit);
  week.tell({ type: 'salvaged', side, unit: unit.id, green });
}

function sendToRepair(week: Week, unit: Unit, weeks: number, ruling?: RulingId): void {
  unit.repair = weeks;
  if (weeks > 0) week.tell({ type: 'repair', unit: unit.id, weeks, ...(ruling && { ruling }) });
}

function endUprising(week: Week, platoons: number, lost: number): void {
  week.shift(-lost * worthOf(week.rules, PLATOONS.rifle), { cause: 'uprising-lost', count: lost });
  if (week.rules['uprising-stays']) week.volunteers += platoons - lost;
}

/** `damage` is CF, or buildings at the Mines. */
export function damageSite(week: Week, target: Site, damage: number): void {
  if (damage === 0) return;
  const left = standing(week, target) - damage;
  const lasts = target === 'mines' || week.rules['damage-lasts'];
  if (left === 0 || lasts)
    week.state.sites[target] = { damage: week.state.sites[target].damage + damage, rebuilding: 0 };
  week.tell(left === 0 ? { type: 'destroyed', target } : { type: 'damaged', target, damage, left, lasts });
  if (target === 'mines') week.earn('rebels', { cause: 'mines', count: damage, each: MINE_BOUNTY });
  if (left === 0) week.shift(TARGETS[target].initiative, { cause: 'target', target });
}
