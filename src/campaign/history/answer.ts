import { join } from 'node:path';
import { isRecord, record } from '../../core/collections';
import { BadInput, IGNORE_PROBLEMS, type Problem, refuse } from '../../core/problems';
import type { Answer, Field, Request, UmpireEntry } from '../../core/requests';
import type { Fact } from '../../core/turn';
import { type Answers, answerText, dottedPath, lackingFields, pathStartsWith, readAnswer } from '../../engine/answers';
import { entriesOf, readSettings, withEntries } from '../../engine/umpire-entries';
import type { FrozenFile } from '../../generated/common';
import { ProblemList } from '../../input/problem-list';
import { Source } from '../../input/source';
import type { Campaign } from '../folder/campaign';
import { inputSteps } from '../folder/inputs';
import { UNFINISHED } from '../folder/names';
import { loadSource } from '../folder/read';
import type { FileStep } from '../folder/transaction';
import { refuseChangedPledges } from './fixed-pledges';
import { frozenText, hasBeenRun, readFrozen } from './frozen';
import { type Attempt, attemptTurn, stepsOf } from './resolve';

export function refuseUnlessOpen(campaign: Campaign, turn: number): void {
  campaign.stored(turn);
  if (turn === campaign.newest) return;
  const howToFix = 'To correct it, change its umpire.yaml and run `coin amend`.';
  refuse(`Turn ${turn} is resolved, and asks nothing more. ${howToFix}`, campaign.display(campaign.folder(turn)));
}

export function umpireSource(campaign: Campaign): Source {
  const turn = campaign.newest;
  return campaign.files(turn)('umpire') ?? new Source(campaign.display(campaign.path(turn, 'umpire')), '');
}

/** The keys of every value in a file's data. */
function keysIn(data: unknown): string[][] {
  if (!isRecord(data)) return [[]];
  return Object.entries(data).flatMap(([key, inner]) => keysIn(inner).map((keys) => [key, ...keys]));
}

/** The edited text is not on disk, so a problem is placed at its entry's path and not at a line. */
function locateProblem(problem: Problem, edited: Source, paths: readonly (readonly string[])[]): Problem {
  if (problem.file !== edited.name) return problem;
  const keys = paths.find((each) => edited.locate(each, '').line === problem.line);
  return { file: keys?.join('.'), path: keys, message: problem.message };
}

/** The open turn with some changes to its umpire.yaml. */
export interface Edited {
  attempt: Attempt;
  text: string;
  steps: FileStep[];
}

/** Plays the open turn as if umpire.yaml had these entries, and refuses what the rules refuse. */
export function attemptEntries(campaign: Campaign, entries: readonly UmpireEntry[], frozen?: FrozenFile): Edited {
  const turn = campaign.newest;
  const stored = umpireSource(campaign);
  // A file that is not YAML cannot be edited. Any other problem may be one that these entries fix.
  const data = stored.conformed(campaign.system.files.formats.umpire, IGNORE_PROBLEMS);
  const text = withEntries(stored.text, entries);
  try {
    const read = campaign.readWithOverrides(turn, { umpire: text });
    refuseChangedPledges(
      campaign,
      read,
      new ProblemList().attempt(() => campaign.opening(turn)),
    );
    return { attempt: attemptTurn(campaign, read, frozen), text, steps: inputSteps(campaign, turn, 'umpire', text) };
  } catch (error) {
    if (!(error instanceof BadInput) || entries.length === 0) throw error;
    const edited = new Source(stored.name, text);
    const paths = [...entries.map(({ keys }) => keys), ...(isRecord(data) ? keysIn(data) : [])];
    throw new BadInput(error.problems.map((problem) => locateProblem(problem, edited, paths)));
  }
}

function factsOf(attempt: Attempt | undefined): readonly Fact[] {
  return (attempt && 'turn' in attempt && attempt.turn.played.outcome.facts) || [];
}

/**
 * As `attemptEntries`, where the entries replace answers whose effects the turn has shown. `before` is the turn without
 * them: what it showed no longer binds, and `notes` tell the players so in the report. The seed stays, and so do the dice.
 */
export async function reviseEntries(
  campaign: Campaign,
  before: Attempt,
  entries: readonly UmpireEntry[],
  notes: readonly string[],
): Promise<Edited> {
  if (!hasBeenRun(campaign, campaign.newest)) return attemptEntries(campaign, entries);
  const frozen = readFrozen(campaign, campaign.newest);
  const shown = factsOf(before);
  // Any other answer stays tied to what it was given for, in case the turn comes to it by another way.
  const isUntied = ({ binding, path }: Fact): boolean =>
    !binding || entries.some(({ keys }) => pathStartsWith(path, keys));
  const without = (all: Record<string, string> | undefined, facts: readonly Fact[]): Record<string, string> => {
    const names = new Set(facts.map(({ name }) => name));
    return record(Object.entries(all ?? {}).filter(([name]) => !names.has(name)));
  };
  const kept = {
    ...frozen,
    facts: without(frozen.facts, shown),
    fought: without(frozen.fought, shown.filter(isUntied)),
  };
  const noted = ('turn' in before && before.turn.played.umpire.file.notes) || [];
  const noting = notes
    .filter((note) => !noted.includes(note))
    .map((value) => ({ keys: ['notes'], value, isItem: true }));
  const edited = attemptEntries(campaign, [...entries, ...noting], kept);
  const published =
    edited.attempt.status === 'waiting'
      ? await stepsOf(campaign, edited.attempt)
      : [{ put: campaign.path(campaign.newest, 'frozen'), text: frozenText(kept) }];
  return { ...edited, steps: [...edited.steps, ...published] };
}

