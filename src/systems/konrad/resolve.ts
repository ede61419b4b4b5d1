import type { Dice } from '../../core/dice';
import { type Problem, refuseIfAny } from '../../core/problems';
import type { Fact } from '../../core/turn';
import { allot } from './attachments';
import { type Battle, joinBattles, settle } from './battle';
import { copyState, type Day, newDay } from './day';
import type { Event } from './events';
import { worthOf } from './front';
import { activateAtDawn, replaceDivisions } from './mech';
import { type Input, noOrders, type Orders, type Outcome, type Position, type State } from './model';
import { moveSide } from './movement';
import { recover } from './recovery';
import { retreat } from './retreat';
import { enemyOf, INITIATIVE_DIE, SIDES, type Side } from './rules';
import { factsOf, faultsOf, requestFor, strayEntries } from './umpiring';

/** Plays one day. `afterStep` sees the position after the day's fighting, the night's, and the recovery. */
export function resolve(input: Input, dice: Dice, afterStep?: (label: string, day: Day) => void): Outcome {
  const day = newDay(input, input.orders);
  const { events } = day;
  const facts: Fact[] = [];
  const surrendered = SIDES.filter((side) => input.orders[side].surrender);
  if (surrendered.length > 0) {
    end(day, surrendered.length > 1 ? 'draw' : enemyOf(surrendered[0]));
  } else {
    const allotment = allot(input.state, Object.values(input.orders));
    events.push({ type: 'phase', phase: 'dawn' });
    activateAtDawn(day);
    const first = rollInitiative(day, dice);
    for (const night of [false, true]) {
      events.push({ type: 'phase', phase: night ? 'night' : 'day' });
      for (const side of [first, enemyOf(first)]) moveSide(day, side, night);
      const battles = joinBattles(day, night, allotment, input.umpire);
      refuse(battles.flatMap(faultsOf));
      facts.push(...battles.flatMap(factsOf));
      const requests = battles.flatMap((battle) => requestFor(battle) ?? []);
      if (requests.length > 0) return { status: 'waiting', requests, events, facts };
      fight(day, dice, battles);
      afterStep?.(night ? 'Night' : 'Day', day);
    }
    // Told only now, since a refused attachment could betray a night attack.
    events.push({ type: 'phase', phase: 'recovery' }, ...allotment.refusals);
    recover(day);
    replaceDivisions(day);
    if (day.state.turn >= (day.setup.lastTurn ?? Number.POSITIVE_INFINITY)) endOnTime(day);
  }
  refuse(strayEntries(input.umpire, day.battlefields));
  afterStep?.('Recovery', day);
  return { status: 'resolved', state: { ...day.state, turn: day.state.turn + 1 }, events, facts };
}

interface Step {
  label: string;
  state: State;
  events: Event[];
}

export function steps(input: Input, dice: Dice): Step[] {
  const all: Step[] = [];
  let told = 0;
  resolve(input, dice, (label, { state, events }) => {
    const own = events.slice(told).filter((event) => event.type !== 'phase');
    told = events.length;
    if (own.length > 0) all.push({ label, state: copyState(state), events: own });
  });
  return all;
}

/** What one side's orders would do if the enemy stood still, leaving out the battles' results. */
export function rehearse(position: Position, side: Side, orders: Orders): Event[] {
  const day = newDay(position, { german: noOrders(), soviet: noOrders(), [side]: orders });
  const allotment = allot(position.state, [orders]);
  activateAtDawn(day);
  for (const night of [false, true]) {
    moveSide(day, side, night);
    joinBattles(day, night, allotment, new Map());
  }
  replaceDivisions(day);
  return [...day.events, ...allotment.refusals];
}

function rollInitiative(day: Day, dice: Dice): Side {
  const roll = dice.roll('initiative', INITIATIVE_DIE);
  const first = roll <= day.setup.rules['german-initiative'] ? 'german' : 'soviet';
  day.events.push({ type: 'initiative', roll, first });
  return first;
}

/** Every sector is settled before anyone retreats, so no retreat ends in a sector that is about to fall. */
function fight(day: Day, dice: Dice, battles: readonly Battle[]): void {
  const beaten = battles.map((battle) =>
    battle.entry?.held === undefined ? [] : settle(day, battle, battle.entry, battle.entry.held),
  );
  for (const [index, { attackers, briefing }] of battles.entries()) {
    for (const unit of beaten[index]) retreat(day, dice, unit, briefing.night, attackers.get(unit));
  }
}

function endOnTime(day: Day): void {
  const [german, soviet] = SIDES.map((side) => worthOf(day.state, side));
  end(day, german === soviet ? 'draw' : german > soviet ? 'german' : 'soviet', { german, soviet });
}

function end(day: Day, winner: Side | 'draw', worth?: Record<Side, number>): void {
  day.state.result = { winner, reason: worth ? 'time' : 'surrender' };
  day.events.push({ type: 'ended', winner, ...(worth && { worth }) });
}

function refuse(problems: readonly Problem[]): void {
  refuseIfAny(problems);
}
