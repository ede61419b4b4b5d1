import { log } from '@clack/prompts';
import type { Problem } from '../../core/problems';
import type { Answer, Field, LinePrompt, Request, UmpireEntry } from '../../core/requests';
import { capitalised, counted } from '../../core/words';
import { answerText, askedFields, dottedPath, pathStartsWith, readAnswer } from '../../engine/answers';
import { entriesOf } from '../../engine/umpire-entries';
import { ProblemList } from '../../input/problem-list';
import { ask, askLine, askTogether, choiceLabel, pick, TakenBack } from './prompts';

/** After more than this many prompts for one question, its answers are shown for review before being recorded. */
const WORTH_A_REVIEW = 4;

/** What a form comes to: entries with what was typed for them, or one of the request's extras to be asked instead. */
export type Filled =
  { entries: UmpireEntry[]; typed: Record<string, string>; isReviewed?: boolean } | { extra: Request };

/** The prompts of one request. Esc goes back one prompt, and throws TakenBack at the first. */
export class Form {
  /** The fields of each prompt that has been answered, in order. */
  private steps: Field[][] = [];
  /** Answers that were taken back, for their prompts to start from. */
  private readonly earlier = new Map<Field, Answer>();
  private earlierLine?: string;
  private needsReview = false;
  private hasChosenFields = false;

  /** `answers` may hold some from before a stop. `keep` saves them, and is called before a prompt if they have changed. */
  constructor(
    private readonly request: Request,
    private readonly answers: Map<Field, Answer>,
    private readonly keep: () => Promise<unknown>,
  ) {
    if (answers.size === 0 || request.line) return;
    log.info(`${counted(answers.size, 'answer')} kept from last time.`);
    this.steps = this.prompts.filter((fields) => fields.some((field) => answers.has(field)));
    this.needsReview = this.hasChosenFields = true;
  }

  /** Starts from what was typed for this request before it was taken back. */
  async reopen(typed: Readonly<Record<string, string>>): Promise<void> {
    const { request, answers } = this;
    this.earlierLine = typed[''];
    if (Object.keys(typed).length === 0) return;
    for (const field of request.fields ?? []) {
      const text = typed[dottedPath(request, field)];
      const answer = text === undefined ? undefined : new ProblemList().attempt(() => readAnswer(field, text));
      if (answer !== undefined) answers.set(field, answer);
    }
    if (answers.size === 0) return;
    this.hasChosenFields = true;
    this.steps = this.prompts.filter((fields) => !fields[0].onRequest || answers.has(fields[0]));
    if (this.isLong) await this.keep();
    else this.goBack();
  }

  /** `problems` are why the rules refused what this form gave last. */
  async fill(problems: readonly Problem[] = []): Promise<Filled> {
    const { line, fields = [], instead, extras = [] } = this.request;
    if (line) return this.askWholeLine(line);
    const hasMenu = !!instead || extras.length > 0;
    for (let unsettled = problems; ; unsettled = []) {
      if (hasMenu && !this.hasChosenFields) {
        const other = await this.askHow();
        if (other) return other;
        this.hasChosenFields = true;
      }
      try {
        const filled = await this.askNext(fields.length > 0 ? unsettled : []);
        if (filled) return filled;
      } catch (error) {
        if (!(error instanceof TakenBack) || (this.steps.length === 0 && !hasMenu)) throw error;
        this.goBack();
        await this.keep();
      }
    }
  }

  /** The fields that apply, grouped by the prompt that asks for them. */
  private get prompts(): Field[][] {
    const groups: Field[][] = [];
    for (const field of askedFields(this.request, this.answers)) {
      const last = groups.at(-1);
      if (field.together && last?.[0].together === field.together) last.push(field);
      else groups.push([field]);
    }
    return groups;
  }

  private get isLong(): boolean {
    const { prompts } = this;
    return this.needsReview || prompts.length > WORTH_A_REVIEW || prompts.some(([{ onRequest }]) => onRequest);
  }

  private get nextPrompt(): Field[] | undefined {
    const done = new Set(this.steps.flat());
    return this.prompts.find(([field]) => !field.onRequest && !done.has(field));
  }

  private goBack(): void {
    const last = this.steps.pop();
    if (!last) this.hasChosenFields = false;
    for (const field of last ?? []) {
      const answer = this.answers.get(field);
      if (answer !== undefined) this.earlier.set(field, answer);
      this.answers.delete(field);
    }
  }

