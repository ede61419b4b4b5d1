import type { Dice } from '../../../core/dice';
import type { TurnInput } from '../../../core/turn';
import type { Event, EventOf } from '../events';
import { ORDER_NAMES, orderName, sideOfOrder } from '../orders/types';
import type { Coin2 } from '../types';
import { muster } from './battles/muster';
import { enemyOf, type Side } from './setup';
import type { Turn } from './turn';
import { rehearse } from './umpiring/plan';
import { PHASES } from './values';

/** Dice that give the same face for every roll, except those named. */
export function loadedDice(face: number, known: ReadonlyMap<string, number> = new Map()): Dice {
  const roll = (name: string): number => known.get(name) ?? face;
  return { roll, rollMany: (name) => [roll(name)], isGiven: () => false };
}

function ran(turn: Turn, { order, space, unit }: EventOf<'skipped'>): boolean {
  const side = sideOfOrder(order);
  const same = (event: Event): boolean =>
    event.type === 'skipped' && event.order === order && event.space === space && event.unit === unit;
  return (turn.ran[side] & (1 << ORDER_NAMES[side].indexOf(order))) !== 0 && !turn.log?.some(same);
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

function hasBothSides(turn: Turn, name: string): boolean {
  return turn.battles.some((battle) => battle.name === name && typeof muster(turn, battle) !== 'string');
}

/**
 * Sets `causedBy` on whatever an enemy order stopped. The phases are played again with the enemy passing from
 * ever earlier on: the cause is the order whose loss first lets the thing happen. No roll is made that the turn
 * did not make.
 */
export function blame(input: TurnInput<Coin2>, held: ReadonlySet<number>, events: readonly Event[]): void {
  const rolls = events.flatMap((event) => (event.type === 'airstrike' ? [[event.order, event.roll] as const] : []));
  const dice = loadedDice(1, new Map(rolls));
  const played: Record<Side, Turn[]> = { red: [], orange: [] };
  const withFirst = (side: Side, kept: number): Turn => {
    const cut = { ...input.orders[side], operations: input.orders[side].operations.slice(0, kept) };
    played[side][kept] ??= rehearse(input, { ...input.orders, [side]: cut }, dice, held).turn;
    return played[side][kept];
  };
  const culprit = (order: string, happens: (turn: Turn) => boolean): string | undefined => {
    const enemy = enemyOf(sideOfOrder(order));
    for (let phase = input.orders[enemy].operations.length; phase >= 1; phase--) {
      if (happens(withFirst(enemy, phase - 1))) return orderName(enemy, phase);
    }
    return undefined;
  };
  const lastBattleIn = new Map<string, string>();
  let order = '';
  for (const event of events) {
    if (event.type === 'order') order = event.order;
    if (event.type === 'moved' && fellShort(event)) {
      event.causedBy = culprit(order, (turn) => movedInFull(turn, order, event.through[0]));
    }
    if (event.type === 'battle') lastBattleIn.set(event.space, event.battle);
    if (event.type === 'skipped') event.causedBy = culprit(event.order, (turn) => ran(turn, event));
    if (event.type !== 'lapsed') continue;
    const stands = (turn: Turn): boolean => hasBothSides(turn, event.battle);
    event.causedBy = stands(withFirst('red', PHASES)) ? lastBattleIn.get(event.space) : culprit(event.battle, stands);
  }
}
