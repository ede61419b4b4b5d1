import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Problem } from '../../core/problems';
import type { Answer, Field, Request } from '../../core/requests';
import { capitalised } from '../../core/words';
import { answerText, askedFields, readAnswer } from '../../engine/answers';
import { whoOwes } from '../../engine/report';
import { answersInWords } from '../../engine/request-text';
import { entriesOf, type UmpireEntry } from '../../engine/umpire-entries';
import { Choice, orProblems, Problems } from '../kit/forms';
import { usePublished } from '../published';

const YES_NO = [{ value: 'yes' }, { value: 'no' }];

interface InputProps {
  field: Field;
  text: string;
  onText(text: string): void;
}

/** Any number of choices, in the order in which they are pressed. */
function Several({ field, text, onText }: InputProps & { field: { type: 'choices' } }): JSX.Element {
  const given = orProblems(() => readAnswer(field, text)).value;
  const chosen: readonly unknown[] = Array.isArray(given) ? given : [];
  const toggle = (value: string): void =>
    onText(
      answerText((chosen.includes(value) ? chosen.filter((each) => each !== value) : [...chosen, value]).map(String)),
    );
  return (
    <fieldset class="field">
      <legend>{capitalised(field.label)}</legend>
      <div class="choices">
        {field.choices.map(({ value, label }) => (
          <button type="button" key={value} aria-pressed={chosen.includes(value)} onClick={() => toggle(value)}>
            {label ?? value}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

/** What a field holds before it is touched. Where any number may be chosen, that is none. */
function firstText({ type, optional, suggested }: Field): string {
  if (suggested !== undefined) return answerText(suggested);
  return type === 'choices' && !optional ? answerText([]) : '';
}

function Input({ field, text, onText }: InputProps): JSX.Element {
  if (field.type === 'choices') return <Several field={field} text={text} onText={onText} />;
  const choices = field.type === 'yes-no' ? YES_NO : field.type === 'choice' && field.choices;
  const required = !field.optional;
  const blank = { value: '', label: required ? 'Choose' : 'Leave it out' };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: either branch is its control
    <label class="field">
      {capitalised(field.label)}
      {choices ? (
        <Choice value={text} options={[blank, ...choices]} onChosen={onText} required={required} />
      ) : (
        <>
          <input value={text} required={required} onInput={(event) => onText(event.currentTarget.value)} />
          <span class="hint">Give {answersInWords(field)}.</span>
        </>
      )}
    </label>
  );
}

interface Props {
  request: Request;
  /** Returns the problems with the entries, or none if they were accepted. */
  onAnswer(entries: UmpireEntry[]): readonly Problem[];
}

/** What a trial waits for. Its one player answers for the umpire and for both sides. */
export function Answers({ request, onAnswer }: Props): JSX.Element {
  const { engine } = usePublished();
  const { fields = [], instead, under } = request;
  const [texts, setTexts] = useState(() => fields.map(firstText));
  const [problems, setProblems] = useState<readonly Problem[]>([]);
  const readings = new Map(
    fields.flatMap((field, at) =>
      texts[at] ? [[field, orProblems(() => readAnswer(field, texts[at]))] as const] : [],
    ),
  );
  const answersTo = (some: readonly Field[]): Map<Field, Answer> =>
    new Map(
      some.flatMap((field) => {
        const answer = readings.get(field)?.value;
        return answer === undefined ? [] : [[field, answer] as const];
      }),
    );
  const asked = askedFields(request, answersTo(fields.filter((field) => !field.insteadOf)));
  const answer = (entries: UmpireEntry[]): void => setProblems(onAnswer(entries));
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const unread = asked.flatMap((field) => readings.get(field)?.problems ?? []);
    if (unread.length > 0) setProblems(unread);
    else answer(entriesOf(request, answersTo(asked)));
  };
  const rare = asked.filter((field) => field.onRequest);
  const inputOf = (field: Field): JSX.Element => {
    const at = fields.indexOf(field);
    return <Input key={at} field={field} text={texts[at]} onText={(text) => setTexts(texts.with(at, text))} />;
  };
  return (
    <form class="card trial answers" onSubmit={submit}>
      <h2>The turn waits</h2>
      <p>{whoOwes(engine, request)} Here you answer it yourself.</p>
      {asked.filter((field) => !field.onRequest).map(inputOf)}
      {rare.length > 0 && (
        <details>
          <summary>Anything else</summary>
          {rare.map(inputOf)}
        </details>
      )}
      <Problems problems={problems} />
      <div class="choices">
        {fields.length > 0 && (
          <button type="submit" class="primary">
            Answer
          </button>
        )}
        {instead?.choices.map(({ value, label }) => (
          <button type="button" key={value} onClick={() => answer([{ keys: [...under, ...instead.path], value }])}>
            {capitalised(label ?? value)}
          </button>
        ))}
      </div>
    </form>
  );
}
