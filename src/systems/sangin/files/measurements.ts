/** The keys of a state that say who sees whom. */

import { groupBy, omitEmpty, record } from '../../../core/collections';
import { namedEntries, namedItems, namedList } from '../../../core/entries';
import type { Path, Problems } from '../../../core/problems';
import type { StateFile } from '../../../generated/sangin';
import type { Ground, Line, Pair } from '../events';
import { known } from '../rules/figures';
import { whyNotLine } from '../rules/placement';
import { draw, glimpse, pairKey, pieceOf, piecesOf, plainLine, seenFrom } from '../rules/sight';
import type { Setup, State, WrittenLine } from '../types';

type Sight = NonNullable<StateFile['sight']>;

/** By `pairKey`. */
export type LinesRead = Map<string, WrittenLine>;

export function readGround({ cover = 0, concealment = 0, overhead = false }: Partial<Ground>): Ground {
  return { cover, concealment, overhead };
}

function givenTwice({ from, to }: Pair): string {
  return `The line between ${from} and ${to} is given twice. It holds both ways, so keep one.`;
}

/** Adds the lines written from one piece to `lines`. */
export function readSees(
  { names }: Setup,
  from: string,
  sees: Sight[string],
  at: Path,
  lines: LinesRead,
  problems: Problems,
): void {
  for (const [to, written, path] of namedEntries(names.pieces, sees, at, problems)) {
    const keys = typeof written === 'object' ? written : { range: written === 'touching' ? 0 : written };
    const near = namedList(names.figures, keys.near, [...path, 'near'], problems);
    const exposed = namedList(names.pieces, keys.exposed, [...path, 'exposed'], problems);
    const line = { from, to, range: keys.range, near, exposed, checked: keys.checked ?? false, path };
    if (lines.has(pairKey(line))) problems.add(path, givenTwice(line));
    lines.set(pairKey(line), line);
  }
}

export function readSight(setup: Setup, sight: Sight, at: Path, lines: LinesRead, problems: Problems): void {
  for (const [key, sees] of Object.entries(sight)) {
    const from = setup.names.pieces.get(key, [...at, key], problems);
    if (from !== undefined) readSees(setup, from, sees, [...at, key], lines, problems);
  }
}

function inCampaignOrder(state: State, deeds: ReadonlyMap<string, string>): [string, string][] {
  return piecesOf(state).flatMap((id): [string, string][] => (deeds.has(id) ? [[id, known(deeds, id)]] : []));
}

/** Fills in a state whose figures are read. Cover that is written counts as measured. */
export function readMeasurements(setup: Setup, state: State, file: StateFile, problems: Problems): void {
  const { pieces, figures } = setup.names;
  const lines: LinesRead = new Map();
  readSight(setup, file.sight ?? {}, ['sight'], lines, problems);
  for (const { path, checked, ...line } of lines.values()) {
    const message = whyNotLine(state, line);
    if (message) problems.add(path, message);
    draw(state, line);
    if (checked) state.checked.add(pairKey(line));
  }
  for (const key of ['seen', 'unseen'] as const) {
    for (const [from, list, at] of namedEntries(pieces, file[key], [key], problems)) {
      for (const [to, path] of namedItems(pieces, list, at, problems)) {
        const pair = plainLine(from, to, 0);
        const message = state.glimpses.has(pairKey(pair)) ? givenTwice(pair) : whyNotLine(state, pair);
        if (message) problems.add(path, message);
        // A line that an adjustment has drawn since is the later word.
        if (!lines.has(pairKey(pair))) glimpse(state, from, to, key === 'seen');
      }
    }
  }
  const all = { sight: piecesOf(state), cover: [...state.figures.keys()], bystanders: true };
  const written = file.unmeasured === 'all' ? all : (file.unmeasured ?? {});
  const isPiece = (id: string): boolean => pieceOf(state, id) === id;
  const isBare = (id: string): boolean => !Object.values(state.figures.get(id)?.ground ?? {}).some(Boolean);
  const sight = new Set(namedList(pieces, written.sight, ['unmeasured', 'sight'], problems).filter(isPiece));
  const cover = new Set(
    namedList(figures, written.cover, ['unmeasured', 'cover'], problems).filter(isPiece).filter(isBare),
  );
  const partly = namedList(
    figures,
    'solid-cover' in written ? written['solid-cover'] : [],
    ['unmeasured', 'solid-cover'],
    problems,
  );
  const solidCover = new Set(
    partly.filter((id) => isPiece(id) && !cover.has(id) && !known(state.figures, id).ground.cover),
  );
  state.unmeasured = { sight, cover, solidCover, bystanders: written.bystanders || sight.size > 0 };
  const moved = new Map(
    namedEntries(pieces, file['last-moves'], ['last-moves'], problems).map(([id, deed]) => [id, deed]),
  );
  state.lastMoves = new Map(inCampaignOrder(state, moved));
}

