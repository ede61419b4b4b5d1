import type { Position } from '../../core/turn';
import type { Side } from './events';
import type { Area, Cell, Firefly, Piece, Setup, Squad, State, Turn } from './model';
import type { Rules } from './rules';

/** A turn on a copy of the state, so that the input is left as it was. */
export function beginTurn({ setup, state }: Position<Firefly>): Turn {
  const squads = state.squads.map((squad) => ({ ...squad }));
  const cells = state.cells.map((cell) => ({ ...cell }));
  return { setup, state: { ...state, squads, cells }, events: [], left: new Map(), exposed: new Set() };
}

export function enemyOf(side: Side): Side {
  return side === 'coalition' ? 'insurgents' : 'coalition';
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

export function ids(items: readonly { id: string }[]): string[] {
  return items.map((item) => item.id);
}

export function totalValue(cells: readonly { value: number }[]): number {
  return cells.reduce((sum, cell) => sum + cell.value, 0);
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
  const taken = ids(state.cells);
  let number = 1;
  while (taken.includes(cellId(number))) number += 1;
  return cellId(number);
}

/** The settlements that the coalition controls, given where the pieces stand and what it controlled before. */
export function controlledSettlements(setup: Setup, state: State): Set<Area> {
  const kept = (area: Area): boolean => setup.rules.control === 'until-entered' && state.controlled.has(area);
  return new Set(
    settlements(setup).filter((area) => !occupies(state.cells, area) && (occupies(state.squads, area) || kept(area))),
  );
}
