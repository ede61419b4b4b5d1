import type { JSX, TargetedSubmitEvent } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { isOffered, type Option } from '../../core/orders/choose';
import type { Form, OrderBook, SceneBase } from '../../core/orders/form';
import { titleOf } from '../../core/orders/pattern';
import { waysToWrite } from '../../core/orders/print';
import { Problems } from '../kit/forms';
import type { Composing, OpenStep } from './composing';

interface MenuProps {
  book: OrderBook;
  scene: SceneBase;
  forms: readonly Form[];
  /** The kind of order that a newcomer is advised to give. */
  advised?: string;
  onChoose(form: Form): void;
}

/** A button for each kind of order. One that could not run now is pale, and can still be chosen. */
export function Menu({ book, scene, forms, advised, onChoose }: MenuProps): JSX.Element {
  const offered = useMemo(() => forms.filter((form) => isOffered(book, scene, form)), [scene, forms.length]);
  // A second form with the same verb is named by its sentence: "REDEPLOY later".
  const nameOf = (form: Form): string =>
    forms.find((first) => titleOf(first) === titleOf(form)) === form ? titleOf(form) : waysToWrite(form)[0];
  return (
    <div class={forms[0]?.phased ? 'menu' : 'menu wide'}>
      {forms.map((form) => {
        const isOpen = offered.includes(form);
        return (
          <button
            type="button"
            key={form.kind}
            class={`${isOpen ? '' : 'closed'}${form.kind === advised ? ' advised' : ''}`}
            data-kind={form.kind}
            onClick={() => onChoose(form)}
          >
            <b>{nameOf(form)}</b> {!isOpen && <span class="unseen">(would fail now) </span>}
            <small>{form.price(scene)}</small>
          </button>
        );
      })}
    </div>
  );
}

interface Props {
  composing: Composing;
  step: OpenStep;
}

/** A sentence quotes a name that has punctuation in it. A button needs no quotes. */
function unquoted(label: string): string {
  return /^"(?:[^"\\]|\\.)*"$/.test(label) ? JSON.parse(label) : label;
}

function Typed({ composing, step }: Props): JSX.Element {
  const [why, setWhy] = useState<string>();
  const submit = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const next = step.typed?.(String(new FormData(event.currentTarget).get('value')));
    if (typeof next === 'string') setWhy(next);
    else if (next) composing.advance(next);
  };
  const form = (
    <form onSubmit={submit}>
      <div class="choices">
        <input name="value" aria-label={step.prompt} placeholder="Type it" autocomplete="off" required />
        <button type="submit">Take this</button>
      </div>
      <Problems problems={why ? [{ message: why }] : []} />
    </form>
  );
  if (!step.options.some(({ type }) => type === 'value')) return form;
  return (
    <details>
      <summary class="hint">Type something else</summary>
      {form}
    </details>
  );
}

/** The choices for the next part of an order. Those that are lit on the map are here too. */
export function Composer({ composing, step }: Props): JSX.Element {
  const isPlain = ({ legal, type }: Option): boolean => legal || (type === 'end' && step.adding);
  const failing = step.options.filter((option) => !isPlain(option));
  const showsAll = composing.making?.showsAll ?? false;
  const button = (option: Option, index: number): JSX.Element => (
    <button
      type="button"
      key={index}
      class={!option.legal ? 'closed' : option.type === 'end' ? 'primary' : 'legal'}
      onClick={() => composing.advance(option.next())}
    >
      {unquoted(option.label)}
    </button>
  );
  return (
    <>
      <div class="choices">{step.options.filter(isPlain).map(button)}</div>
      {step.options.length === 0 && !step.typed && <p>There is nothing to choose from. Go back.</p>}
      {step.typed && <Typed key={step} composing={composing} step={step} />}
      {failing.length > 0 && (
        <button type="button" class="quiet" aria-expanded={showsAll} onClick={() => composing.showAll(!showsAll)}>
          {showsAll ? 'These would fail, as things stand:' : 'Show choices that would fail'}
        </button>
      )}
      {showsAll && <div class="choices">{failing.map(button)}</div>}
    </>
  );
}
