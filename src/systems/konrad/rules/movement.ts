import { idsOf } from '../../../core/names';
import { ofKind } from '../../../core/orders/form';
import type { MoveObstacle } from '../events';
import type { Sector, Unit } from '../types';
import { committed, type Day } from './day';
import { unitOf, unitsIn } from './front';
import { activateNear, restrictionOf } from './mech';
import { enemyOf, MECH, type Side, STACKING } from './values';

interface March {
  dsu: string;
  unit?: Unit;
  ordered: readonly Sector[];
  /** The start of `ordered` that will be carried out. */
  entered: Sector[];
  halt?: MoveObstacle;
}

/** All of one side's moves, or all of its night attacks. They happen together, so full sectors can swap DSUs. */
export function moveSide(day: Day, side: Side, night: boolean): void {
  const order = night ? 'night-attack' : 'move';
  const marches = ofKind(day.orders[side], order).map((each) => {
    const way = each.kind === 'move' ? each.way : [each.sector];
    const sectors = way.flatMap((id) => day.setup.names.sectors.find(id) ?? []);
    return plan(day, each.dsu, sectors, night);
  });
  enforceStacking(day, side, marches);
  const hostile = new Set(marches.flatMap(({ entered }) => entered).filter((to) => day.state.owners.get(to) !== side));
  for (const { dsu, unit, ordered, entered, halt } of marches) {
    if (unit && entered.length > 0) advance(day, unit, entered, hostile);
    if (halt && ordered.length > 0)
      day.events.push({ type: 'skipped', order, dsu, before: ordered[entered.length].id, ...halt });
  }
}

function plan(day: Day, dsu: string, ordered: readonly Sector[], night: boolean): March {
  const unit = unitOf(day.state, dsu);
  const march: March = { dsu, unit, ordered, entered: [] };
  if (!unit) return { ...march, halt: { reason: 'gone' } };
  for (const next of ordered) {
    march.halt =
      holdsFast(day, unit, march.entered) ??
      (night ? scrubbed(day, unit, next) : undefined) ??
      barsStep(day, unit, march.entered, next);
    if (march.halt) break;
    march.entered.push(next);
  }
  return march;
}

/** What keeps a DSU where it has got to, wherever it is bound. */
function holdsFast(day: Day, unit: Unit, entered: readonly Sector[]): MoveObstacle | undefined {
  const restriction = restrictionOf(day.state, unit);
  const here = entered.at(-1) ?? unit.at;
  if (restriction?.reason === 'inactive') return restriction;
  if (day.fought.has(unit)) return { reason: 'fought' };
  if (day.enteredEnemy.has(unit) || day.state.owners.get(here) !== unit.dsu.side) return { reason: 'entered-enemy' };
  if (day.attacks.has(here)) return { reason: entered.length > 0 ? 'joined-defence' : 'attacked' };
  return undefined;
}

function scrubbed(day: Day, unit: Unit, target: Sector): MoveObstacle | undefined {
  if (day.battlefields.has(target)) return { reason: 'day-battle' };
  return day.state.owners.get(target) === unit.dsu.side ? { reason: 'friendly' } : undefined;
}

function barsStep(day: Day, unit: Unit, entered: readonly Sector[], next: Sector): MoveObstacle | undefined {
  const { side, speed } = unit.dsu;
  const restriction = restrictionOf(day.state, unit);
  const steps = (day.steps.get(unit) ?? 0) + entered.length;
  const hostile = day.state.owners.get(next) !== side;
  if (!(entered.at(-1) ?? unit.at).adjacent.includes(next)) return { reason: 'not-adjacent' };
  if (restriction && hostile) return restriction;
  if (restriction && steps >= MECH.speed) return { reason: 'mech-speed', until: restriction.until };
  if (steps >= speed) return { reason: 'speed', speed, own: speed !== day.setup.rules.speed };
  if (!hostile) return day.attacks.has(next) && !day.setup.rules.reinforce ? { reason: 'no-reinforcing' } : undefined;
  const defended = unitsIn(day.state, next, enemyOf(side)).length > 0;
  return defended && committed(day, unit).length === 0 ? { reason: 'all-in-reserve' } : undefined;
}

/** While a sector would be overfull, the last DSU ordered into it stops a sector sooner. */
function enforceStacking(day: Day, side: Side, marches: readonly March[]): void {
  const moving = new Set(marches.map(({ unit }) => unit));
  const endsIn = (sector: Sector): number =>
    marches.filter(({ unit, entered }) => (entered.at(-1) ?? unit?.at) === sector).length +
    unitsIn(day.state, sector, side).filter((unit) => !moving.has(unit)).length;
  const overfills = ({ entered, unit }: March): boolean =>
    entered.length > 0 && entered.at(-1) !== unit?.at && endsIn(entered[entered.length - 1]) > STACKING;
  for (let march = marches.findLast(overfills); march; march = marches.findLast(overfills)) {
    march.entered.pop();
    march.halt = { reason: 'full' };
  }
}

function advance(day: Day, unit: Unit, entered: readonly Sector[], hostile: ReadonlySet<Sector>): void {
  const { id, side } = unit.dsu;
  const through = [unit.at, ...entered];
  const [from, to] = through.slice(-2);
  const attacks = unitsIn(day.state, to, enemyOf(side)).length > 0 && hostile.has(to);
  unit.at = to;
  day.steps.set(unit, entered.length);
  day.events.push({ type: 'moved', dsu: id, side, through: idsOf(through), attacks });
  if (hostile.has(to)) day.enteredEnemy.add(unit);
  if (attacks) {
    const attack = day.attacks.get(to) ?? { side, units: new Map() };
    attack.units.set(unit, from);
    day.attacks.set(to, attack);
  } else if (day.state.owners.get(to) !== side) {
    day.state.owners.set(to, side);
    day.events.push({ type: 'captured', sector: to.id, side, dsu: id });
  }
  activateNear(day, unit, entered);
}
