import type { Board } from '../core/board';
import { type Roll, SeededDice } from '../core/dice';
import type { OrdersBase, UmpireBase } from '../core/files';
import { AT_KEY, BadInput, refuse, refuseIfAny } from '../core/problems';
import type { Field, Request } from '../core/requests';
import type { HiddenValues } from '../core/secrecy';
import type { Outcome, Position, SideOrders, State, TurnInput } from '../core/turn';
import { type DiceFile, hiddenFormat } from '../generated/common';
import { isUneditedTemplate, readOrders, surrenders } from '../input/orders';
import { ProblemList } from '../input/problem-list';
import { Source } from '../input/source';
import { findDuplicateKey } from '../input/yaml/conform';
import { duplicateKeyMessage } from '../input/yaml/parse';
import { type Edition, editionAt, type Game } from './editions';
import { awaitedPlayers, playersOf } from './players';
import { brokenPledges } from './pledges';
import { type AppliedAdjustment, adjust, asStored, carryOver, isReplacedByAdjustment, type Snapshot } from './position';

/**
 * Looks up a turn's file by name: `campaign`, `state`, `hidden`, `umpire` or a side. Throws a BadInput for one that cannot be
 * read.
 */
export type TurnFiles = (name: string) => Source | undefined;

/** A turn's files with some of them replaced, for trying a change before it is saved. */
export function withOverrides(files: TurnFiles, overrides: Readonly<Record<string, Source | undefined>>): TurnFiles {
  return (name) => overrides[name] ?? files(name);
}

/** A turn as it stands before any order is read. */
export interface Opening {
  game: Game;
  number: number;
  edition: Edition;
  files: TurnFiles;
  /** The public position that orders are given in: the stored one, after changes and early adjustments. */
  position: Snapshot;
  /** What the campaign's changes did to the stored position. */
  carried: string[];
  adjustments: AppliedAdjustment[];
  umpire: { file: UmpireBase; source: Source };
}

export interface ReadTurn extends Opening {
  input: TurnInput;
  orderFiles: Partial<Record<string, OrdersBase>>;
  /** Sides that neither sent orders nor defaulted. `input` lacks theirs. */
  missing: string[];
  /** Those of them whose order file is a template that nobody has changed. `input` has its orders. */
  unedited: string[];
  /** By side: the players who sent nothing, where others did. The turn waits for them unless a default is recorded. */
  awaited: Partial<Record<string, string[]>>;
}

export interface PlayedTurn extends ReadTurn {
  outcome: Outcome;
  rolls: Roll[];
  /** The next turn's position, after late adjustments. A turn that waits has none. */
  next?: Snapshot;
  /** What `next` leaves out as secret. */
  hidden?: HiddenValues;
  /** It was not played, since its secret files are not here. It has no events, and `next` is the stored position. */
  isWithheld?: boolean;
}

/** The position with what only this side may know. Nothing that is made from it may go to anyone else. */
export function positionKnownTo({ game: { system }, position, files }: Opening, side: string): Snapshot {
  const source = system.secrecy?.side === side && position.file.hidden && files('hidden');
  if (!source || !system.secrecy) return position;
  return { ...position, state: system.secrecy.restore(position.state, source.read(hiddenFormat).values ?? {}) };
}

/** Refuses a turn that builds on secrets which are not among its files. */
export function refuseUnknownSecrets({ game: { system }, position, files, input }: ReadTurn, howToFix: string): void {
  const { secrecy } = system;
  if (!position.file.hidden || files('hidden') || !secrecy?.isNeeded(input)) return;
  refuse(`This turn builds on ${secrecy.what}, but hidden.yaml, which holds them, is not here. ${howToFix}`);
}

/** The public position that a turn has come to, if it has left its start. */
export function positionReached({ position, outcome, next }: PlayedTurn): Position | undefined {
  const interim = outcome.status === 'waiting' ? outcome.interim : undefined;
  return next ?? (interim && { setup: position.setup, state: interim });
}

/** The map as a turn has left it so far, with its moves. It is headed by that turn, and not by the next. */
export function boardAfter(played: PlayedTurn): Board | undefined {
  const { game, position, outcome, next } = played;
  const { views } = game.system;
  const reached = positionReached(played);
  const board = views.board?.(reached ?? position, reached && outcome.events);
  const turn = next && !next.file.result && views.board?.(position).subtitle;
  return board && turn ? { ...board, subtitle: `After ${turn[0].toLowerCase()}${turn.slice(1)}` } : board;
}