/** `file` with the sight and the shelter of these pieces left to be asked. */
export function withUnmeasured(setup: Setup, file: StateFile, ids: readonly string[]): StateFile {
  const { unmeasured = {} } = file;
  if (unmeasured === 'all' || ids.length === 0) return file;
  const sight = [...(unmeasured.sight ?? []), ...ids];
  const cover = [...(unmeasured.cover ?? []), ...ids.filter((id) => setup.cards.has(id))];
  return { ...file, unmeasured: { ...unmeasured, sight, cover } };
}

/** A first state need not measure anything: a piece of whose sight it says nothing is asked about when that is needed. */
export function completeStart(setup: Setup, file: StateFile): StateFile {
  const listed = [file.seen, file.unseen].flatMap((lists) => Object.entries(lists ?? {}).flat(2));
  const lines = Object.entries(file.sight ?? {}).flatMap(([from, sees]) => [from, ...Object.keys(sees ?? {})]);
  const asked = typeof file.unmeasured === 'object' ? (file.unmeasured.sight ?? []) : [];
  const named = new Set([...listed, ...lines, ...asked].map((name) => setup.names.pieces.find(name)));
  return withUnmeasured(
    setup,
    file,
    [...setup.cards.keys(), ...setup.vehicles.keys()].filter((id) => !named.has(id)),
  );
}

/** Each pair from the end that comes first in campaign order. */
function ordered<Each extends Pair>(state: State, pairs: Iterable<Each>, turn: (pair: Each) => Each): Each[] {
  const places = new Map(piecesOf(state).map((id, place) => [id, place]));
  const gap = (one: string, other: string): number => (places.get(one) ?? 0) - (places.get(other) ?? 0);
  return [...pairs]
    .map((pair) => (gap(pair.from, pair.to) > 0 ? turn(pair) : pair))
    .sort((one, other) => gap(one.from, other.from) || gap(one.to, other.to));
}

export function orderedLines(state: State): Line[] {
  return ordered(state, state.sight.values(), (line) => seenFrom(line, line.to));
}

function byFirstEnd<Each extends Pair, Value>(
  pairs: readonly Each[],
  write: (own: Each[]) => Value,
): Record<string, Value> {
  return record([...groupBy(pairs, ({ from }) => from)].map(([from, own]) => [from, write(own)]));
}

function writeLine(state: State, line: Line): Sight[string][string] {
  const { from, to, range, near } = line;
  const exposed = [from, to].filter((end) => line.exposed.includes(end));
  const checked = state.unmeasured.bystanders && state.checked.has(pairKey(line));
  const extras = omitEmpty({ near: [...near], exposed, checked });
  // States are compared with their zeros dropped, and a line of 0 inches is not the same as none.
  return Object.keys(extras).length > 0 ? { range, ...extras } : range || 'touching';
}

export function writeMeasurements(
  state: State,
): Pick<StateFile, 'sight' | 'seen' | 'unseen' | 'unmeasured' | 'last-moves'> {
  const { sight, cover, solidCover, bystanders } = state.unmeasured;
  const glimpses = ordered(state, state.glimpses.values(), (pair) => ({ ...pair, from: pair.to, to: pair.from }));
  const lists = (seen: boolean): Record<string, string[]> =>
    byFirstEnd(
      glimpses.filter((pair) => pair.seen === seen),
      (own) => own.map(({ to }) => to),
    );
  const inOrder = (ids: Set<string>): string[] => piecesOf(state).filter((id) => ids.has(id));
  return {
    sight: byFirstEnd(orderedLines(state), (own) => record(own.map((line) => [line.to, writeLine(state, line)]))),
    seen: lists(true),
    unseen: lists(false),
    unmeasured: omitEmpty({
      sight: inOrder(sight),
      cover: inOrder(cover),
      'solid-cover': inOrder(solidCover),
      bystanders,
    }),
    'last-moves': record(inCampaignOrder(state, state.lastMoves)),
  };
}
