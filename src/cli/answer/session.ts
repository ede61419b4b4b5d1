import { intro, log, outro } from '@clack/prompts';
import { Campaign } from '../../campaign/folder/campaign';
import { commit, type FileStep } from '../../campaign/folder/transaction';
import { readUnfinished, refuseUnlessOpen, unfinishedStep } from '../../campaign/history/answer';
import { giveAnswer, loggedAnswers, type TypedAnswer, takeBackAnswer } from '../../campaign/history/answer-log';
import { checkHistory } from '../../campaign/history/check';
import { formerResults } from '../../campaign/history/former-results';
import { hasBeenRun } from '../../campaign/history/frozen';
import { publishIfWaiting } from '../../campaign/history/published';
import { type Attempt, attemptTurn } from '../../campaign/history/resolve';
import { isPostDue } from '../../campaign/post-record';
import { BadInput, type Problem } from '../../core/problems';
import type { Answer, Field, Request, UmpireEntry } from '../../core/requests';
import { owedBy, whoOwes } from '../../engine/report';
import { oneLine } from '../../input/yaml/write';
import { sanitize } from '../../report/plain';
import { turnArgument } from '../arguments';
import { restoreAndNotify } from '../notices';
import { advice, EXIT } from '../terminal';
import { Form } from './form';
import { Cancelled, pick, TakenBack } from './prompts';

/** How much of a long commentary is told again after a stop. */
const RECAP_LINES = 20;

/** The dialogue of a waiting turn. The campaign is locked only while something is written. */
class AnswerSession {
  private attempt: Attempt;
  private isPublished = false;
  private unfinished = new Map<Request, Map<Field, Answer>>();
  /** By question, what was typed for it before it was taken back. */
  private readonly takenBack = new Map<string, TypedAnswer['typed']>();
  /** The question to ask next, such as one that was just taken back. */
  private reopened?: string;
  /** Whether to stop at a last prompt, where the last answer can still be taken back. */
  private endsWithPrompt: boolean;
  /** An answer has been given or taken back in this sitting. */
  private isUnderWay = false;
  private readonly offered = new Set<string>();
  private told: readonly string[] = [];
  /** The papers as they last stood, each with its title. */
  private papers = new Map<string, string>();

  constructor(
    private campaign: Campaign,
    private readonly mayBegin: boolean,
    first?: Request,
  ) {
    this.reopened = first?.what;
    checkHistory(campaign);
    this.attempt = attemptTurn(campaign, campaign.readTurn(campaign.newest));
    restoreAndNotify(campaign);
    this.endsWithPrompt = loggedAnswers(campaign).length > 0;
  }

  /** Goes on until the turn is ready, or throws Cancelled. */
  async run(): Promise<void> {
    for (;;) {
      try {
        if (this.attempt.status === 'waiting' && !this.isPublished) await this.publish();
        this.tellNews();
        if (this.attempt.status === 'resolved') return await this.finish();
        await this.askOne(this.attempt.requests);
      } catch (error) {
        if (!(error instanceof TakenBack)) throw error;
        await this.takeBack(error);
      }
    }
  }

  /** Another coin may have resolved the turn while a question stood on the screen. */
  private async change<Result extends { steps: FileStep[] } | undefined>(
    work: (campaign: Campaign) => Promise<Result>,
  ): Promise<Result> {
    const { dir, newest: turn } = this.campaign;
    return Campaign.change(dir, async (campaign) => {
      refuseUnlessOpen(campaign, turn);
      const result = await work(campaign);
      commit(dir, { command: 'answer', turn }, result?.steps ?? []);
      return result;
    });
  }

  /** Freezes and reports the turn as `resolve` would. This comes first, since a question reveals the turn so far. */
  private async publish(): Promise<void> {
    const { dir, newest: turn } = this.campaign;
    if (!this.mayBegin && !hasBeenRun(this.campaign, turn)) {
      const isAgreed = await pick("The turn has questions. Asking them freezes both sides' orders.", [
        ['Not yet', false],
        ['Begin the turn', true],
      ]);
      if (!isAgreed) throw new Cancelled();
    }
    this.attempt = await publishIfWaiting(dir, 'answer');
    this.isPublished = true;
  }

