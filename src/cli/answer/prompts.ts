import type { Key } from 'node:readline';
import { confirm, isCancel, log, multiselect, select, text } from '@clack/prompts';
import { BadInput, refuse } from '../../core/problems';
import type { Answer, Choice, Field } from '../../core/requests';
import { capitalised } from '../../core/words';
import { type Answers, answerText, readAnswer } from '../../engine/answers';
import { answersInWords } from '../../engine/request-text';
import { sanitize } from '../../report/plain';

/** Ctrl+C was pressed. */
export class Cancelled extends Error {}

/** Esc was pressed. Where there is no going back, it counts as Ctrl+C. */
export class TakenBack extends Cancelled {}

/** More choices than this are quicker to type than to scroll through. */
const LONGEST_MENU = 12;

/** The library gives the same result for Esc as for Ctrl+C, so the keys are noted on their way there. */
export async function prompted<Value>(prompt: () => Promise<Value>, keys: Key[] = []): Promise<Exclude<Value, symbol>> {
  const noteKey = (_: string, key: Key): unknown => keys.push(key);
  process.stdin.on('keypress', noteKey);
  const value = await prompt().finally(() => process.stdin.off('keypress', noteKey));
  if (isCancel(value)) throw keys.at(-1)?.name === 'escape' ? new TakenBack() : new Cancelled();
  return value as Exclude<Value, symbol>;
}

/** The library moves the cursor with h, j, k and l. */
const NO_MENU_KEY = /^[^hjkl\s\p{Cc}]$/u;

/** A message that is pasted into a menu has line ends, which must not choose for the coordinator. */
async function promptedMenu<Value>(menu: () => Promise<Value>): Promise<Exclude<Value, symbol>> {
  const keys: Key[] = [];
  const value = await prompted(menu, keys);
  if (keys.filter(({ sequence = '' }) => NO_MENU_KEY.test(sequence)).length < 3) return value;
  log.warn('Nothing was chosen, because text was typed or pasted into a menu. Choose a line first, with Enter.');
  return promptedMenu(menu);
}

export async function pick<Value>(
  message: string,
  options: readonly (readonly [label: string, value: Value])[],
  initial?: Value,
): Promise<Value> {
  const index = await promptedMenu(() =>
    select({
      message: sanitize(message),
      options: options.map(([label], value) => ({ label: sanitize(label), value })),
      initialValue: options.findIndex(([, value]) => value === initial),
      showInstructions: false,
    }),
  );
  return options[index][1];
}

interface LineOptions {
  /** What stands in the line at first, to be edited. */
  initial?: string;
  /** Shown while the line is empty. */
  placeholder?: string;
  /** What an empty line stands for. */
  usual?: string;
}

/** Asks until `read` takes the line. It refuses one by throwing a BadInput. */
export async function askLine<Value>(
  message: string,
  read: (text: string) => Value,
  { initial, usual = '', placeholder = usual }: LineOptions = {},
): Promise<Value> {
  const entered = await prompted(() =>
    text({
      message: sanitize(message),
      placeholder: sanitize(placeholder) || undefined,
      initialValue: initial && sanitize(initial),
      defaultValue: sanitize(usual),
      validate(value = '') {
        try {
          read(value.trim() || usual);
          return undefined;
        } catch (error) {
          if (error instanceof BadInput) return sanitize(error.problems[0].message);
          throw error;
        }
      },
    }),
  );
  return read(entered.trim() || usual);
}

export function choiceLabel({ value, label }: Choice): string {
  return label ? `${value} (${label})` : value;
}

function suggestedText({ suggested }: Field): string {
  return suggested === undefined ? '' : answerText(suggested);
}

function readTyped(field: Field, text: string): Answer | undefined {
  return text === '' && field.optional ? undefined : readAnswer(field, text);
}

function typed(field: Field, earlier: Answer | undefined): Promise<Answer | undefined> {
  const usual = suggestedText(field);
  const hint = `${answersInWords(field)}${field.type === 'strength' && !field.words ? '; 3/4 is 75' : ''}`;
  const isFree = field.type === 'text' && field.count === undefined;
  return askLine(`${capitalised(field.label)}${isFree ? '' : ` [${hint}]`}`, (text) => readTyped(field, text), {
    initial: earlier === undefined ? undefined : answerText(earlier),
    placeholder: usual || (field.optional ? 'Enter leaves it out' : undefined),
    usual,
  });
}

/** Asks for fields that go `together`. One that the line does not reach, or that has "-", gets its usual answer. */
export function askTogether(fields: readonly Field[], earlier: Answers): Promise<(Answer | undefined)[]> {
  const read = (line: string): (Answer | undefined)[] => {
    const words = line.match(/[^\s,;]+/g) ?? [];
    if (words.length > fields.length) refuse(`That is ${words.length} values. Give ${fields.length}.`);
    return fields.map((field, at) =>
      readTyped(field, words[at] && words[at] !== '-' ? words[at] : suggestedText(field)),
    );
  };
  const hint =
    [...new Set(fields.map(answersInWords))].length > 1
      ? fields.map(answersInWords).join('; ')
      : `each ${answersInWords(fields[0])}`;
  const isGiven = fields.some((field) => earlier.has(field));
  return askLine(`${capitalised(fields[0].together ?? '')} [${fields.length} numbers: ${hint}]`, read, {
    initial: isGiven ? fields.map((field) => answerText(earlier.get(field) ?? '-')).join(' ') : undefined,
    placeholder: fields.every(suggestedText)
      ? fields.map(suggestedText).join(' ')
      : 'In this order, with spaces between them',
  });
}

/** Asks for one field. An optional one that is left out gives nothing. */
export async function ask(field: Field, earlier?: Answer): Promise<Answer | undefined> {
  const message = sanitize(capitalised(field.label));
  const initial = earlier ?? field.suggested;
  const leaveOut = field.optional ? [['leave it out', undefined] as const] : [];
  if (field.type === 'yes-no') {
    if (!field.optional) return promptedMenu(() => confirm({ message, initialValue: initial === true }));
    return pick<Answer | undefined>(message, [...leaveOut, ['yes', true], ['no', false]], initial);
  }
  if (field.type === 'choice' && field.choices.length <= LONGEST_MENU) {
    const options = field.choices.map((choice) => [choiceLabel(choice), choice.value] as const);
    return pick<Answer | undefined>(message, [...leaveOut, ...options], initial);
  }
  if (field.type === 'choices' && !field.ordered && field.choices.length <= LONGEST_MENU) {
    const values = await promptedMenu(() =>
      multiselect({
        message,
        options: field.choices.map((choice) => ({ label: sanitize(choiceLabel(choice)), value: choice.value })),
        initialValues: field.choices.map(({ value }) => value).filter((value) => [initial].flat().includes(value)),
        required: false,
      }),
    );
    return values.length > 0 ? values : field.optional ? undefined : (field.none ?? []);
  }
  return typed(field, earlier);
}
