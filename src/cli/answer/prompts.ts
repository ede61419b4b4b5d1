import { confirm, isCancel, multiselect, select, text } from '@clack/prompts';
import { BadInput } from '../../core/problems';
import type { Answer, Choice, Field } from '../../core/requests';
import { capitalised } from '../../core/words';
import { answerText, readAnswer } from '../../engine/answers';
import { answersInWords } from '../../engine/request-text';
import { sanitize } from '../../report/plain';

/** Ctrl+C or Esc was pressed. */
export class Cancelled extends Error {}

/** More choices than this are quicker to type than to scroll through. */
const LONGEST_MENU = 12;

function throwIfCancelled<Value>(value: Value): Exclude<Value, symbol> {
  if (isCancel(value)) throw new Cancelled();
  return value as Exclude<Value, symbol>;
}

export async function pick<Value>(
  message: string,
  options: readonly (readonly [label: string, value: Value])[],
  initial?: Value,
): Promise<Value> {
  const index = await select({
    message: sanitize(message),
    options: options.map(([label], value) => ({ label: sanitize(label), value })),
    initialValue: options.findIndex(([, value]) => value === initial),
    showInstructions: false,
  });
  return options[throwIfCancelled(index)][1];
}

export function choiceLabel({ value, label }: Choice): string {
  return label ? `${value} (${label})` : value;
}

async function typed(field: Field, earlier: Answer | undefined): Promise<Answer | undefined> {
  const suggested = field.suggested === undefined ? '' : answerText(field.suggested);
  const read = (entered = ''): Answer | undefined => {
    const given = entered.trim() || suggested;
    return given === '' && field.optional ? undefined : readAnswer(field, given);
  };
  const hint = field.type === 'strength' ? `${answersInWords(field)}; 3/4 is 75` : answersInWords(field);
  const entered = await text({
    message: sanitize(`${capitalised(field.label)} [${hint}]`),
    placeholder: sanitize(suggested) || (field.optional ? 'Enter leaves it out' : undefined),
    initialValue: earlier === undefined ? undefined : sanitize(answerText(earlier)),
    defaultValue: sanitize(suggested),
    validate(value) {
      try {
        read(value);
        return undefined;
      } catch (error) {
        if (error instanceof BadInput) return sanitize(error.problems[0].message);
        throw error;
      }
    },
  });
  return read(throwIfCancelled(entered));
}

/** Asks for one field. An optional one that is left out gives nothing. */
export async function ask(field: Field, earlier?: Answer): Promise<Answer | undefined> {
  const message = sanitize(capitalised(field.label));
  const initial = earlier ?? field.suggested;
  const leaveOut = field.optional ? [['leave it out', undefined] as const] : [];
  if (field.type === 'yes-no') {
    if (!field.optional) return throwIfCancelled(await confirm({ message, initialValue: initial === true }));
    return pick<Answer | undefined>(message, [...leaveOut, ['yes', true], ['no', false]], initial);
  }
  if (field.type === 'choice' && field.choices.length <= LONGEST_MENU) {
    const options = field.choices.map((choice) => [choiceLabel(choice), choice.value] as const);
    return pick<Answer | undefined>(message, [...leaveOut, ...options], initial);
  }
  if (field.type === 'choices' && !field.ordered && field.choices.length <= LONGEST_MENU) {
    const picked = await multiselect({
      message,
      options: field.choices.map((choice) => ({ label: sanitize(choiceLabel(choice)), value: choice.value })),
      initialValues: field.choices.map(({ value }) => value).filter((value) => [initial].flat().includes(value)),
      required: false,
    });
    const values = throwIfCancelled(picked);
    return values.length > 0 ? values : field.optional ? undefined : (field.none ?? []);
  }
  return typed(field, earlier);
}
