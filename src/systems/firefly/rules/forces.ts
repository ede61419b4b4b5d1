import { sum } from '../../../core/collections';
import { idsOf } from '../../../core/names';
import type { Area, Cell, Piece, Position, Setup, Squad, State, Turn } from '../types';
import type { Rules, Side } from './values';

/** A turn on a copy of the state, so that the input is left as it was. */
export function beginTurn({ setup, state }: Position): Turn {
  const squads = state.squads.map((squad) => ({ ...squad }));
  const cells = state.cells.map((cell) => ({ ...cell }));
  return { setup, state: { ...state, squads, cells }, events: [], left: new Map(), exposed: new Set() };
}

/** For an id that a reader has checked. */
export function areaOf(setup: Setup, id: string): Area {
  return setup.names.areas.find(id) as Area;
}

export function piecesOf(state: State, side: Side): Piece[] {
  return side === 'coalition' ? state.squads : state.cells;
}

export function within<Kind extends Piece>(area: Area, pieces: readonly Kind[]): Kind[] {
  return pieces.filter((piece) => piece.at === area);
}

export function occupies(pieces: readonly Piece[], area: Area): boolean {
  return pieces.some((piece) => piece.at === area);
}

export function totalValue(cells: readonly { value: number }[]): number {
  return sum(cells.map((cell) => cell.value));
}

export function isRoute(area: Area): boolean {
  return area.kind === 'infiltration-route';
}

export function settlements(setup: Setup): Area[] {
  return setup.areas.filter((area) => area.kind === 'settlement');
}

export function canFight(rules: Rules, squad: Squad): boolean {
  return !squad.depleted || rules.depletion !== 'unready';
}

export function cellId(number: number): string {
  return `G${number}`;
}

export function byNumber(a: Cell, b: Cell): number {
  return Number(a.id.slice(1)) - Number(b.id.slice(1));
}

export function nextCellId(state: State): string {
  const taken = idsOf(state.cells);
  let number = 1;
  while (taken.includes(cellId(number))) number += 1;
  return cellId(number);
}
