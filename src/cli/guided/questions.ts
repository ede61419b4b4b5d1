import { homedir } from 'node:os';
import { autocomplete } from '@clack/prompts';
import { fold } from '../../core/names';
import { refuse } from '../../core/problems';
import type { System } from '../../core/system';
import { sanitize } from '../../report/plain';
import { askLine, pick, prompted, TakenBack } from '../answer/prompts';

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

  static async ask<Result>(series: (questions: Questions) => Promise<Result>): Promise<Result> {
    const questions = new Questions();
    for (; ; questions.next = 0) {
      try {
        return await series(questions);
      } catch (error) {
        if (!(error instanceof TakenBack) || questions.answers.length === 0) throw error;
        questions.answers.pop();
      }
    }
  }

  async prompt<Value>(prompt: () => Promise<Value>): Promise<Value> {
    if (this.next === this.answers.length) {
      const answer = await prompt();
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
    return this.prompt(() => askLine(message, read, options));
  }

  /** A line that may not be empty. */
  text(message: string): Promise<string> {
    return this.line(message, (text) => text || refuse('Type an answer, or press Esc to go back.'));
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
