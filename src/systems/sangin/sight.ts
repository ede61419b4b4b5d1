import { known, OPEN_GROUND, outOfAction, sideOf, type Table } from './figures';
import type { Ground, Line, State } from './types';

/** What stands for a figure on the table: its vehicle, if it is in one. */
export function pieceOf(state: State, id: string): string {
  return state.figures.get(id)?.seat?.vehicle ?? id;
}

export function touches(line: Line, piece: string): boolean {
  return line.from === piece || line.to === piece;
}

export function joins(line: Line, one: string, other: string): boolean {
  return touches(line, one) && touches(line, other);
}

export function seenFrom(line: Line, piece: string): Line {
  return line.from === piece ? line : { ...line, from: line.to, to: line.from, near: line.near.toReversed() };
}

export function linesFrom(state: State, piece: string): Line[] {
  return state.sight.filter((line) => touches(line, piece)).map((line) => seenFrom(line, piece));
}

export function lineBetween(state: State, one: string, other: string): Line | undefined {
  const [from, to] = [pieceOf(state, one), pieceOf(state, other)];
  if (from === to) return { from, to, range: 0, near: [], exposed: [] };
  const line = state.sight.find((candidate) => joins(candidate, from, to));
  return line && seenFrom(line, from);
}

/** The other figures that have `id` in sight and are fit to notice it. */
export function watchersOf({ state }: Table, id: string): string[] {
  const pieces = new Set([pieceOf(state, id), ...linesFrom(state, pieceOf(state, id)).map((line) => line.to)]);
  return [...state.figures]
    .filter(([other, figure]) => other !== id && !outOfAction(figure.wound) && pieces.has(pieceOf(state, other)))
    .map(([other]) => other);
}

export function enemyWatching(table: Table, id: string): string | undefined {
  return watchersOf(table, id).find((other) => sideOf(table, other) !== sideOf(table, id));
}

/** What shelters the figure at the far end of a line. */
export function groundOf({ setup, state }: Table, id: string, line: Line): Ground {
  const { seat, ground } = known(state.figures, id);
  if (line.exposed.includes(line.to)) return OPEN_GROUND;
  if (!seat) return ground;
  const { cover = 0, overhead = false } = known(setup.vehicles, seat.vehicle);
  return { cover, concealment: 0, overhead };
}

/** Takes a piece out of every line. */
export function lift(state: State, piece: string): void {
  state.sight = state.sight
    .filter((line) => !touches(line, piece))
    .map((line) => ({ ...line, near: line.near.filter((id) => id !== piece) }));
}

export function draw(state: State, line: Line): void {
  state.sight = [...state.sight.filter((old) => !joins(old, line.from, line.to)), line];
}

/** Puts a figure in base contact with a piece, so that it has the same view. */
export function placeBeside(state: State, id: string, piece: string): void {
  lift(state, id);
  for (const line of linesFrom(state, piece)) {
    draw(state, { ...line, from: id, exposed: line.exposed.map((end) => (end === piece ? id : end)) });
  }
  draw(state, { from: piece, to: id, range: 0, near: [], exposed: [] });
}
