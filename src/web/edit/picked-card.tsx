import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useSession } from './session';

/** What belongs to the picked space. It comes into view, as the map stays in sight while the panel scrolls. */
export function PickedCard({ onClose, children }: { onClose(): void; children: ComponentChildren }): JSX.Element {
  const { editing, picked } = useSession();
  const head = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => head.current?.scrollIntoView({ block: 'nearest' }), []);
  return (
    <section class="card" aria-label={`The picked ${editing.noun}`}>
      <div class="card-head" ref={head}>
        <h2>{picked?.name}</h2>
        <button type="button" onClick={onClose}>
          Close
        </button>
      </div>
      {children}
    </section>
  );
}
