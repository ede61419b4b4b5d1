import { memoize } from '../../../core/collections';
import { type Finder, locatedEntries, namedEntries, namedList } from '../../../core/entries';
import { fold } from '../../../core/names';
import type { Path, Problems } from '../../../core/problems';
import { quoted } from '../../../core/words';
import type { UmpireFile } from '../../../generated/sangin';
import { readActions } from '../orders/typed';
import type { Action } from '../orders/types';
import { OPEN_GROUND } from '../rules/figures';
import { actionName, splitActionName } from '../rules/round';
import { ANY, NONE } from '../rules/values';
import type { Answers, Placement, Position, Setup, Umpire } from '../types';
import { type LinesRead, readGround, readSees, readSight } from './measurements';

type MoveFile = NonNullable<UmpireFile['moves']>[string];

function actionNames({ names }: Setup): Finder<string> {
  return {
    get(key, path, problems) {
      const parts = splitActionName(key);
      const howToFix = "Write a figure's id and the action's place in its orders, as in A-2.";
      if (!parts) problems.add(path, `${quoted(key)} is not an action's name. ${howToFix}`);
      const id = parts && names.figures.get(parts.figure, path, problems);
      return parts && id !== undefined ? actionName(id, parts.index) : undefined;
    },
  };
}

function isBlank(move: Exclude<MoveFile, string>): boolean {
  const { sees, sight, cover, concealment, overhead } = move;
  const lines = [sees, ...Object.values(sight ?? {})].flatMap((each) => Object.keys(each ?? {}));
  return lines.length === 0 && (cover ?? concealment ?? overhead) === undefined;
}

export function isContradictory(move: MoveFile): boolean {
  return typeof move === 'object' && move.refused !== undefined && !isBlank(move);
}

/** An entry that was pasted in but not filled in gives nothing. */
function readPlacement(
  setup: Setup,
  name: string,
  move: MoveFile,
  at: Path,
  problems: Problems,
): Placement | undefined {
  if (move === 'unchanged') return { kind: 'unchanged' };
  if (move === 'unseen') return { kind: 'placed', ground: OPEN_GROUND, lines: [] };
  if (isContradictory(move))
    problems.add(at, 'A move that is refused has no new cover or lines. Keep one or the other.');
  if (move.refused !== undefined) return { kind: 'refused', reason: move.refused };
  const mover = setup.vehicles.has(name) ? name : (splitActionName(name)?.figure ?? name);
  const lines: LinesRead = new Map();
  readSees(setup, mover, move.sees ?? {}, [...at, 'sees'], lines, problems);
  readSight(setup, move.sight ?? {}, [...at, 'sight'], lines, problems);
  return isBlank(move) ? undefined : { kind: 'placed', ground: readGround(move), lines: [...lines.values()] };
}

function readAnswers(
  { names }: Setup,
  written: NonNullable<UmpireFile['table']>[string],
  at: Path,
  problems: Problems,
): Partial<Answers> {
  const { watcher, witnesses, near, caught, ...measures } = written;
  const ids = (key: string, list: readonly string[] | undefined): string[] | undefined => {
    if (!list?.length) return undefined;
    if (list.length === 1 && fold(list[0]) === NONE) return [];
    return namedList(names.pieces, list, [...at, key], problems);
  };
  return {
    ...measures,
    watcher: fold(watcher ?? '') === ANY ? [ANY] : ids('watcher', watcher === undefined ? [] : [watcher]),
    witnesses: ids('witnesses', witnesses),
    near: ids('near', near),
    caught: ids('caught', caught),
  };
}

const actionsRead = memoize((_: Setup) => new Map<string, Action[] | string>());

/** A round is played from its start for each answer, so the sentences of the earlier ones are parsed only once. */
function actionsOf(setup: Setup, name: string, text: string): Action[] | string {
  const { figure, index } = splitActionName(name) ?? { figure: name, index: 0 };
  const [cache, key] = [actionsRead(setup), JSON.stringify([name, text])];
  const actions = cache.get(key) ?? readActions(setup, figure, index, text);
  cache.set(key, actions);
  return actions;
}

export function readUmpire({ setup }: Position, file: UmpireFile, problems: Problems): Umpire {
  const actions = actionNames(setup);
  const movers: Finder<string> = { get: (key, ...rest) => setup.names.vehicles.find(key) ?? actions.get(key, ...rest) };
  return {
    actions: locatedEntries(actions, file.actions, ['actions'], problems, (text, path, name): Action[] | undefined => {
      const read = actionsOf(setup, name, text);
      if (typeof read !== 'string') return read;
      problems.add(path, read);
      return undefined;
    }),
    table: locatedEntries({ get: fold }, file.table, ['table'], problems, (entry, path) =>
      readAnswers(setup, entry, path, problems),
    ),
    moves: locatedEntries(movers, file.moves, ['moves'], problems, (move, path, name) =>
      readPlacement(setup, name, move, path, problems),
    ),
    blasts: locatedEntries(actions, file.blasts, ['blasts'], problems, (entry, path) => {
      const inches = namedEntries(setup.names.figures, entry === NONE ? {} : entry, path, problems);
      return entry === NONE || inches.length > 0 ? new Map(inches.map(([id, distance]) => [id, distance])) : undefined;
    }),
    modifiers: locatedEntries(actions, file.modifiers, ['modifiers'], problems, (modifier) => modifier),
  };
}
