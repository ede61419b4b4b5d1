/** What is known of who sees whom. What is not known is asked for in measuring.ts. */

import { idsUnder } from '../../../core/views';
import type { Line, Pair } from '../events';
import type { State } from '../types';

/** What stands for a figure on the table: its vehicle, if it is in one. */
export function pieceOf(state: State, id: string): string {
  return state.figures.get(id)?.seat?.vehicle ?? id;
}

/** Figures on foot and vehicles, in campaign order. */
export function piecesOf(state: State): string[] {
  return [...state.figures.keys(), ...state.vehicles.keys()].filter((id) => pieceOf(state, id) === id);
}

export function pairKey({ from, to }: Pair): string {
  return from < to ? `${from}\0${to}` : `${to}\0${from}`;
}

function touches({ from, to }: Pair, piece: string): boolean {
  return from === piece || to === piece;
}

export function seenFrom(line: Line, piece: string): Line {
  return line.from === piece ? line : { ...line, from: line.to, to: line.from, near: line.near.toReversed() };
}

export function plainLine(from: string, to: string, range: number): Line {
  return { from, to, range, near: [], exposed: [] };
}

export function lineBetween(state: State, one: string, other: string): Line | undefined {
  const [from, to] = [pieceOf(state, one), pieceOf(state, other)];
  if (from === to) return plainLine(from, to, 0);
  const line = state.sight.get(pairKey({ from, to }));
  return line && seenFrom(line, from);
}

/** Returns undefined if the umpire would have to look. */
export function inSight(state: State, one: string, other: string): boolean | undefined {
  const [from, to] = [pieceOf(state, one), pieceOf(state, other)];
  const key = pairKey({ from, to });
  if (from === to || state.sight.has(key)) return true;
  const isUnmeasured = state.unmeasured.sight.has(from) || state.unmeasured.sight.has(to);
  return state.glimpses.get(key)?.seen ?? (isUnmeasured ? undefined : false);
}

export function draw(state: State, line: Line): void {
  state.sight.set(pairKey(line), line);
  state.glimpses.delete(pairKey(line));
  state.checked.delete(pairKey(line));
}

export function glimpse(state: State, from: string, to: string, seen: boolean): void {
  state.glimpses.set(pairKey({ from, to }), { from, to, seen });
}

/** Takes a piece off the table, and out of every line. */
export function lift(state: State, piece: string): void {
  for (const [key, line] of state.sight) {
    if (touches(line, piece)) state.sight.delete(key);
    else if (line.near.includes(piece)) state.sight.set(key, { ...line, near: line.near.filter((id) => id !== piece) });
  }
  for (const [key, pair] of state.glimpses) if (touches(pair, piece)) state.glimpses.delete(key);
  state.unmeasured.sight.delete(piece);
  state.unmeasured.cover.delete(piece);
  state.unmeasured.solidCover.delete(piece);
  state.lastMoves.delete(piece);
}

/** Puts a figure in base contact with a piece, so that it has the same view. */
export function placeBeside(state: State, id: string, piece: string): void {
  lift(state, id);
  for (const line of [...state.sight.values()].filter((each) => touches(each, piece))) {
    draw(state, { ...seenFrom(line, piece), from: id, exposed: line.exposed.map((end) => (end === piece ? id : end)) });
  }
  for (const { from, to, seen } of [...state.glimpses.values()].filter((each) => touches(each, piece))) {
    glimpse(state, id, from === piece ? to : from, seen);
  }
  if (state.unmeasured.sight.has(piece)) state.unmeasured.sight.add(id);
  draw(state, plainLine(piece, id, 0));
}

/** The part of the table that can bear on what these pieces do: their lines, and whoever is on or near those. */
export function tableAround(state: State, ids: readonly string[]): State {
  const own = new Set(ids.map((id) => pieceOf(state, id)));
  const kept = <Value>(all: Map<string, Value>, isKept: (value: Value, key: string) => boolean): Map<string, Value> => {
    const some = new Map<string, Value>();
    for (const [key, value] of all) if (isKept(value, key)) some.set(key, value);
    return some;
  };
  const isOwn = ({ from, to }: Pair): boolean => own.has(from) || own.has(to);
  const [sight, glimpses] = [kept(state.sight, isOwn), kept(state.glimpses, isOwn)];
  const near = new Set([...own, ...idsUnder(['from', 'to', 'near'], [...sight.values(), ...glimpses.values()])]);
  const figures = kept(state.figures, ({ seat }, id) => near.has(seat?.vehicle ?? id));
  return { ...state, sight, glimpses, figures, vehicles: kept(state.vehicles, (_, id) => near.has(id)) };
}

/** Of the 256 KB that a state file may have, what is left beside the cards of 200 figures. */
const MOST_BYTES = 160_000;

/** Keeps the state readable: drops the glimpses and then the longest lines, to be asked again. Returns how many. */
export function forgetExcess(state: State): number {
  const encoder = new TextEncoder();
  const sizes = new Map(piecesOf(state).map((id) => [id, encoder.encode(id).length + 4]));
  const sizeOf = (pair: Pair | Line): number => {
    const name = Math.max(sizes.get(pair.from) ?? 0, sizes.get(pair.to) ?? 0);
    if (!('range' in pair)) return name;
    const listed = [...pair.near, ...pair.exposed];
    const extras = listed.length > 0 || state.checked.has(pairKey(pair)) ? 48 : 0;
    return listed.reduce(
      (size, id) => size + (sizes.get(id) ?? 0),
      name + extras + 5 + `${pair.range || 'touching'}`.length,
    );
  };
  const pairs: (Pair | Line)[] = [...state.glimpses.values(), ...state.sight.values()];
  let excess = pairs.reduce((size, pair) => size + sizeOf(pair), -MOST_BYTES);
  if (excess <= 0) return 0;
  const rangeOf = (pair: Pair | Line): number => ('range' in pair ? pair.range : Number.MAX_VALUE);
  pairs.sort((one, other) => rangeOf(other) - rangeOf(one) || (pairKey(one) < pairKey(other) ? -1 : 1));
  let count = 0;
  for (; excess > 0; count++) {
    const pair = pairs[count];
    excess -= sizeOf(pair);
    for (const known of [state.sight, state.glimpses]) known.delete(pairKey(pair));
    state.unmeasured.sight.add(pair.from).add(pair.to);
  }
  state.unmeasured.bystanders = true;
  return count;
}
