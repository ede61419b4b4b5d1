import { isDeepStrictEqual } from 'node:util';
import { intro, log, outro } from '@clack/prompts';
import { Campaign } from '../../campaign/folder/campaign';
import { commit, type TransactionInfo } from '../../campaign/folder/transaction';
import { attemptEntries, readUnfinished, refuseUnlessOpen, unfinishedStep } from '../../campaign/history/answer';
import { checkHistory } from '../../campaign/history/check';
import { hasBeenRun } from '../../campaign/history/frozen';
import { publishIfWaiting } from '../../campaign/history/published';
import { type Attempt, attemptTurn } from '../../campaign/history/resolve';
import { BadInput, type Problem } from '../../core/problems';
import type { Answer, Field, Request } from '../../core/requests';
import { capitalised, counted } from '../../core/words';
import { answerText, askedFields, dottedPath } from '../../engine/answers';
import { whoOwes } from '../../engine/report';
import { entriesOf, type UmpireEntry } from '../../engine/umpire-entries';
import { sanitize } from '../../report/plain';
import { turnArgument } from '../arguments';
import { restoreAndNotify } from '../notices';
import { EXIT } from '../terminal';
import { ask, Cancelled, choiceLabel, pick } from './prompts';

/** With at least this many answers to one question, they are shown for review before being recorded. */
const WORTH_A_REVIEW = 5;

/** Another coin may have resolved the turn while a question stood on the screen. */
function changeOpenTurn<Value>(
  { dir, newest: turn }: Campaign,
  work: (campaign: Campaign, purpose: TransactionInfo) => Value,
): Promise<Value> {
  return Campaign.change(dir, async (campaign) => {
    refuseUnlessOpen(campaign, turn);
    return work(campaign, { command: 'answer', turn });
  });
}

/** One run of `coin answer` on a terminal. The campaign is locked only while something is written. */
class AnswerSession {
  private unfinished = new Map<Request, Map<Field, Answer>>();
  private told: readonly string[] = [];
  private readonly papersNamed = new Set<string>();

  constructor(private campaign: Campaign) {}

  /** Goes on until the turn is ready, or throws Cancelled. */
  async run(): Promise<void> {
    const { dir, newest: turn } = this.campaign;
    checkHistory(this.campaign);
    let attempt = attemptTurn(this.campaign, this.campaign.readTurn(turn));
    restoreAndNotify(this.campaign);
    intro(`Turn ${turn}. Ctrl+C stops, and keeps every answer.`);
    while (attempt.status !== 'resolved') {
      if (attempt.status === 'waiting') attempt = await this.publish();
      if (attempt.status === 'resolved') break;
      this.unfinished = readUnfinished(this.campaign, attempt.requests);
      const request = await this.nextRequest(attempt);
      attempt = await this.answer(request);
      // Such as a "no" to whether the defender has set up.
      const isNotYet = attempt.status === 'waiting' && isDeepStrictEqual(attempt.requests, [request]);
      if (isNotYet) throw new Cancelled();
      this.campaign = await Campaign.open(dir);
    }
  }

  /** Freezes and reports the turn as `resolve` would. This comes first, since a question reveals the turn so far. */
  private async publish(): Promise<Attempt> {
    const { dir, newest: turn } = this.campaign;
    if (!hasBeenRun(this.campaign, turn)) {
      const isAgreed = await pick("The turn has questions. Asking them freezes both sides' orders.", [
        ['Not yet', false],
        ['Begin the turn', true],
      ]);
      if (!isAgreed) throw new Cancelled();
    }
    const attempt = await publishIfWaiting(dir, 'answer');
    if (attempt.status === 'waiting') this.tellNews(attempt);
    return attempt;
  }

  private tellNews({ turn: { played } }: Extract<Attempt, { status: 'waiting' }>): void {
    const { system } = this.campaign;
    const story = system.views.chronicle(played.position.setup, played.outcome.events).map(({ text }) => text);
    const firstNew = story.findIndex((text, index) => text !== this.told[index]);
    if (firstNew >= 0) log.message(story.slice(firstNew).map(sanitize));
    this.told = story;
    const titles = new Set(system.views.papers(played.input, played.outcome).map(({ document }) => document.title));
    const fresh = [...titles].filter((title) => !this.papersNamed.has(title));
    for (const title of fresh) this.papersNamed.add(title);
    if (fresh.length > 0) log.info(sanitize(`\`coin post\` has papers to send: ${fresh.join('; ')}`));
  }