function sourceOf(files: TurnFiles, name: string): Source {
  return files(name) ?? new Source(`${name}.yaml`, {});
}

function readUmpireFile(game: Game, files: TurnFiles): Opening['umpire'] {
  const source = sourceOf(files, 'umpire');
  const file = source.read(game.system.files.formats.umpire);
  const roll = findDuplicateKey(Object.keys(file.rolls ?? {}));
  if (roll !== undefined) source.refuse(['rolls', roll, AT_KEY], duplicateKeyMessage(roll));
  return { source, file };
}

export function openTurn(
  game: Game,
  stored: Snapshot,
  files: TurnFiles,
  umpire = readUmpireFile(game, files),
): Opening {
  const number = stored.file.turn;
  const { snapshot: fitted, notes: carried } = carryOver(game, stored, sourceOf(files, 'campaign'));
  const { snapshot: position, applied: adjustments } = adjust(game, fitted, 'before', umpire);
  return { game, number, edition: editionAt(game, number), files, position, carried, adjustments, umpire };
}

/** Reads the orders of `sides` and the umpire's file, and refuses with the problems of all of them. */
export function readTurn(
  game: Game,
  number: number,
  storedState: () => Snapshot,
  files: TurnFiles,
  sides: readonly string[] = game.system.sides,
): ReadTurn {
  const { system } = game;
  const allProblems = new ProblemList();
  const stored = allProblems.attempt(() => game.editions) && allProblems.attempt(storedState);
  const umpire = allProblems.attempt(() => readUmpireFile(game, files));
  const noUmpire = (): Opening['umpire'] => ({ file: {}, source: new Source('umpire.yaml', {}) });
  const opening = stored && allProblems.attempt(() => openTurn(game, stored, files, umpire ?? noUmpire()));
  const position = opening?.position.file.result ? undefined : opening?.position;
  const umpireProblems = (umpire ?? noUmpire()).source.problems(allProblems);

  const orders: Record<string, SideOrders> = {};
  const orderFiles: ReadTurn['orderFiles'] = {};
  const missing: string[] = [];
  const unedited: string[] = [];
  const awaited: ReadTurn['awaited'] = {};
  for (const side of sides) {
    const file = allProblems.attempt(() => files(side));
    const defaulted = umpire?.file.defaulted?.[side];
    const isTemplate = file && new ProblemList().attempt(() => isUneditedTemplate(system, side, file));
    const source = isTemplate && defaulted ? undefined : file;
    if (isTemplate && !defaulted) for (const list of [missing, unedited]) list.push(side);
    if (source && opening?.position.file.result) {
      source.problems(allProblems).add([], 'The campaign is over, so these orders cannot be played. Delete the file.');
    } else if (source) {
      const read = readOrders(system, side, source, number, position, allProblems);
      if (read) orders[side] = read.orders;
      if (!isTemplate) orderFiles[side] = read?.file;
      const both = `A default is recorded here, but ${source.name} is there. Remove one of them.`;
      const late = position ? awaitedPlayers({ system, position, side }, read?.file) : [];
      if (late.length > 0) awaited[side] = late;
      else if (defaulted) umpireProblems.add(['defaulted', side], both);
    } else if (umpire && defaulted) {
      if (position) orders[side] = system.files.defaultOrders(position, side, umpire.file, umpireProblems);
    } else {
      const standing = position && system.files.standingOrders?.(position, side);
      if (standing) orders[side] = standing;
      else missing.push(side);
    }
  }
  // A surrender ends the campaign before any order runs, so the winner owes none.
  const isOwed = missing.length + Object.keys(awaited).length > 0;
  if (position && isOwed && sides.some((side) => surrenders(system, position, side, orderFiles[side]))) {
    for (const side of sides) delete awaited[side];
    for (const side of missing.splice(0)) orders[side] = system.orders.gather(position, side, [], () => undefined);
  }
  // The umpire's file may hold the other side's decisions, which one side's check must not show.
  const isWhole = sides.length === system.sides.length;
  const entries = isWhole && position && umpire && !isReplacedByAdjustment(umpire.file) ? umpire.file : {};
  const answers = opening && system.files.readUmpire(opening.position, entries, umpireProblems);
  if (!opening || !answers || allProblems.count > 0) return allProblems.refuse();
  const knowing = sides.find((side) => side === system.secrecy?.side);
  const { setup, state } = knowing ? positionKnownTo(opening, knowing) : opening.position;
  const input = { setup, state, orders, umpire: answers, isBriefed: game.hasPapersBefore?.(number) };
  const read = { ...opening, input, orderFiles, missing, unedited, awaited };
  refuseIfAny(brokenPledges({ system, position: opening.position, turn: opening.number }, opening.umpire, orderFiles));
  return read;
}

