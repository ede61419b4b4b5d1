import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { reveal } from './desk';

interface Props {
  title: ComponentChildren;
  /** The buttons beside the title, by their words. One without an action is left out. */
  actions?: Readonly<Record<string, (() => void) | false | undefined>>;
}

export function CardHead({ title, actions = {} }: Props): JSX.Element {
  return (
    <div class="card-head">
      <h2>{title}</h2>
      {Object.entries(actions).map(
        ([words, action], index) =>
          action && (
            <button type="button" key={index} onClick={() => action()}>
              {words}
            </button>
          ),
      )}
    </div>
  );
}

interface ClosableProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

type PickedProps = ClosableProps & { picked?: unknown; id?: string; 'aria-label'?: string; 'aria-live'?: 'polite' };

/** Tells of what was `picked` on the map. It comes into view, as the map stays in sight while the panel scrolls. */
export function PickedCard({ picked, title, onClose, children, ...attributes }: PickedProps): JSX.Element {
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    reveal(ref.current?.firstElementChild, 140);
    // On a phone the map scrolls with the page, and what was picked on it must stay in sight.
    const stage = ref.current?.closest('.desk:not(.mapless)')?.querySelector('.stage');
    if (stage && getComputedStyle(stage).position !== 'sticky') reveal(stage, 0);
  }, [picked]);
  return (
    <section class="card" ref={ref} {...attributes}>
      <CardHead title={title} actions={{ Close: onClose }} />
      {children}
    </section>
  );
}

/** It is open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: ClosableProps): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => ref.current?.showModal(), []);
  return (
    <dialog ref={ref} class="card" aria-label={title} onClose={onClose}>
      <CardHead title={title} actions={{ Close: () => ref.current?.close() }} />
      {children}
    </dialog>
  );
}
