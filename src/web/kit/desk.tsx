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
