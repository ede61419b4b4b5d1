import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface DeskProps {
  /** The map. On a wide screen it stays in sight beside the rest. */
  stage: ComponentChildren;
  /** What works on the map. On a phone the map stays in sight above this, if it is `pinned`. */
  children?: ComponentChildren;
  pinned?: boolean;
  /** What needs no map. */
  below?: ComponentChildren;
  /** The stage is text, which scrolls with the rest. */
  mapless?: boolean;
}

/** The layout of every view that shows a position. */
export function Desk({ stage, children, pinned, below, mapless }: DeskProps): JSX.Element {
  return (
    <div class={`desk${pinned ? ' pinned' : ''}${mapless ? ' mapless' : ''}`}>
      <div class="desk-top">
        <div class="stage">{stage}</div>
        <div class="panel">{children}</div>
      </div>
      <div class="panel below">{below}</div>
    </div>
  );
}

/** How much of the top of the window is covered by what stays in place while `element` scrolls. */
function coveredAbove(element: Element): number {
  const { left, right } = element.getBoundingClientRect();
  const covers = [...document.querySelectorAll('.masthead, .strips, .stage')].map((cover) => {
    const { position, top } = getComputedStyle(cover);
    const box = cover.getBoundingClientRect();
    const isOver = position === 'sticky' && !cover.contains(element) && box.left < right && box.right > left + 1;
    return isOver ? Number.parseFloat(top) + box.height : 0;
  });
  return Math.max(0, ...covers);
}

/** Scrolls as little as it can to show an element, and `below` pixels after it. If not all fits, its top wins. */
export function reveal(element: Element | null | undefined, below = 90): void {
  if (!element) return;
  const { top, bottom } = element.getBoundingClientRect();
  scrollBy(0, Math.min(top - coveredAbove(element) - 6, Math.max(0, bottom + below - innerHeight)));
}

interface HeadProps {
  title: ComponentChildren;
  /** The buttons beside the title, by their words. One without an action is left out. */
  actions?: Readonly<Record<string, (() => void) | false | undefined>>;
}

export function CardHead({ title, actions = {} }: HeadProps): JSX.Element {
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

/** A card about what was `picked` on the map. It scrolls into view when that changes. */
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

/** A modal dialog, open for as long as it is rendered. */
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
