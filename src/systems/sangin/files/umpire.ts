import type { Path, Problems } from '../../../core/problems';
import { quoted } from '../../../core/words';
import type { UmpireFile } from '../../../generated/sangin';
import { actionName } from '../activation';
import { OPEN_GROUND, type Table } from '../figures';
import type { Placement, Setup, Umpire } from '../types';
import { byId, named } from './entries';
import { readGround, readSees, readSight, type WrittenLine } from './lines';

type Move = NonNullable<UmpireFile['moves']>[string];

export function splitActionName(name: string): { figure: string; index: number } | undefined {
  const parts = /^(.+)[\s_\p{Pd}]([1-9]\d?)$/u.exec(name);
  return parts ? { figure: parts[1], index: Number(parts[2]) - 1 } : undefined;
}

function readActionName({ names }: Setup, key: string, path: Path, problems: Problems): string | undefined {
  const parts = splitActionName(key);
  if (!parts) {
    problems.add(
      path,
      `${quoted(key)} is not an action's name. Write a figure's id and the action's place in its orders, as in A-2.`,
    );
    return undefined;
  }
  const id = names.figures.get(parts.figure, path, problems);
  return id === undefined ? undefined : actionName(id, parts.index);
}

/** An entry that was pasted in but not filled in gives nothing, so the round goes on waiting. */
function readPlacement(setup: Setup, mover: string, move: Move, at: Path, problems: Problems): Placement | undefined {
  if (move === 'unchanged') return { kind: 'unchanged' };
  if (move === 'unseen') return { kind: 'placed', ground: OPEN_GROUND, lines: [] };
  if (move.refused !== undefined) return { kind: 'refused', reason: move.refused };
  const lines: WrittenLine[] = [];
  readSees(setup, mover, move.sees ?? {}, [...at, 'sees'], lines, problems);
  readSight(setup, move.sight ?? {}, [...at, 'sight'], lines, problems);
  const blank = lines.length === 0 && (move.cover ?? move.concealment ?? move.overhead) === undefined;
  return blank ? undefined : { kind: 'placed', ground: readGround(move), lines };
}

export function readUmpire({ setup }: Table, file: UmpireFile, problems: Problems): Umpire {
  const action = (key: string, path: Path): string | undefined => readActionName(setup, key, path, problems);
  const mover = (key: string, path: Path): string | undefined => setup.names.vehicles.find(key) ?? action(key, path);

  const moves = new Map<string, Placement | undefined>();
  for (const [name, { value, path }] of byId(file.moves, ['moves'], mover, problems)) {
    const id = setup.vehicles.has(name) ? name : (splitActionName(name)?.figure ?? name);
    moves.set(name, readPlacement(setup, id, value, path, problems));
  }

  const blasts = new Map<string, Map<string, number>>();
  for (const [name, { value, path }] of byId(file.blasts, ['blasts'], action, problems)) {
    const distances = named(value === 'none' ? {} : value, path, setup.names.figures, problems);
    if (value === 'none' || distances.size > 0)
      blasts.set(name, new Map([...distances].map(([id, entry]) => [id, entry.value])));
  }

  const modifiers = [...byId(file.modifiers, ['modifiers'], action, problems)];
  return {
    move: (name) => moves.get(name),
    blast: (name) => blasts.get(name),
    modifiers: new Map(modifiers.map(([name, { value }]) => [name, value])),
  };
}
