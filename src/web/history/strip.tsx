import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { capitalised } from '../../core/words';
import { required } from '../kit/hooks';

interface Props {
  /** "turn" or "step". */
  noun: string;
  labels: readonly string[];
  current: number;
  onChoose(index: number): void;
  /** Absent at either end. */
  onBack?(): void;
  onNext?(): void;
}

/** A row of turns or steps, with the current one kept in sight. Only that one is a stop for Tab. */
export function Strip({ noun, labels, current, onChoose, onBack, onNext }: Props): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const row = required(ref.current);
    const button = row.querySelectorAll('button')[current];
    if (row.contains(document.activeElement)) button.focus({ preventScroll: true });
    const frame = requestAnimationFrame(() => {
      row.scrollLeft = button.offsetLeft - (row.clientWidth - button.offsetWidth) / 2;
    });
    return () => cancelAnimationFrame(frame);
  }, [current, labels.length]);
  return (
    <div class="strip" id={`${noun}s`}>
      <b>{capitalised(noun)}</b>
      <button type="button" aria-label={`Previous ${noun}`} aria-disabled={!onBack} onClick={onBack}>
        ‹
      </button>
      <button type="button" aria-label={`Next ${noun}`} aria-disabled={!onNext} onClick={onNext}>
        ›
      </button>
      <div ref={ref}>
        {labels.map((label, index) => (
          <button
            type="button"
            key={index}
            aria-current={index === current ? 'step' : undefined}
            tabIndex={index === current ? 0 : -1}
            onClick={() => onChoose(index)}
          >
            {label}
          </button>
        ))}
      </div>
    </div>
  );
}
