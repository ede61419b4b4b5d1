import type { Dice } from '../../../core/dice';
import { breadthFirst, routeTo } from '../../../core/graph';
import { idsOf } from '../../../core/names';
import { ofKind } from '../../../core/orders/form';
import type { RetreatChoice } from '../events';
import type { Sector, Unit } from '../types';
import type { Day } from './day';
import { depotDistance, friendlyNeighbours, removeUnit, unitsIn } from './front';
import { activateNear } from './mech';
import { MORALE_DIE, STACKING } from './values';

/** The sectors entered, the last of which is the end. */
type Route = Sector[];

/** `origin` is where a beaten attacker came from. */
export function retreat(day: Day, dice: Dice, unit: Unit, night: boolean, origin?: Sector): void {
  const { id, side } = unit.dsu;
  const { routes, eliminated } = nearestRoutes(day, unit);
  const { route, choice } = choose(day, unit, routes, origin);
  day.events.push({ type: 'retreated', dsu: id, side, through: idsOf([unit.at, ...route]), eliminated, choice });
  for (const sector of eliminated ? route : route.slice(0, -1)) {
    checkMorale(day, dice, unitsIn(day.state, sector, side), `${id}${night ? '-night' : ''}`);
  }
  activateNear(day, unit, route);
  if (eliminated) removeUnit(day.state, unit);
  else unit.at = route[route.length - 1];
  if (!origin || day.setup.rules['repulse-is-retreat']) day.retreated.set(unit, origin ? 'repulsed' : 'retreated');
}

/** The shortest routes to a sector with room; failing any, the longest through full ones. */
function nearestRoutes(day: Day, unit: Unit): { routes: Route[]; eliminated: boolean } {
  const { side } = unit.dsu;
  const hasRoom = (sector: Sector): boolean => sector !== unit.at && unitsIn(day.state, sector, side).length < STACKING;
  const before = breadthFirst(unit.at, (sector) =>
    hasRoom(sector) ? [] : friendlyNeighbours(day.state, sector, side),
  );
  const ends = [...before.keys()];
  const open = ends.filter(hasRoom);
  const routes = (open.length > 0 ? open : ends.reverse()).map((end) => routeTo(before, end) ?? []);
  return { routes: routes.filter(({ length }) => length === routes[0].length), eliminated: open.length === 0 };
}

function choose(day: Day, unit: Unit, routes: Route[], origin?: Sector): { route: Route; choice: RetreatChoice } {
  if (routes.length === 1) return { route: routes[0], choice: 'only' };
  const wishes = ofKind(day.orders[unit.dsu.side], 'retreat').find(({ dsu }) => dsu === unit.dsu.id)?.sectors ?? [];
  const last = Number.POSITIVE_INFINITY;
  const tests: [RetreatChoice, (end: Sector) => number][] = [
    ['ordered', (end) => (wishes.includes(end.id) ? wishes.indexOf(end.id) : last)],
    ['origin', (end) => (end === origin ? 0 : last)],
    ['depot', (end) => depotDistance(day.state, end, unit.dsu.side) ?? last],
    ['campaign-order', (end) => day.setup.sectors.indexOf(end)],
  ];
  let left = routes;
  for (const [choice, rank] of tests) {
    const ranks = left.map((route) => rank(route[route.length - 1]));
    const best = Math.min(...ranks);
    left = left.filter((_, index) => ranks[index] === best);
    if (left.length === 1) return { route: left[0], choice };
  }
  throw new Error('Two retreat routes end in one sector.');
}

function checkMorale(day: Day, dice: Dice, units: readonly Unit[], cause: string): void {
  for (const unit of units) {
    for (const regiment of unit.regiments.filter(({ disordered }) => !disordered)) {
      const roll = dice.roll(`morale-${regiment.rsu.id}-${cause}`, MORALE_DIE);
      const passed = roll <= day.setup.rules.morale;
      regiment.disordered = !passed;
      if (!passed) day.shaken.add(regiment.rsu);
      day.events.push({ type: 'morale', rsu: regiment.rsu.id, sector: unit.at.id, roll, passed });
    }
  }
}
