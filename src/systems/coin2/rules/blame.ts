import { ofType } from '../../../core/events';
import type { TurnInput } from '../../../core/turn';
import type { Event, EventOf, Missing } from '../events';
import { orderName, phaseOfOrder, sideOfOrder } from '../orders/types';
import type { Coin2 } from '../types';
import { PITCHED } from './battles/kinds';
import { muster } from './battles/muster';
import { countsOf, total } from './irregulars';
import { isStrike } from './strikes';
import { hasRun, lookaheadDice, type Turn } from './turn';
import { playPhasesOnCopy } from './umpiring/plan';
import { enemyOf, PHASES, type Side } from './values';

function ran(turn: Turn, { order, space, unit }: EventOf<'skipped'>): boolean {
  const side = sideOfOrder(order);
  const same = (event: Event): boolean =>
    event.type === 'skipped' && event.order === order && event.space === space && event.unit === unit;
  return hasRun(turn, side, phaseOfOrder(order)) && !turn.log?.some(same);
}

export function fellShort(event: EventOf<'moved'>): boolean {
  return event.shortOf !== undefined || event.asked !== undefined;
}

function movedInFull(turn: Turn, order: string, from: string): boolean {
  let current = '';
  return (turn.log ?? []).some((event) => {
    if (event.type === 'order') current = event.order;
    return current === order && event.type === 'moved' && event.through[0] === from && !fellShort(event);
  });
}

/** What a battle lacks after the phases, if anything. */
function lacking(turn: Turn, name: string): Missing | 'order' | undefined {
  const battle = turn.battles.find((one) => one.name === name);
  const forces = battle ? muster(turn, battle) : 'order';
  return typeof forces === 'string' ? forces : undefined;
}

/** The battle, or the AIRSTRIKE made between battles, that took away the last of what a lapsed battle needed. */
function remover(events: readonly Event[], lapsed: EventOf<'lapsed'>): string | undefined {
  const { battle, space, missing } = lapsed;
  const alone = ofType(events, 'declared').find((declared) => declared.battle === battle)?.unit;
  let fought: EventOf<'battle'> | undefined;
  const wouldFight = (id: string): boolean =>
    alone
      ? id === alone
      : lapsed.kind === PITCHED.orange || !!fought?.sides.units.some((unit) => unit.id === id && unit.active);
  let cause: string | undefined;
  for (const event of events.slice(0, events.indexOf(lapsed))) {
    if (!('space' in event) || event.space !== space) continue;
    if (event.type === 'battle') fought = event;
    if (isStrike(event) && (missing === 'ifs' || missing === 'active-ifs')) cause = event.order;
    if (event.type === 'convoy' && missing === 'convoy' && event.fate !== 'unharmed') cause = fought?.battle;
    if (event.type !== 'losses') continue;
    const removes: Record<Missing, boolean> = {
      mus: event.units.some(({ id, left }) => left === 0 && wouldFight(id)),
      ifs: total(countsOf(event.ifs)) > 0,
      'active-ifs': total(countsOf(event.ifs)) > 0,
      'underground-ifs': total(countsOf(fought?.sides.ifs.underground)) > 0,
      convoy: false,
    };
    if (removes[missing]) cause = event.battle;
  }
  return cause;
}

/**
 * Sets `causedBy` on whatever an enemy order stopped. The phases are played again with the enemy passing from
 * ever earlier on: the cause is the order whose loss first lets the thing happen. No roll is made that the turn
 * did not make.
 */
export function blame(input: TurnInput<Coin2>, held: ReadonlySet<number>, events: readonly Event[]): void {
  const strikes = events.filter(isStrike);
  const dice = lookaheadDice((name) => strikes.find(({ order }) => order === name)?.roll ?? 1);
  const played: Record<Side, Turn[]> = { red: [], orange: [] };
  const withFirst = (side: Side, kept: number): Turn => {
    const cut = { ...input.orders[side], operations: input.orders[side].operations.slice(0, kept) };
    played[side][kept] ??= playPhasesOnCopy(input, { ...input.orders, [side]: cut }, dice, held).turn;
    return played[side][kept];
  };
  const culprit = (order: string, happens: (turn: Turn) => boolean): string | undefined => {
    const enemy = enemyOf(sideOfOrder(order));
    for (let phase = input.orders[enemy].operations.length; phase >= 1; phase--) {
      if (happens(withFirst(enemy, phase - 1))) return orderName(enemy, phase);
    }
    return undefined;
  };
  let order = '';
  for (const event of events) {
    if (event.type === 'order') order = event.order;
    if (event.type === 'moved' && fellShort(event)) {
      event.causedBy = culprit(order, (turn) => movedInFull(turn, order, event.through[0]));
    }
    if (event.type === 'skipped') event.causedBy = culprit(event.order, (turn) => ran(turn, event));
    if (event.type !== 'lapsed') continue;
    const lackedAlready = lacking(withFirst('red', PHASES), event.battle) === event.missing;
    event.causedBy = lackedAlready
      ? culprit(event.battle, (turn) => !lacking(turn, event.battle))
      : remover(events, event);
  }
}
