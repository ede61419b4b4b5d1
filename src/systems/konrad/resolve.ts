import type { Dice } from '../../core/dice';
import { ALL_ONES } from '../../core/dice';
import { ofType } from '../../core/events';
import { findOrder } from '../../core/orders/form';
import { checkEntries } from '../../core/problems';
import { playUntilWait, waitFor } from '../../core/requests';
import { winnerOver } from '../../core/sides';
import type { Fact } from '../../core/turn';
import type { Event } from './events';
import { allot } from './orders/attach';
import { replaceDivisions } from './orders/replace';
import { type Battle, joinBattles, settle } from './rules/battle';
import { type Day, newDay } from './rules/day';
import { battleFacts, movesFact, resultFacts } from './rules/facts';
import { worthOf } from './rules/front';
import { activateAtDawn } from './rules/mech';
import { moveSide } from './rules/movement';
import { recover } from './rules/recovery';
import { checkFought, checkResult, requestFor } from './rules/requests';
import { retreat } from './rules/retreat';
import { enemyOf, INITIATIVE_DIE, SIDES, type Side } from './rules/values';
import type { Input, Order, Outcome, Position } from './types';

/** Sees the position after the day's fighting, the night's, and the recovery. */
type Watcher = (label: string, day: Day) => void;

export function resolve(input: Input, dice: Dice, afterStep?: Watcher): Outcome {
  const day = newDay(input, input.orders);
  const facts: Fact[] = [];
  const winner = winnerOver(SIDES, (side) => findOrder(input.orders[side], 'surrender'));
  if (winner) end(day, winner);
  const requests = winner ? [] : playUntilWait(() => play(day, input, dice, facts, afterStep));
  if (requests.length > 0)
    return { status: 'waiting', requests, facts, interim: day.state, ...splitSecrets(day.events) };
  checkEntries((problems) => checkFought(input.umpire.battles, day.battlefields, problems));
  afterStep?.('Recovery', day);
  return { status: 'resolved', state: { ...day.state, turn: day.state.turn + 1 }, events: day.events, facts };
}

/** Its battles have no results, so nobody loses anything or retreats. */
export function preview(position: Position, side: Side, own: readonly Order[]): Day {
  const orders = { german: [], soviet: [], [side]: own };
  const day = newDay(position, orders);
  play(day, { ...position, orders, umpire: { battles: new Map(), notes: [] }, isPreview: true }, ALL_ONES, []);
  return day;
}

function play(day: Day, { orders, umpire, isPreview }: Input, dice: Dice, facts: Fact[], afterStep?: Watcher): void {
  const { events } = day;
  const allotment = allot(day, [...orders.german, ...orders.soviet]);
  events.push({ type: 'phase', phase: 'dawn' });
  activateAtDawn(day);
  const first = rollInitiative(day, dice);
  for (const night of [false, true]) {
    const start = events.push({ type: 'phase', phase: night ? 'night' : 'day' });
    for (const side of [first, enemyOf(first)]) moveSide(day, side, night);
    const battles = joinBattles(day, night, allotment, umpire.battles);
    if (isPreview) continue;
    checkEntries((problems) => {
      for (const battle of battles) checkResult(battle, problems);
    });
    facts.push(...battles.flatMap(battleFacts), movesFact(events.slice(start), night));
    const weather = [...umpire.battles.values()].findLast((entry) => entry.weather)?.weather;
    waitFor(battles.flatMap((battle) => requestFor(battle, weather) ?? []));
    fight(day, dice, battles);
    if (!night) facts.push(...resultFacts(battles, events));
    afterStep?.(night ? 'Night' : 'Day', day);
  }
  // Told only now, since a refused attachment could betray a night attack.
  events.push({ type: 'phase', phase: 'recovery' }, ...allotment.skipped);
  recover(day);
  replaceDivisions(day);
  if (day.state.turn >= (day.setup.lastTurn ?? Number.POSITIVE_INFINITY)) endOnTime(day);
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

/** Until its defender has set up, only a battle's DSUs are public: all else about it would show who is in reserve. */
function splitSecrets(all: readonly Event[]): { events: Event[]; secrets: Event[] } {
  const battles = ofType(all, 'battle').filter(({ hexes }) => !hexes);
  const engaged = battles.flatMap(({ defenders }) => defenders.map(({ dsu }) => dsu));
  const isSecret = (event: Event): boolean =>
    (event.type === 'called-up' && battles.some(({ sector }) => sector === event.sector)) ||
    (event.type === 'skipped' && event.reason === 'all-in-reserve' && engaged.includes(event.dsu));
  const events = all
    .filter((event) => !isSecret(event))
    .map((event): Event => {
      if (event.type !== 'battle' || event.hexes) return event;
      const { sector, night, attacker } = event;
      const [attackers, defenders] = [event.attackers, event.defenders].map((side) =>
        side.map(({ dsu, commander }) => ({ dsu, commander })),
      );
      return { type: 'contact', sector, night, attacker, attackers, defenders };
    });
  return { events, secrets: battles };
}
