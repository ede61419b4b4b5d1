import { join } from 'node:path';
import { BadInput, IGNORE_PROBLEMS, type Problem, refuse } from '../../core/problems';
import type { Answer, Field, Request } from '../../core/requests';
import { type Answers, answerText, dottedPath, lackingFields, readAnswer } from '../../engine/answers';
import { entriesOf, readSettings, type UmpireEntry, withEntries } from '../../engine/umpire-entries';
import { ProblemList } from '../../input/problem-list';
import { Source } from '../../input/source';
import type { Campaign } from '../folder/campaign';
import { inputSteps } from '../folder/inputs';
import { loadSource } from '../folder/read';
import type { FileStep } from '../folder/transaction';
import { refuseChangedPledges } from './fixed-pledges';
import { type Attempt, attemptTurn } from './resolve';

/** Holds partial answers. In umpire.yaml they would be rejected, or mistaken for a complete answer. */
const UNFINISHED = 'unfinished-answers.txt';

export function refuseUnlessOpen(campaign: Campaign, turn: number): void {
  campaign.stored(turn);
  if (turn === campaign.newest) return;
  const howToFix = 'To correct it, change its umpire.yaml and run `coin amend`.';
  refuse(`Turn ${turn} is resolved, and asks nothing more. ${howToFix}`, campaign.display(campaign.folder(turn)));
}

function umpireSource(campaign: Campaign): Source {
  const turn = campaign.newest;
  return campaign.files(turn)('umpire') ?? new Source(campaign.display(campaign.path(turn, 'umpire')), '');
}

/** The edited text is not on disk, so a problem is placed at the entry's path, or at its line in the stored file. */
function locateProblem(problem: Problem, stored: Source, edited: Source, entries: readonly UmpireEntry[]): Problem {
  if (problem.file !== edited.name) return problem;
  const { line, excerpt = '', message } = problem;
  const entry = entries.find(({ keys }) => edited.locate(keys, '').line === line);
  const storedLine = stored.text.split('\n').indexOf(excerpt) + 1;
  if (entry || storedLine === 0) return { file: entry?.keys.join('.'), message };
  return { ...problem, line: storedLine };
}

/** Plays the open turn as if umpire.yaml had these entries, and refuses what the rules refuse. */
export function attemptEntries(
  campaign: Campaign,
  entries: readonly UmpireEntry[],
): { attempt: Attempt; steps: FileStep[] } {
  const turn = campaign.newest;
  const stored = umpireSource(campaign);
  // A file that is not YAML cannot be edited. Any other problem may be one that these entries fix.
  stored.conformed(campaign.system.files.formats.umpire, IGNORE_PROBLEMS);
  const text = withEntries(stored.text, entries);
  try {
    const read = campaign.readWithOverrides(turn, { umpire: text });
    refuseChangedPledges(
      campaign,
      read,
      new ProblemList().attempt(() => campaign.opening(turn)),
    );
    return { attempt: attemptTurn(campaign, read), steps: inputSteps(campaign, turn, 'umpire', text) };
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    const edited = new Source(stored.name, text);
    throw new BadInput(error.problems.map((problem) => locateProblem(problem, stored, edited, entries)));
  }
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
export function setAnswers(campaign: Campaign, settings: readonly string[]): SetAnswers {
  const before = new ProblemList().attempt(() => attemptEntries(campaign, []).attempt);
  const requests = before && before.status !== 'resolved' ? before.requests : [];
  const unfinished = readUnfinished(campaign, requests);
  const { answered, others } = readSettings(campaign, campaign.newest, umpireSource(campaign), requests, settings);
  for (const [request, answers] of answered)
    answered.set(request, new Map([...(unfinished.get(request) ?? []), ...answers]));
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
  const all = whole.length < answered.size ? new ProblemList().attempt(() => recording([...answered])) : undefined;
  return all ?? recording(whole);
}
