import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';

/** What ties a control to its label and its hint. */
export interface Labels {
  id?: string;
  'aria-describedby'?: string;
  'aria-label'?: string;
  'data-set'?: boolean;
}

/** A schema's description, in which backticks mark the words of a file. */
export function Hint({ text = '' }: { text?: string }): JSX.Element {
  return <>{text.split('`').map((part, index) => (index % 2 === 1 ? <i key={index}>{part}</i> : part))}</>;
}

interface RowProps {
  label: string;
  hint?: string;
  /** The control needs the width of a sentence. */
  wide?: boolean;
  children(labels: Labels): ComponentChildren;
}

export function Row({ label, hint, wide, children }: RowProps): JSX.Element {
  const id = useId();
  return (
    <div class={wide ? 'row wide' : 'row'}>
      <label for={id}>{label}</label>
      {children({ id, 'aria-describedby': hint && `${id}-hint` })}
      {hint && (
        <span class="hint row-hint" id={`${id}-hint`}>
          <Hint text={hint} />
        </span>
      )}
    </div>
  );
}

interface TypedProps extends Labels {
  value: string;
  /** With Enter, or on leaving the field, so that a word is one step of Undo. */
  onTaken(text: string): void;
  number?: { min?: number; max?: number };
  placeholder?: string;
  /** It is selected as it appears, ready to be typed over. */
  isFresh?: boolean;
}

export function Typed({ value, onTaken, number, isFresh, ...attributes }: TypedProps): JSX.Element {
  const [typing, setTyping] = useState<string>();
  const ref = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (!isFresh) return;
    ref.current?.focus({ preventScroll: true });
    ref.current?.select();
  }, [isFresh]);
  const shared = {
    ...attributes,
    ref,
    class: typing === undefined ? undefined : 'typing',
    value: typing ?? value,
    autocomplete: 'off',
    onInput: () => setTyping(ref.current?.value),
    onBlur: () => setTyping(undefined),
    onChange: () => {
      setTyping(undefined);
      onTaken(ref.current?.value.trim() ?? '');
    },
  };
  return number ? <input type="number" {...number} {...shared} /> : <input type="text" {...shared} />;
}

interface ChoiceProps extends Labels {
  value: string;
  options: readonly (readonly [value: string, label: string])[];
  onChosen(value: string): void;
}

/** A value that is none of the options is shown as it was typed. */
export function Choice({ value, options, onChosen, ...labels }: ChoiceProps): JSX.Element {
  const all = options.some(([each]) => each === value) ? options : [...options, [value, value]];
  return (
    <select {...labels} value={value} onChange={(event) => onChosen(event.currentTarget.value)}>
      {all.map(([each, label]) => (
        <option key={each} value={each}>
          {label}
        </option>
      ))}
    </select>
  );
}