  private tellNews(): void {
    const { attempt } = this;
    const { views } = this.campaign.system;
    // A finished turn is told by `resolve`, but those at a table need its last rolls while they can still correct them.
    if (attempt.status === 'lacks-orders' || !this.isPublished) return;
    if (attempt.status === 'resolved' && !views.commentary) return;
    const { input, outcome } = attempt.turn.played;
    const story =
      views.commentary?.(input.setup, outcome.events) ??
      views.chronicle(input.setup, outcome.events).map(({ text }) => text);
    const isResumed = views.commentary && this.told.length === 0;
    const firstNew = story.findIndex((text, index) => text !== this.told[index]);
    if (firstNew >= 0) log.message(story.slice(isResumed ? -RECAP_LINES : firstNew).map(sanitize));
    this.told = story;
    const papers = new Map(
      views.papers(input, outcome).map(({ document }) => [JSON.stringify(document), document.title]),
    );
    const fresh = [...new Set([...papers].flatMap(([text, title]) => (this.papers.has(text) ? [] : title)))];
    this.papers = papers;
    if (fresh.length === 0 || !isPostDue(this.campaign)) return;
    log.info(sanitize(`To send these, stop with Ctrl+C${advice(' and run `coin post`')}: ${fresh.join('; ')}`));
  }

  private async finish(): Promise<void> {
    if (!this.endsWithPrompt) return;
    const isDone = await pick('Every question is answered.', [
      ['Go on', true],
      ['Take back the last answer', false],
    ]);
    this.isUnderWay ||= !isDone;
    if (!isDone) throw new TakenBack();
  }

  /** With nothing to take back, Esc leaves. So it may be meant at first, and an earlier sitting's answer is asked about. */
  private async takeBack(leaving: Cancelled): Promise<void> {
    const last = loggedAnswers(await Campaign.open(this.campaign.dir)).at(-1);
    const isWanted =
      last &&
      (this.isUnderWay ||
        (await pick(`You last entered ${last.what}.`, [
          ['Keep it, and stop for now', false],
          ['Take it back', true],
        ])));
    const result = isWanted && (await this.change(takeBackAnswer));
    if (!result) throw leaving;
    this.isUnderWay = true;
    const { what, typed } = result.answer;
    log.warn(sanitize(`Taken back: ${what}.`));
    this.attempt = result.attempt;
    this.isPublished = hasBeenRun(await Campaign.open(this.campaign.dir), this.campaign.newest);
    this.takenBack.set(what, typed);
    this.reopened = what;
  }

  private async askOne(requests: readonly Request[]): Promise<void> {
    this.campaign = await Campaign.open(this.campaign.dir);
    if (await this.offerFormerResult(requests)) return;
    this.unfinished = readUnfinished(this.campaign, requests);
    const hasMenu = requests.length > 1 || this.attempt.status === 'lacks-orders';
    const all = requests.flatMap((request) => [request, ...(request.extras ?? [])]);
    const request =
      all.find(({ what }) => what === this.reopened) ?? (hasMenu ? await this.pickRequest(requests) : requests[0]);
    const isPicked = hasMenu && request.what !== this.reopened;
    this.reopened = undefined;
    if (request.context) log.step(request.context.map(sanitize).join('\n'));
    else if (!isPicked && !isSelfExplanatory(request)) log.step(sanitize(whoOwes(this.campaign.system, request)));
    await (isPicked ? orBackToMenu(this.answer(request, requests)) : this.answer(request, requests));
  }

  /** Returns whether a result from before the turn was reopened has been entered again. Each is offered once. */
  private async offerFormerResult(requests: readonly Request[]): Promise<boolean> {
    const former = formerResults(this.campaign, requests).find(({ request }) => !this.offered.has(request.what));
    if (!former) return false;
    const { request, entry } = former;
    this.offered.add(request.what);
    log.step(sanitize(`This was entered before for ${request.what}, and it still fits:\n${oneLine(entry.value)}`));
    const isWanted = await pick('Enter it again?', [
      ['No, ask me afresh', false],
      ['Yes', true],
    ]);
    return isWanted && (await this.record(request, { what: request.what, typed: {} }, [entry])).length === 0;
  }

  /** The menu names only what is public. A side's choices appear once its question is picked. */
  private async pickRequest(requests: readonly Request[]): Promise<Request> {
    const { system } = this.campaign;
    const request =
      this.attempt.status === 'waiting'
        ? await pick<Request | null>('Which one can you answer?', [
            ...requests.map((each) => [whoOwes(system, each), each] as const),
            ['Stop for now', null],
          ])
        : await pick<Request | null>('Orders are missing. `coin take` reads them when they come.', [
            ['Go on waiting', null],
            ...requests
              .filter(({ fields }) => fields)
              .map((each) => [`Default ${owedBy(system, each)}`, each] as const),
          ]);
    if (!request) throw new Cancelled();
    return request;
  }

