import type { JSX, TargetedSubmitEvent } from 'preact';
import { useState } from 'preact/hooks';
import type { Option } from '../../core/orders/choose';
import { Problems } from '../kit/problems';
import type { Composing, OpenStep } from './composing';

interface Props {
  composing: Composing;
  step: OpenStep;
}

/** A name with marks in it stands in quotes within a sentence, and needs none on a button. */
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
