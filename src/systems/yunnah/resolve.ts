import type { Dice } from '../../core/dice';
import { ALL_ONES } from '../../core/dice';
import { ofType } from '../../core/events';
import { idsOf } from '../../core/names';
import { findOrder, ofKind } from '../../core/orders/form';
import { refuseEntry } from '../../core/problems';
import { playUntilWait, waitOn } from '../../core/requests';
import type { Event, Side } from './events';
import { buyEquipment } from './orders/buy';
import { postGuards } from './orders/deploy';
import { testLoyalty } from './orders/informant';
import { leaveWorld } from './orders/leave';
import { loseFace } from './orders/rebuild';
import { attemptsPossible, sabotagePlan, sabotageWork } from './orders/sabotage';
import { trainPlatoons } from './orders/train';
import { answering, decided, refuseSecondAnswers, refuseUnused } from './rules/answers';
import { defeat } from './rules/endings';
import { pin } from './rules/facts';
import { playOperation } from './rules/operations';
import { isReady, picker } from './rules/position';
import { sabotageRequest } from './rules/requests';
import { skipStrikes } from './rules/scouting';
import { playStrikes } from './rules/strikes';
import { advanceRebuilding, advanceUnits, collectIncome, enrolVolunteers } from './rules/upkeep';
import { FIRST_STRIKE, SIDES, SITES } from './rules/values';
import { Week } from './rules/week';
import type { Input, Orders, Outcome, Position } from './types';

export function resolve(input: Input, dice: Dice): Outcome {
  const week = new Week(input, dice);
  const requests = playUntilWait(() => playWeek(week, input));
  const { events, facts, state, rules } = week;
  if (requests.length > 0) return { status: 'waiting', requests, facts, ...splitSecrets(events) };
  if (!rules['standing-deployment']) for (const unit of state.units) unit.post = undefined;
  state.turn++;
  state.posts = rules['secret-posts'] && !week.isOver ? 'secret' : 'public';
  if (!rules['secret-posts']) return { status: 'resolved', state, events, facts };
  const isPosting = (event: Event): boolean =>
    event.type === 'deployed' || (event.type === 'skipped' && event.order === 'deploy');
  return {
    status: 'resolved',
    state,
    events: events.filter((event) => !isPosting(event)),
    secrets: events.filter(isPosting),
    facts,
  };
}

/** No battle is fought, no strike reaches its target, and the week stops before its upkeep. */
export function preview(position: Position, side: Side, own: Orders, enemy: Orders = []): Week {
  const week = new Week(position, ALL_ONES);
  const orders = { rebels: enemy, garrison: enemy, [side]: own };
  const umpire = { scouting: new Map(), strikes: new Map(), battles: new Map(), decisions: {} };
  playWeek(week, { ...position, orders, umpire, isPreview: true });
  return week;
}

/** As `preview`, with a Garrison that rebuilds just the targets that the Rebels would sabotage. */
export function previewSabotage(position: Position, rebels: Orders): Event[] {
  const targets = SITES.filter((site) => sabotagePlan(rebels)?.[site]);
  if (targets.length === 0) return [];
  const { events } = preview(position, 'rebels', ofKind(rebels, 'sabotage'), [{ kind: 'rebuild', targets }]);
  return ofType(events, 'skipped', 'unspent').filter(({ order }) => order === 'sabotage' || order === 'rebuild');
}

export function playWeek(week: Week, input: Input): void {
  refuseSecondAnswers(input);
  defeat(week, 'surrender', (side) => !!findOrder(input.orders[side], 'surrender'));
  if (!week.isOver) leaveWorld(week, input.orders.rebels);
  if (!week.isOver) playMissions(week, input);
  refuseUnused(week, input);
  if (!week.isOver) playLull(week, input);
}

function playMissions(week: Week, input: Input): void {
  const { rebels, garrison } = input.orders;
  const { initiative } = week.state;
  const side = picker(week.state);
  week.tell({ type: 'pick', side, initiative });
  week.facts.push(pin('the initiative at the start', String(initiative), ['adjustments']));
  postGuards(week, garrison);
  testLoyalty(week, garrison);
  if (side === 'garrison') skipStrikes(week, rebels);
  playOperation(week, input);
  if (side === 'rebels') playStrikes(week, input);
}

/** The rest of the week, once any fighting is over. */
function playLull(week: Week, input: Input): void {
  const { state, orders } = input;
  playRebuilding(week, input);
  trainPlatoons(week, orders.rebels);
  enrolVolunteers(week);
  for (const side of SIDES) buyEquipment(week, side, orders[side]);
  if (input.isPreview) return;
  advanceUnits(week, idsOf(state.units.filter((unit) => !isReady(unit))));
  advanceRebuilding(week);
  collectIncome(week);
}

/** Rebels who gave no order on sabotage are asked, if they could make an attempt. */
function playRebuilding(week: Week, input: Input): void {
  const started = loseFace(week, findOrder(input.orders.garrison, 'rebuild')?.targets);
  const { answer: plan, at } = decided(week, input, 'sabotage');
  const most = started.length > 0 ? attemptsPossible(week) : 0;
  week.facts.push(pin('the rebuilding', started, ['adjustments']));
  if (!plan && most > 0 && !input.isPreview) waitOn(sabotageRequest(started, most));
  const idle = SITES.find((site) => plan?.[site] && !started.includes(site));
  if (at && idle) refuseEntry([...at, idle], 'No rebuilding began there this week. Ask for another answer.');
  answering(week, at, () => sabotageWork(week, started, plan ?? {}));
}

const SECRET: readonly Event['type'][] = ['credits', 'deployed', 'loyalty', 'scouted', 'briefed', 'skipped', 'unspent'];

/**
 * Splits the events of a waiting week. What the sides paid, saw, could not do and set up stays secret until the
 * week is over, except for what a battle that has been fought brought into the open.
 */
function splitSecrets(all: readonly Event[]): { events: Event[]; secrets: Event[] } {
  const lastFought = all.findLastIndex((event) => event.type === 'fought');
  const isSecret = (event: Event, index: number): boolean => {
    if (event.type === 'initiative') return index > lastFought && ['artillery', 'uprising'].includes(event.cause);
    // Only Rebels who have scouted get to call off their first strike.
    return event.type === 'no-strike' ? event.strike === FIRST_STRIKE : SECRET.includes(event.type);
  };
  const events = all
    .filter((event, index) => !isSecret(event, index))
    // Nobody was there to see who overran an undefended target.
    .map((event) => (event.type === 'undefended' ? { ...event, units: [] } : event));
  return { events, secrets: all.filter(isSecret) };
}