  /** Asks until the rules take the answer. `owed` are all that the turn waits for. */
  private async answer(request: Request, owed: readonly Request[]): Promise<void> {
    const { what } = request;
    const isExtra = !owed.includes(request);
    const keep = (): Promise<unknown> =>
      this.change(async (campaign) => ({ steps: [unfinishedStep(campaign, this.unfinished)] }));
    const form = new Form(request, this.unfinished.get(request) ?? new Map(), keep);
    await form.reopen(this.takenBack.get(what) ?? {});
    for (let problems: readonly Problem[] = []; ; ) {
      const filled = await form.fill(problems);
      if ('extra' in filled) return orBackToMenu(this.answer(filled.extra, owed));
      if (isExtra && Object.keys(filled.typed).length === 0) return;
      problems = await this.record(request, { what, typed: filled.typed, isExtra }, filled.entries);
      if (problems.length > 0) continue;
      this.takenBack.delete(what);
      this.endsWithPrompt = this.isPublished && !filled.isReviewed;
      break;
    }
    // Such as a "no" to whether the defender has set up.
    const isNotYet = 'requests' in this.attempt && JSON.stringify(this.attempt.requests) === JSON.stringify([request]);
    if (isNotYet) throw new Cancelled();
  }

  /** Returns why the rules refuse the entries, if they do. */
  private async record(
    request: Request,
    answer: TypedAnswer,
    entries: readonly UmpireEntry[],
  ): Promise<readonly Problem[]> {
    const others = new Map([...this.unfinished].filter(([each]) => each !== request));
    try {
      const result = await this.change(async (campaign) => {
        const { attempt, steps } = await giveAnswer(campaign, answer, entries);
        return { attempt, steps: [...steps, unfinishedStep(campaign, others)] };
      });
      this.attempt = result.attempt;
      this.isUnderWay = true;
      return [];
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      const isOwn = ({ file }: Problem): boolean => entries.some(({ keys }) => keys.join('.') === file);
      for (const problem of error.problems)
        log.error(sanitize(problem.file && !isOwn(problem) ? `${problem.file}: ${problem.message}` : problem.message));
      // After a correction, a later answer may no longer fit the turn.
      const keys = error.problems.find((problem) => problem.path && !isOwn(problem))?.path?.map(String);
      const isTakenOut =
        keys &&
        (await pick('That was entered earlier, and does not fit this answer.', [
          ['Change this answer', false],
          [`Take out ${keys.join('.')}, to be asked again`, true],
        ]));
      return isTakenOut ? this.record(request, answer, [...entries, { keys }]) : error.problems;
    }
  }
}

/** Its one prompt says all that naming the request would. */
function isSelfExplanatory({ who, what, fields = [], instead, line }: Request): boolean {
  return !!line || (who === 'umpire' && !instead && fields.length === 1 && what.startsWith(fields[0].label));
}

/** For a question that was picked from a menu: Esc at its first prompt leads back there. */
async function orBackToMenu(answering: Promise<void>): Promise<void> {
  try {
    await answering;
  } catch (error) {
    if (!(error instanceof TakenBack)) throw error;
  }
}

/** Asks all that the open turn waits for. With `begin`, it does not ask before it freezes the orders. */
async function answerQuestions(
  campaign: Campaign,
  { begin = false, first }: { begin?: boolean; first?: Request } = {},
): Promise<'ready' | 'stopped'> {
  try {
    await new AnswerSession(campaign, begin, first).run();
    return 'ready';
  } catch (error) {
    if (error instanceof Cancelled) return 'stopped';
    throw error;
  }
}

export async function askQuestions(campaign: Campaign, first?: Request): Promise<void> {
  const folder = turnArgument(campaign, campaign.newest);
  intro(`Turn ${campaign.newest}. Esc takes back the last answer. Ctrl+C stops, and keeps every answer.`);
  if ((await answerQuestions(campaign, { first })) === 'ready')
    return outro(sanitize(`The turn is ready.${advice(` Next: coin resolve ${folder}`)}`));
  outro(sanitize(`The turn still waits, and every answer is kept.${advice(` To go on: coin answer ${folder}`)}`));
  process.exitCode = EXIT.waiting;
}
