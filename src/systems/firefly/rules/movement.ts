import { idsOf } from '../../../core/names';
import type { Obstacle } from '../events';
import type { Area, MoveOrder, Piece, Turn } from '../types';
import { noteExposure } from './depletion';
import { areaOf, canFight, isRoute, occupies, piecesOf } from './forces';
import { enemyOf, type Side } from './values';

/** A move that can be carried out, unless the enemy gets in the way. */
interface March {
  side: Side;
  piece: Piece;
  raid: boolean;
  passed: Area[];
  ahead: Area[];
  halted?: { reason: 'contact-halts' | 'crossing'; area: string };
}

/** Every way out of an area: one link of any kind, then those along two roads. */
export function waysFrom(start: Area): Area[][] {
  const roads = (area: Area): Area[] => [...area.links.keys()].filter((next) => area.links.get(next) === 'road');
  return [
    ...[...start.links.keys()].map((next) => [next]),
    ...roads(start).flatMap((via) => roads(via).map((next) => [via, next])),
  ];
}

/** An order to go nowhere, or to move to where the piece already is. */
export function holds(pieces: readonly Piece[], { kind, piece, way }: MoveOrder): boolean {
  if (way.length === 0) return true;
  return kind === 'move' && way.length === 1 && pieces.some(({ id, at }) => id === piece && at.id === way[0]);
}

export function planMarches(turn: Turn, side: Side, orders: readonly MoveOrder[]): March[] {
  const pieces = piecesOf(turn.state, side);
  return orders.flatMap((order) => {
    if (holds(pieces, order)) return [];
    const piece = pieces.find(({ id }) => id === order.piece);
    const plan = piece ? planMarch(turn, side, piece, order) : ({ reason: 'absent' } as const);
    if (!('reason' in plan)) return [plan];
    const area = order.way[order.way.length - 1];
    turn.events.push({ type: 'skipped', order: order.kind, side, piece: order.piece, area, ...plan });
    return [];
  });
}

function planMarch({ setup, state }: Turn, side: Side, piece: Piece, order: MoveOrder): March | Obstacle {
  const raid = order.kind === 'raid';
  const [to, via] = order.way.map((id) => areaOf(setup, id)).reverse() as [Area, Area?];
  if (side === 'coalition' && raid !== isRoute(to)) return { reason: raid ? 'not-a-route' : 'cannot-stay' };
  if (raid && state.squads.some((squad) => squad === piece && !canFight(setup.rules, squad)))
    return { reason: 'unready' };
  const ways = waysFrom(piece.at).filter((way) => way.at(-1) === to && (!via || (way.length === 2 && way[0] === via)));
  if (ways.length === 0) return { reason: 'too-far', from: piece.at.id, ...(via && { via: via.id }) };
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
    const who = { side, piece: piece.id };
    if (passed.length > 1) turn.events.push({ type: 'moved', ...who, through: idsOf(passed), raid: raid && !halted });
    if (halted) turn.events.push({ type: 'skipped', order: raid ? 'raid' : 'move', ...who, ...halted });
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
    const affects = ({ piece, ahead }: March): boolean => piece.at === cell.ahead[0] && ahead[0] === cell.piece.at;
    if (squads.some(affects)) halt(cell, 'crossing');
  }
}

function halt(one: March, reason: NonNullable<March['halted']>['reason']): void {
  const goal = one.ahead.at(-1);
  if (goal) one.halted = { reason, area: goal.id };
  one.ahead = [];
}
