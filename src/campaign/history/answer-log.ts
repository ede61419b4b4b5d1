/** The answers that were typed at prompts in the open turn, so that the last can be taken back, also after a stop. */

import { fingerprint } from '../../core/fingerprint';
import { IGNORE_PROBLEMS } from '../../core/problems';
import type { UmpireEntry } from '../../core/requests';
import { reverseOf } from '../../engine/umpire-entries';
import type { Campaign } from '../folder/campaign';
import { recordPath } from '../folder/names';
import { readRecord, recordStep } from '../folder/records';
import type { FileStep } from '../folder/transaction';
import { attemptEntries, type Edited, reviseEntries, umpireSource } from './answer';
import { hasBeenRun } from './frozen';
import { stepsOf } from './resolve';

const LOG = 'answers.json';

/** One question's answer, as it was given. */
export interface TypedAnswer {
  /** The request's `what`. */
  what: string;
  /** By the dotted path of each field; a whole line stands under the empty path. */
  typed: Record<string, string>;
  /** The turn did not wait for it, so nothing was shown as a result. */
  isExtra?: boolean;
}

interface LoggedAnswer extends TypedAnswer {
  reverse: UmpireEntry[];
}

interface Log {
  stamp: string;
  answers: LoggedAnswer[];
}

/** Once umpire.yaml is changed in another way, or the turn is frozen, the log no longer applies. */
function stampOf(campaign: Campaign, umpireText: string): string {
  return fingerprint(`${hasBeenRun(campaign, campaign.newest)} ${umpireText}`);
}

export function loggedAnswers(campaign: Campaign): LoggedAnswer[] {
  const stored = readRecord<Log>(campaign.dir, recordPath(campaign.newest, LOG));
  return stored?.stamp === stampOf(campaign, umpireSource(campaign).text) ? stored.answers : [];
}

function withLog(campaign: Campaign, edited: Edited, log: readonly LoggedAnswer[], more: FileStep[] = []): Edited {
  const step = recordStep(recordPath(campaign.newest, LOG), { stamp: stampOf(campaign, edited.text), answers: log });
  return { ...edited, steps: [...edited.steps, ...more, step] };
}

/** Records an answer. If the turn has begun and waits again, it is also reported as far as it has come. */
export async function giveAnswer(
  campaign: Campaign,
  answer: TypedAnswer,
  entries: readonly UmpireEntry[],
): Promise<Edited> {
  const edited = attemptEntries(campaign, entries);
  const file = umpireSource(campaign).conformed(campaign.system.files.formats.umpire, IGNORE_PROBLEMS);
  const isReported = edited.attempt.status === 'waiting' && hasBeenRun(campaign, campaign.newest);
  const log = [...loggedAnswers(campaign), { ...answer, reverse: reverseOf(file, entries) }];
  return withLog(campaign, edited, log, isReported ? await stepsOf(campaign, edited.attempt) : []);
}

/** Returns undefined if there is no answer to take back. */
export async function takeBackAnswer(campaign: Campaign): Promise<(Edited & { answer: TypedAnswer }) | undefined> {
  const log = loggedAnswers(campaign);
  const answer = log.pop();
  if (!answer) return undefined;
  const notes = answer.isExtra ? [] : [`The umpire took back an answer: ${answer.what}. The dice are the same.`];
  const edited = await reviseEntries(campaign, attemptEntries(campaign, []).attempt, answer.reverse, notes);
  return { ...withLog(campaign, edited, log), answer };
}
