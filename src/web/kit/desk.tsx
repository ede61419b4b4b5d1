import type { ComponentChildren, JSX } from 'preact';

interface Props {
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
export function Desk({ stage, children, pinned, below, mapless }: Props): JSX.Element {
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