  private async askWholeLine({ label, hint, help, read }: LinePrompt): Promise<Filled> {
    const options = { initial: this.earlierLine, placeholder: hint };
    for (;;) {
      const { text, entries } = await askLine(
        capitalised(label),
        (text) => ({ text, entries: text === '?' ? undefined : read(text) }),
        options,
      );
      if (entries) {
        this.earlierLine = text;
        return { entries, typed: { '': text } };
      }
      log.info(help.join('\n'));
    }
  }

  /** Returns undefined if the fields are to be asked. */
  private askHow(): Promise<Filled | undefined> {
    const { who, under, instead, fields = [], extras = [] } = this.request;
    const words = instead?.choices.map((choice) => {
      const entries = [{ keys: [...under, ...instead.path], value: choice.value }];
      return [choiceLabel(choice), { entries, typed: {} }] as const;
    });
    return pick<Filled | undefined>('How is it answered?', [
      ...(fields.length > 0 ? [[who === 'umpire' ? 'Enter the result' : 'Enter the choice', undefined] as const] : []),
      ...(words ?? []),
      ...extras.map((extra) => [`Give ${extra.what}`, { extra }] as const),
    ]);
  }

  /** Shows one prompt. Returns the answers once they are complete, and reviewed if need be. */
  private async askNext(problems: readonly Problem[]): Promise<Filled | undefined> {
    const { request, answers } = this;
    const isReviewed = this.isLong || problems.length > 0;
    const fields = this.nextPrompt ?? (isReviewed ? await this.review(problems) : undefined);
    if (fields) {
      await this.askFor(fields);
      return undefined;
    }
    const asked = new Set(askedFields(request, answers));
    const given = new Map([...answers].filter(([field]) => field.insteadOf || asked.has(field)));
    const typed = [...given].map(([field, answer]) => [dottedPath(request, field), answerText(answer)]);
    return { entries: entriesOf(request, given), typed: Object.fromEntries(typed), isReviewed };
  }

  private narrowed(field: Field): Field {
    if (field.type !== 'choices' || !field.subset) return field;
    const picked = [...this.answers].flatMap(([{ path }, answer]) =>
      pathStartsWith(path, field.when?.path ?? []) ? answer : [],
    );
    return { ...field, choices: field.choices.filter(({ value }) => picked.includes(value)) };
  }

  private async askFor(fields: Field[]): Promise<void> {
    const { answers } = this;
    const earlier = new Map([...this.earlier, ...answers]);
    const [first] = fields;
    const given =
      fields.length > 1 ? await askTogether(fields, earlier) : [await ask(this.narrowed(first), earlier.get(first))];
    for (const [index, answer] of given.entries()) {
      if (answer === undefined) answers.delete(fields[index]);
      else answers.set(fields[index], answer);
    }
    this.steps = [...this.steps.filter(([field]) => field !== first), fields];
    if (this.nextPrompt || this.isLong) await this.keep();
  }

  /** The prompt to show again, if any. After a problem, the cursor starts at the answer that it is about. */
  private async review(problems: readonly Problem[]): Promise<Field[] | undefined> {
    const { prompts, request, answers } = this;
    const isRefused = problems.length > 0;
    if (isRefused && prompts.length === 1) return prompts[0];
    const line = (fields: readonly Field[]): string => {
      const label = (fields.length > 1 && fields[0].together) || fields[0].label;
      const given = fields.map((field) => answers.get(field));
      if (given.every((answer) => answer === undefined))
        return fields[0].onRequest ? `Add: ${label}` : `${capitalised(label)}: left out`;
      const texts = given.map((answer) => (answer === undefined ? '-' : answerText(answer).replace('[]', 'none')));
      return `${capitalised(label)}: ${texts.join(' ')}`;
    };
    const isBlamed = (field: Field): boolean => problems.some(({ file }) => file === dottedPath(request, field));
    return pick<Field[] | undefined>(
      isRefused ? 'Which answer needs changing?' : 'Record these answers, or change one?',
      [
        ...(isRefused ? [] : [['Record them', undefined] as const]),
        ...prompts.map((fields) => [line(fields), fields] as const),
      ],
      prompts.find((fields) => fields.some(isBlamed)),
    );
  }
}