/** For a turn that is yet to be resolved: refuses its files if a "#" has cut any of their text short. */
export function refuseTruncatedText({ game, files, orderFiles }: ReadTurn): void {
  const { campaign, umpire, orders } = game.system.files.formats;
  const formats = {
    campaign,
    umpire,
    ...Object.fromEntries(Object.keys(orderFiles).map((side) => [side, orders[side]])),
  };
  refuseIfAny(Object.entries(formats).flatMap(([name, format]) => files(name)?.truncations(format) ?? []));
}

const DEFAULT_REASON: Field = {
  type: 'text',
  path: ['reason'],
  label: 'why the turn goes on without them',
  suggested: 'no orders by the deadline',
};

export function requestsForOrders({ missing, awaited, game: { system }, position, umpire }: ReadTurn): Request[] {
  const isOwed = (side: string): boolean =>
    missing.includes(side) || (!!awaited[side] && !umpire.file.defaulted?.[side]);
  const owing = (side: string): Pick<Request, 'players' | 'what'> => {
    const all = playersOf({ system, position, side });
    const players = awaited[side] ?? (all.length > 1 ? all : undefined);
    return players ? { players, what: 'orders' } : { what: `orders, in ${side}.yaml` };
  };
  return system.sides.filter(isOwed).map((side) => ({
    who: side,
    ...owing(side),
    under: ['defaulted'],
    fields: [DEFAULT_REASON, ...(system.files.defaultFields?.[side] ?? [])].map((field) => ({
      ...field,
      path: [side, ...field.path],
    })),
  }));
}

function hiddenPart({ system }: Game, state: State, { file }: Snapshot): HiddenValues | undefined {
  return file.hidden && !file.result ? system.secrecy?.extract(state) : undefined;
}

/** Runs the engine. The result depends on the turn's files and `seed` alone. */
export function adjudicate(turn: ReadTurn, seed: string, { stateOnly = false } = {}): PlayedTurn {
  const { game, umpire } = turn;
  if (isReplacedByAdjustment(umpire.file)) {
    const unplayed = { ...turn.position, file: { ...turn.position.file, turn: turn.number + 1 } };
    const { snapshot: next, applied } = adjust(game, unplayed, 'instead', umpire);
    const outcome: Outcome = { status: 'resolved', state: next.state, events: [] };
    const hidden = hiddenPart(game, turn.input.state, next);
    return { ...turn, outcome, rolls: [], next, hidden, adjustments: [...turn.adjustments, ...applied] };
  }
  const dice = new SeededDice(seed, umpire.file.rolls);
  let outcome: Outcome;
  try {
    outcome = game.system.resolve({ ...turn.input, stateOnly }, dice);
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    throw new BadInput(
      error.problems.map(({ file = 'umpire', path = [], message }) => sourceOf(turn.files, file).locate(path, message)),
    );
  }
  const played = { ...turn, outcome, rolls: dice.made };
  if (outcome.status === 'waiting') return played;
  const { snapshot, applied } = adjust(game, asStored(game, turn.position.setup, outcome.state), 'after', umpire);
  const hidden = hiddenPart(game, outcome.state, snapshot);
  return { ...played, next: snapshot, hidden, adjustments: [...turn.adjustments, ...applied] };
}

export type RevealedSeal = DiceFile & { seed: string };

/** What a turn's rolls are drawn from. Open dice have no `seal`. */
export interface TurnDice {
  seed: string;
  seal?: RevealedSeal;
}

export interface TurnRecord {
  played: PlayedTurn;
  dice: TurnDice;
  /** Why the turn's report was corrected, each time that it was. */
  corrections?: string[];
  /** The public hash of what the turn keeps secret. */
  commitment?: string;
}

export function wordsOf({ game, orderFiles }: ReadTurn): string[] {
  return game.system.sides.map((side) => String(orderFiles[side]?.word ?? '').normalize('NFC'));
}
