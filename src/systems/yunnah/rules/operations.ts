import { sum } from '../../../core/collections';
import { idsOf } from '../../../core/names';
import { waitFor } from '../../../core/requests';
import type { Briefing, Operation, Placing } from '../events';
import { affordsPerk, buyPerk } from '../orders/attack';
import { mobilise } from '../orders/operation';
import type { Input, Unit } from '../types';
import { answering, decided } from './answers';
import { fight, settleMission } from './battle';
import { oppositionFact, pin } from './facts';
import { garrisonPicks, rosterOf, tonsOf } from './position';
import { divisionalSupport, place } from './reinforcements';
import { operationRequests } from './requests';
import { OPERATION } from './values';
import type { Week } from './week';

export function playOperation(week: Week, input: Input): void {
  const sent = mobilise(week, input.orders.garrison);
  const mission = week.operation;
  if (garrisonPicks(week)) week.facts.push(pin('the operation', mission ?? 'none', ['adjustments']));
  if (!mission || input.isPreview) return;
  const briefing: Briefing = {
    battle: OPERATION,
    mission,
    garrison: sent.map((unit) => place(week, unit, 'board')),
    rebels: week.fit('rebels').map((unit) => place(week, unit, rebelStart(mission, unit))),
  };
  const isOpposed = briefing.rebels.length > 0;
  week.facts.push(oppositionFact(OPERATION, isOpposed));
  if (isOpposed) Object.assign(briefing, rebelAnswer(week, input, mission));
  if (mission === 'cull-the-unrest') briefing.buildings = week.dice.rollMany('cull-buildings', 2, 6);
  else briefing.cargo = week.state.rebels.cargo;
  if (!isOpposed) {
    week.tell({ type: 'unopposed', mission });
    const stranded = idsOf(rosterOf(week.state, 'rebels').filter(({ transit }) => transit === 0));
    settleMission(week, briefing, {
      winner: 'garrison',
      buildings: sum(briefing.buildings ?? []),
      'left-behind': stranded,
    });
    return;
  }
  if (mission === 'emergency-evacuation') briefing.evacuation = contractShips(week);
  if (week.rules['support-in-operations']) briefing.support = divisionalSupport(week, OPERATION);
  fight(week, input.umpire, briefing);
}

/** The Rebels hear of the operation before they choose to flee, or to call their artillery. */
function rebelAnswer(week: Week, input: Input, mission: Operation): Pick<Briefing, 'form' | 'artillery'> {
  const isHunt = mission === 'search-and-destroy';
  const form = isHunt ? decided(week, input, 'if-hunted').answer : undefined;
  const { answer: calls, at } = decided(week, input, 'defensive-artillery');
  // Once the battle has been fought, it is too late to ask.
  const mayCall = week.rules['ask-artillery'] && affordsPerk(week) && !input.umpire.battles.has(OPERATION);
  waitFor(operationRequests(mission, { flight: isHunt && !form, artillery: mayCall && calls === undefined }));
  return { ...(form && { form }), artillery: calls === true && answering(week, at, () => buyPerk(week, 'artillery')) };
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