/** A note for each published measurement that the entries correct. Returns none if they also give anything else. */
function correctionNotes(campaign: Campaign, before: Attempt | undefined, entries: readonly UmpireEntry[]): string[] {
  const published = readFrozen(campaign, campaign.newest).facts ?? {};
  const measurements = factsOf(before).filter(({ name, correctable }) => correctable && name in published);
  const notes: string[] = [];
  for (const { keys, value } of entries) {
    const fact = measurements.find(({ path }) => pathStartsWith(keys, path) || pathStartsWith(path, keys));
    if (!fact && value !== undefined) return [];
    const change = value === undefined ? 'took back' : 'corrected';
    if (fact && fact.value !== String(value))
      notes.push(`The umpire ${change} ${fact.correctable}, first given as ${fact.value}. The dice are the same.`);
  }
  return notes;
}

function unfinishedPath(campaign: Campaign): string {
  return `${campaign.folder(campaign.newest)}/${UNFINISHED}`;
}

/** What was entered for each request before a stop. An answer that no longer fits its field is asked again. */
export function readUnfinished(campaign: Campaign, requests: readonly Request[]): Map<Request, Map<Field, Answer>> {
  const isThere = campaign.listing(campaign.newest).includes(UNFINISHED);
  const lines = isThere ? loadSource(join(campaign.dir, unfinishedPath(campaign))).text.split('\n') : [];
  const answersTo = (request: Request): [Field, Answer][] =>
    (request.fields ?? []).flatMap((field) => {
      const start = `${dottedPath(request, field)}=`;
      const text = lines.find((line) => line.startsWith(start))?.slice(start.length);
      const answer = text === undefined ? undefined : new ProblemList().attempt(() => readAnswer(field, text));
      return answer === undefined ? [] : [[field, answer]];
    });
  return new Map(requests.map((request) => [request, new Map(answersTo(request))]));
}

export function unfinishedStep(campaign: Campaign, unfinished: ReadonlyMap<Request, Answers>): FileStep {
  const lines = [...unfinished].flatMap(([request, answers]) =>
    [...answers].map(([field, answer]) => `${dottedPath(request, field)}=${answerText(answer)}\n`),
  );
  const path = unfinishedPath(campaign);
  return lines.length > 0 ? { put: path, text: lines.join('') } : { remove: path };
}

export interface SetAnswers {
  steps: FileStep[];
  attempt: Attempt;
  recorded: UmpireEntry[];
  /** What the questions that were answered in part still need. */
  lacking: (readonly [Request, Field])[];
}

/** Records `--set` values. A partial answer that the rules cannot accept yet is kept in a separate file. */
export async function setAnswers(campaign: Campaign, settings: readonly string[]): Promise<SetAnswers> {
  const before = new ProblemList().attempt(() => attemptEntries(campaign, []).attempt);
  const requests = before && before.status !== 'resolved' ? before.requests : [];
  const unfinished = readUnfinished(campaign, requests);
  const { answered, others } = readSettings(campaign, campaign.newest, umpireSource(campaign), requests, settings);
  const notes = answered.size === 0 ? correctionNotes(campaign, before, others) : [];
  if (before && notes.length > 0)
    return { ...(await reviseEntries(campaign, before, others, notes)), recorded: others, lacking: [] };
  let isAnyAddedTo = false;
  for (const [request, kept] of unfinished) {
    // An entry within a partly given answer is judged together with it.
    const within = [...request.under, ...(request.instead?.path ?? [])];
    const isAddedTo =
      kept.size > 0 && others.some(({ keys }) => keys.length > within.length && pathStartsWith(keys, within));
    isAnyAddedTo ||= isAddedTo;
    if (answered.has(request) || isAddedTo) answered.set(request, new Map([...kept, ...(answered.get(request) ?? [])]));
  }
  const recording = (some: readonly (readonly [Request, Answers])[]): SetAnswers => {
    const recorded = [...some.flatMap(([request, answers]) => entriesOf(request, answers)), ...others];
    const { attempt, steps: written } = attemptEntries(campaign, recorded);
    const aside = new Map<Request, Answers>([...unfinished, ...answered]);
    for (const [request] of some) aside.delete(request);
    const steps = [...(recorded.length > 0 ? written : []), unfinishedStep(campaign, aside)];
    const lacking = [...answered].flatMap(([request, answers]) =>
      aside.has(request) ? lackingFields(request, answers).map((field) => [request, field] as const) : [],
    );
    return { steps, attempt, recorded, lacking };
  };
  const whole = [...answered].filter(([request, answers]) => lackingFields(request, answers).length === 0);
  if (whole.length === answered.size) return recording(whole);
  // The rules may need less than the question asks.
  const all = (): SetAnswers => recording([...answered]);
  return isAnyAddedTo ? all() : (new ProblemList().attempt(all) ?? recording(whole));
}
