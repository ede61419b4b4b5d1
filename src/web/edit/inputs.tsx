import { cloneElement, type JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';

/** A schema's description, in which backticks mark the words of a file. */
export function Hint({ text = '' }: { text?: string }): JSX.Element {
  return <>{text.split('`').map((part, index) => (index % 2 === 1 ? <i key={index}>{part}</i> : part))}</>;
}

interface RowProps {
  label: string;
  hint?: string;
  /** The control needs the width of a sentence. */
  wide?: boolean;
  /** Its value is not the usual one. */
  isSet?: boolean;
  /** The control. It is given the attributes that tie it to the label and the hint. */
  children: JSX.Element;
}

export function Row({ label, hint, wide, isSet, children }: RowProps): JSX.Element {
  const id = useId();
  return (
    <div class={wide ? 'row wide' : 'row'}>
      <label for={id}>{label}</label>
      {cloneElement(children, { id, 'aria-describedby': hint && `${id}-hint`, 'data-set': isSet || undefined })}
      {hint && (
        <span class="hint row-hint" id={`${id}-hint`}>
          <Hint text={hint} />
        </span>
      )}
    </div>
  );
}

interface TypedProps {
  value: string;
  /** Called on Enter or on leaving the field, and not for each key, so that a word is one step of Undo. */
  onCommit(text: string): void;
  isNumber?: boolean;
  placeholder?: string;
  /** It is selected as it appears, ready to be typed over. */
  isFresh?: boolean;
}

export function Typed({ value, onCommit, isNumber, isFresh, ...attributes }: TypedProps): JSX.Element {
  const [typing, setTyping] = useState<string>();
  const ref = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (!isFresh) return;
    ref.current?.focus({ preventScroll: true });
    ref.current?.select();
  }, [isFresh]);
  const commit = (): void => {
    setTyping(undefined);
    onCommit(ref.current?.value.trim() ?? '');
  };
  // No `change` event comes when the page is closed, hidden or left, so the typing is taken here.
  useLayoutEffect(() => {
    if (typing === undefined) return undefined;
    const types = ['pagehide', 'visibilitychange', 'hashchange'];
    for (const type of types) addEventListener(type, commit);
    return () => {
      for (const type of types) removeEventListener(type, commit);
    };
  });
  return (
    <input
      {...attributes}
      // Not `number`, whose value the mouse wheel changes while the user means to scroll.
      type="text"
      inputMode={isNumber ? 'numeric' : undefined}
      ref={ref}
      class={typing === undefined ? undefined : 'typing'}
      value={typing ?? value}
      autocomplete="off"
      onInput={() => setTyping(ref.current?.value)}
      onBlur={() => setTyping(undefined)}
      onChange={commit}
    />
  );
}
