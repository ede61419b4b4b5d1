import { fight } from './battle';
import type { Briefing, Placing, Reason } from './events';
import { divisionalSupport, place } from './reinforcements';
import { FLIGHT_REQUEST } from './requests';
import { EVACUATION_INITIATIVE } from './rules';
import { picker, rosterOf, tonsOf } from './state';
import { buyPerk } from './strikes';
import type { GarrisonOrders, Input, Operation, Position, Unit } from './types';
import type { Week } from './week';

const BATTLE = 'operation';

export function whyNoOperation({ setup, state }: Position, operation: Operation): Reason | undefined {
  const have = state.initiative;
  if (picker(state) === 'rebels') return { why: 'rebels-pick', have };
  if (operation !== 'emergency-evacuation' || state.routed) return undefined;
  const worse = setup.rules['evacuation-threshold'] === 'or-worse';
  return (worse ? have <= EVACUATION_INITIATIVE : have >= EVACUATION_INITIATIVE)
    ? undefined
    : { why: 'not-routed', have };
}

/** The units that go on the Garrison's operation, or nothing if there is none. */
export function mobilise(week: Week, { operation, force }: GarrisonOrders): Unit[] | undefined {
  if (!operation) return undefined;
  const barred = whyNoOperation(week, operation);
  const units = barred ? [] : week.muster('garrison', 'join', force);
  if (units.length > 0) return units;
  week.refuse('garrison', 'operation', barred ?? { why: 'no-units' }, operation);
  return undefined;
}

export function playOperation(week: Week, { orders, umpire }: Input): void {
  const mission = orders.garrison.operation;
  const force = mobilise(week, orders.garrison);
  if (!mission || !force) return;
  const briefing: Briefing = {
    battle: BATTLE,
    mission,
    garrison: force.map((unit) => place(week, unit, 'board')),
    rebels: week.fit('rebels').map((unit) => place(week, unit, rebelStart(mission, unit))),
  };
  if (mission === 'search-and-destroy') {
    briefing.form = orders.rebels.ifHunted ?? umpire.ifHunted;
    if (!briefing.form) {
      week.request = FLIGHT_REQUEST;
      return;
    }
  }
  if (mission === 'cull-the-unrest') briefing.buildings = week.dice.rollMany('cull-buildings', 2, 6);
  else briefing.cargo = week.state.rebels.cargo;
  if (mission === 'emergency-evacuation') briefing.evacuation = contractShips(week);
  if (week.rules['support-in-operations']) briefing.support = divisionalSupport(week, BATTLE);
  briefing.artillery = orders.rebels.defensiveArtillery && buyPerk(week, 'artillery');
  fight(week, umpire, briefing);
}

function rebelStart(mission: Operation, unit: Unit): Placing['start'] {
  if (mission !== 'cull-the-unrest') return 'board';
  return unit.model.weapon ? 'buildings' : 'elastic';
}

/** Ships for all but the locals. They come even if the Rebels cannot pay in full. */
function contractShips(week: Week): Briefing['evacuation'] {
  const { rules, state } = week;
  const mercenaries = rosterOf(state, 'rebels').filter((unit) => unit.transit === 0 && !unit.model.weapon);
  const tons = tonsOf(mercenaries) + state.rebels.cargo;
  const ships = Math.max(1, Math.ceil(tons / rules['dropship-tons']));
  const each = rules['dropship-cost'];
  week.earn('rebels', { cause: 'dropships', count: ships, each }, -Math.min(ships * each, state.rebels.credits));
  return { tons, ships };
}
