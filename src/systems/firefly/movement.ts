import { noteExposure } from './depletion';
import type { Moved, Obstacle, Side } from './events';
import { canFight, enemyOf, ids, isRoute, occupies, piecesOf } from './forces';
import type { Area, MoveOrder, Piece, Setup, Turn } from './model';

/** A move that can be carried out, unless the enemy gets in the way. */
export interface March {
  side: Side;
  piece: Piece;
  raid: boolean;
  passed: Area[];
  ahead: Area[];
  halted?: Moved['halted'];
}

/** Every way out of an area: one link of any kind, then those along two roads. */
function waysFrom(start: Area): Area[][] {
  const roads = (area: Area): Area[] => [...area.links.keys()].filter((next) => area.links.get(next) === 'road');
  return [
    ...[...start.links.keys()].map((next) => [next]),
    ...roads(start).flatMap((via) => roads(via).map((next) => [via, next])),
  ];
}

export function reachable(setup: Setup, start: Area): Area[] {
  const ends = new Set(waysFrom(start).map((way) => way.at(-1)));
  return setup.areas.filter((area) => area !== start && ends.has(area));
}

/** An order to move to where the piece already is. */
export function holds(pieces: readonly Piece[], { piece, via, to, raid }: MoveOrder): boolean {
  return !via && !raid && pieces.some(({ id, at }) => id === piece && at === to);
}

/** It reads only one side's orders, so a receipt can use it too. */
export function planMarches(turn: Turn, side: Side, orders: readonly MoveOrder[]): March[] {
  const pieces = piecesOf(turn.state, side);
  return orders.flatMap((order) => {
    if (holds(pieces, order)) return [];
    const piece = pieces.find(({ id }) => id === order.piece);
    const plan = piece ? planMarch(turn, side, piece, order) : ({ why: 'absent' } as const);
    if (!('why' in plan)) return [plan];
    const attempt = { order: order.raid ? 'raid' : 'move', side, piece: order.piece, area: order.to.id } as const;
    turn.events.push({ type: 'failed', attempt, obstacle: plan });
    return [];
  });
}

function planMarch({ setup, state }: Turn, side: Side, piece: Piece, { via, to, raid }: MoveOrder): March | Obstacle {
  if (side === 'coalition' && raid !== isRoute(to)) return { why: raid ? 'not-a-route' : 'cannot-stay' };
  if (raid && state.squads.some((squad) => squad === piece && !canFight(setup.rules, squad))) return { why: 'unready' };
  const ways = waysFrom(piece.at).filter((way) => way.at(-1) === to && (!via || (way.length === 2 && way[0] === via)));
  if (ways.length === 0) return { why: 'too-far', from: piece.at.id, ...(via && { via: via.id }) };
  const enemies = piecesOf(state, enemyOf(side));
  const ahead = ways.find((way) => way.length === 1 || !occupies(enemies, way[0])) ?? ways[0];
  return { side, piece, raid, passed: [piece.at], ahead };
}

/** Both sides move at once, a link at a time. */
export function march(turn: Turn, marches: readonly March[]): void {
  const { rules } = turn.setup;
  for (let moving = marches; moving.length > 0; moving = moving.filter(({ ahead }) => ahead.length > 0)) {
    if (rules.crossing === 'meet') haltCrossingCells(moving);
    for (const one of moving) advance(turn, one);
    noteExposure(turn);
    if (!rules['contact-halts']) continue;
    for (const one of moving) {
      if (occupies(piecesOf(turn.state, enemyOf(one.side)), one.piece.at)) halt(one, 'contact-halts');
    }
  }
  for (const { side, piece, raid, passed, halted } of marches) {
    turn.events.push({ type: 'moved', side, piece: piece.id, through: ids(passed), raid, ...(halted && { halted }) });
  }
}

function advance(turn: Turn, { piece, passed, ahead }: March): void {
  const next = ahead.shift();
  if (!next) return;
  turn.left.set(piece, passed.toReversed());
  piece.at = next;
  passed.push(next);
}

function haltCrossingCells(moving: readonly March[]): void {
  const squads = moving.filter(({ side }) => side === 'coalition');
  for (const cell of moving.filter(({ side }) => side === 'insurgents')) {
    const meets = ({ piece, ahead }: March): boolean => piece.at === cell.ahead[0] && ahead[0] === cell.piece.at;
    if (squads.some(meets)) halt(cell, 'crossing');
  }
}

function halt(one: March, ruling: NonNullable<Moved['halted']>['ruling']): void {
  const goal = one.ahead.at(-1);
  if (goal) one.halted = { ruling, shortOf: goal.id };
  one.ahead = [];
}
