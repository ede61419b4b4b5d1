import { homedir } from 'node:os';
import { autocomplete } from '@clack/prompts';
import { valueAt } from '../../core/collections';
import { fold } from '../../core/names';
import { refuse } from '../../core/problems';
import type { Answer, Request } from '../../core/requests';
import type { System } from '../../core/system';
import { answerText, dottedPath } from '../../engine/answers';
import { sanitize } from '../../report/plain';
import { ask, askLine, pick, prompted, TakenBack } from '../answer/prompts';

/** The value of a menu's line that does what Esc does. */
export const BACK = Symbol('back');
export const LEAVE = 'Leave everything as it was';
const LINES_SHOWN = 14;

type Options<Value> = readonly (readonly [label: string, value: Value])[];

/**
 * A series of prompts in which Esc takes the last answer back. The series then runs again from its start with the
 * answers that still stand, so it must print and write nothing outside a prompt.
 */
export class Questions {
  private readonly answers: unknown[] = [];
  private next = 0;
  private takenBack: unknown;

  static async ask<Result>(series: (questions: Questions) => Promise<Result>): Promise<Result> {
    const questions = new Questions();
    for (; ; questions.next = 0) {
      try {
        return await series(questions);
      } catch (error) {
        if (!(error instanceof TakenBack) || questions.answers.length === 0) throw error;
        questions.takenBack = questions.answers.pop();
      }
    }
  }

  /** A prompt whose answer was just taken back is given that answer to start from. */
  async prompt<Value>(prompt: (earlier?: Value) => Promise<Value>): Promise<Value> {
    if (this.next === this.answers.length) {
      const answer = await prompt(this.takenBack as Value | undefined);
      this.takenBack = undefined;
      if (answer === BACK) throw new TakenBack();
      this.answers.push(answer);
    }
    return this.answers[this.next++] as Value;
  }

  pick<Value>(message: string, options: Options<Value>, initial?: Value): Promise<Value> {
    return this.prompt(() => pick(message, options, initial));
  }

  /** As `pick`, but typing narrows a long menu down. The lines that are `always` there come last. */
  async search<Value>(message: string, found: Options<Value>, always: Options<Value>): Promise<Value> {
    const options = [...found, ...always];
    if (options.length <= LINES_SHOWN) return this.pick(message, options);
    const labels = found.map(([label]) => fold(label));
    const menu = (): Promise<number | symbol> =>
      autocomplete({
        message: sanitize(message),
        options: options.map(([label], value) => ({ label: sanitize(label), value })),
        filter: (typed, { value }) =>
          value >= found.length ||
          fold(typed)
            .split(' ')
            .every((word) => labels[value].includes(word)),
        validate: (value) => (value === undefined ? 'Nothing is called so. Delete some letters.' : undefined),
        maxItems: LINES_SHOWN,
      });
    return options[await this.prompt(() => prompted(menu))][1];
  }

  /** A menu that depends on `work`, such as a preview, which is not done again once the menu is answered. */
  after<Outcome, Value>(
    work: () => Promise<Outcome>,
    menu: (outcome: Outcome) => [message: string, options: Options<Value>],
  ): Promise<Value> {
    return this.prompt(async () => pick(...menu(await work())));
  }

  line<Value>(message: string, read: (text: string) => Value, options?: Parameters<typeof askLine>[2]): Promise<Value> {
    return this.prompt((earlier) =>
      askLine(message, read, typeof earlier === 'string' ? { ...options, initial: earlier } : options),
    );
  }

  /** A line that may not be empty. */
  text(message: string): Promise<string> {
    return this.line(message, (text) => text || refuse('Type an answer, or press Esc to go back.'));
  }

  /** Asks for each of a request's fields, and gives the answers as `coin answer --set` takes them. */
  async settingsFor(request: Request, umpire?: unknown): Promise<string[]> {
    const settings: string[] = [];
    for (const field of request.fields ?? []) {
      const was = valueAt(umpire, [...request.under, ...field.path]) as Answer | undefined;
      const answer = await this.prompt<Answer | undefined>((earlier) => ask(field, earlier ?? was));
      if (answer !== was) settings.push(`${dottedPath(request, field)}=${answerText(answer ?? '')}`);
    }
    return settings;
  }

  side({ sides, sideName }: System, message: string): Promise<string> {
    return this.pick(
      message,
      sides.map((side) => [sideName(side), side]),
    );
  }

  confirm(message: string, action: string): Promise<boolean> {
    return this.pick(message, [
      [action, true],
      [LEAVE, false],
    ]);
  }

  reason(): Promise<string> {
    return this.text('Why? The players are told this.');
  }
}

/** A path as it is typed, or dragged into the window, which puts it in quotes or escapes its spaces as for a shell. */
export function typedPath(text: string): string {
  const unquoted = text.replace(/^(["'])(.*)\1$/, '$2').replace(/^~(?=[/\\])/, homedir);
  const path = process.platform === 'win32' ? unquoted : unquoted.replace(/\\(\W)/g, '$1');
  return path || refuse('Type a path, or press Esc to go back.');
}
