import type { Path, Problems } from '../../../core/problems';
import { record } from '../../../core/record';
import type { StateFile } from '../../../generated/sangin';
import { joins, linesFrom } from '../sight';
import type { Ground, Line, Setup, State } from '../types';

type Sight = NonNullable<StateFile['sight']>;
export type WrittenLine = Line & { path: Path };

export function readGround({ cover = 0, concealment = 0, overhead = false }: Partial<Ground>): Ground {
  return { cover, concealment, overhead };
}

/** Adds the lines written from one piece to `lines`. */
export function readSees(
  { names }: Setup,
  from: string,
  sees: Sight[string],
  at: Path,
  lines: WrittenLine[],
  problems: Problems,
): void {
  for (const [key, written] of Object.entries(sees)) {
    const path = [...at, key];
    const to = names.pieces.get(key, path, problems);
    if (to === undefined) continue;
    const keys = typeof written === 'object' ? written : { range: written === 'touching' ? 0 : written };
    const ids = (list: 'near' | 'exposed', kind: 'figures' | 'pieces'): string[] => [
      ...new Set(
        (keys[list] ?? []).flatMap((id, index) => names[kind].get(id, [...path, list, index], problems) ?? []),
      ),
    ];
    if (from !== to && lines.some((line) => joins(line, from, to))) {
      problems.add(path, `The line between ${from} and ${to} is given twice. It holds both ways, so keep one.`);
    }
    lines.push({ from, to, range: keys.range, near: ids('near', 'figures'), exposed: ids('exposed', 'pieces'), path });
  }
}

export function readSight(setup: Setup, sight: Sight, at: Path, lines: WrittenLine[], problems: Problems): void {
  for (const [key, sees] of Object.entries(sight)) {
    const from = setup.names.pieces.get(key, [...at, key], problems);
    if (from !== undefined) readSees(setup, from, sees, [...at, key], lines, problems);
  }
}

/** Each line once, from the end that comes first in campaign order. */
export function orderedLines(state: State): Line[] {
  const pieces = [...state.figures.keys(), ...state.vehicles.keys()];
  return pieces.flatMap((piece, index) =>
    linesFrom(state, piece)
      .filter((line) => pieces.indexOf(line.to) > index)
      .sort((one, other) => pieces.indexOf(one.to) - pieces.indexOf(other.to)),
  );
}

export function writeSight(state: State): Sight {
  const sight = new Map<string, [string, Sight[string][string]][]>();
  for (const { from, to, range, near, exposed } of orderedLines(state)) {
    const ends = [from, to].filter((end) => exposed.includes(end));
    // States are compared with their zeros dropped, and a line of 0 inches is not the same as none.
    const plain = range === 0 ? 'touching' : range;
    const extras = { ...(near.length > 0 && { near: [...near] }), ...(ends.length > 0 && { exposed: ends }) };
    sight.set(from, [...(sight.get(from) ?? []), [to, Object.keys(extras).length > 0 ? { range, ...extras } : plain]]);
  }
  return record([...sight].map(([from, sees]) => [from, record(sees)]));
}