  /** The menu names only what is public. A side's choices appear once its question is picked. */
  private async nextRequest({ status, requests }: Exclude<Attempt, { status: 'resolved' }>): Promise<Request> {
    const { system } = this.campaign;
    if (status === 'waiting' && requests.length === 1) {
      log.step(sanitize(whoOwes(system, requests[0])));
      return requests[0];
    }
    const request =
      status === 'waiting'
        ? await pick<Request | null>('Which one can you answer?', [
            ...requests.map((each) => [whoOwes(system, each), each] as const),
            ['Stop for now', null],
          ])
        : await pick<Request | null>('Orders are missing. `coin take` reads them when they come.', [
            ['Go on waiting', null],
            ...requests
              .filter(({ fields }) => fields)
              .map((each) => [`Default ${system.sideName(each.who)}`, each] as const),
          ]);
    if (!request) throw new Cancelled();
    return request;
  }

  private async answer(request: Request): Promise<Attempt> {
    const answers = this.unfinished.get(request) ?? new Map<Field, Answer>();
    const leftOut = new Set<Field>();
    const askFor = async (field: Field): Promise<void> => {
      const answer = await ask(field, answers.get(field));
      if (answer === undefined) {
        answers.delete(field);
        leftOut.add(field);
      } else answers.set(field, answer);
      await this.keepUnfinished();
    };
    const isResumed = answers.size > 0;
    if (isResumed) log.info(`${counted(answers.size, 'answer')} kept from last time.`);
    let problems: readonly Problem[] = [];
    for (;;) {
      const word = answers.size === 0 ? await this.wordInstead(request) : undefined;
      const isOpen = (field: Field): boolean => !word && !answers.has(field) && !leftOut.has(field);
      for (
        let field = askedFields(request, answers).find(isOpen);
        field;
        field = askedFields(request, answers).find(isOpen)
      ) {
        await askFor(field);
      }
      const isLong = isResumed || askedFields(request, answers).length >= WORTH_A_REVIEW;
      const change = !word && (isLong || problems.length > 0) && (await this.review(request, answers, problems));
      problems = [];
      if (change === 'all') {
        answers.clear();
        leftOut.clear();
      } else if (change) await askFor(change);
      if (change) continue;
      const stillAsked = [...answers].filter(
        ([field]) => field.insteadOf || askedFields(request, answers).includes(field),
      );
      try {
        return await this.record(request, word ? [word] : entriesOf(request, new Map(stillAsked)));
      } catch (error) {
        if (!(error instanceof BadInput)) throw error;
        problems = error.problems;
        for (const { file, message } of problems) log.error(sanitize(file ? `${file}: ${message}` : message));
      }
    }
  }

  private async wordInstead({ under, instead, fields = [] }: Request): Promise<UmpireEntry | undefined> {
    if (!instead) return undefined;
    const value = await pick<string | null>('How is it answered?', [
      ...(fields.length > 0 ? [['Enter the result', null] as const] : []),
      ...instead.choices.map((choice) => [choiceLabel(choice), choice.value] as const),
    ]);
    return value === null ? undefined : { keys: [...under, ...instead.path], value };
  }

  /** The answer to change, if any. After a problem, the cursor starts at the answer that it is about. */
  private async review(
    request: Request,
    answers: ReadonlyMap<Field, Answer>,
    problems: readonly Problem[],
  ): Promise<Field | 'all' | null> {
    const fields = askedFields(request, answers);
    if (problems.length > 0 && fields.length === 1 && !request.instead) return fields[0];
    const line = (field: Field): string => {
      const answer = answers.get(field);
      return `${capitalised(field.label)}: ${answer === undefined ? 'left out' : answerText(answer)}`;
    };
    return pick<Field | 'all' | null>(
      problems.length > 0 ? 'Which answer needs changing?' : 'Record these answers, or change one?',
      [
        ...(problems.length > 0 ? [] : [['Record them', null] as const]),
        ...fields.map((field) => [line(field), field] as const),
        ['Start this question again', 'all'],
      ],
      fields.find((field) => problems.some(({ file }) => file === dottedPath(request, field))),
    );
  }

  private record(request: Request, entries: readonly UmpireEntry[]): Promise<Attempt> {
    const others = new Map([...this.unfinished].filter(([each]) => each !== request));
    return changeOpenTurn(this.campaign, (campaign, purpose) => {
      const { attempt, steps } = attemptEntries(campaign, entries);
      commit(campaign.dir, purpose, [...steps, unfinishedStep(campaign, others)]);
      return attempt;
    });
  }

  private keepUnfinished(): Promise<unknown> {
    return changeOpenTurn(this.campaign, (campaign, purpose) =>
      commit(campaign.dir, purpose, [unfinishedStep(campaign, this.unfinished)]),
    );
  }
}

export async function askQuestions(campaign: Campaign): Promise<void> {
  const folder = turnArgument(campaign, campaign.newest);
  try {
    await new AnswerSession(campaign).run();
    outro(sanitize(`The turn is ready. Next: coin resolve ${folder}`));
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error;
    outro(sanitize(`The turn still waits, and every answer is kept. To go on: coin answer ${folder}`));
    process.exitCode = EXIT.waiting;
  }
}
