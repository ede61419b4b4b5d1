import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Space } from '../../core/board';
import { fold } from '../../core/names';
import { titled } from '../../core/words';
import { idOf, unitsOf } from '../../report/map/counter';
import type { Moment, Subject } from '../../report/page/data';
import { useKeyDown } from '../kit/hooks';
import { PickedCard } from '../kit/layout';
import type { Marks, Tap } from '../kit/map-view';
import { Sentences } from '../kit/prose';
import { usePublished } from '../published';

function spacesOf(view: Moment['view']): readonly Space[] {
  return typeof view === 'string' ? [] : view.spaces;
}

export function marksOf(subject: Subject | undefined): Marks {
  return subject ? { spaces: [subject.id], counters: [subject.id] } : {};
}

/**
 * A first tap picks a space, since counters are hard to hit on a small map. A second picks a unit there, or clears the
 * pick.
 */
export function subjectTapped(
  subjects: readonly Subject[],
  picked: Subject | undefined,
  tap: Tap,
): Subject | undefined {
  const [space, unit] = [tap.space, tap.counter].map((id) => subjects.find((subject) => subject.id === id));
  if (!picked || (picked !== space && !unit)) return space;
  if (picked === space) return unit;
  return picked === unit ? undefined : space;
}

interface PickerProps {
  view: Moment['view'];
  picked?: Subject;
  onPick(subject?: Subject): void;
}

/** A list of the spaces and units. It is made of buttons, since a `select` would take the arrow keys from the page. */
export function SubjectPicker({ view, picked, onPick }: PickerProps): JSX.Element | null {
  const { subjects } = usePublished();
  const ref = useRef<HTMLDetailsElement>(null);
  const [isOpen, setOpen] = useState(false);
  const isSpace = ({ id }: Subject): boolean => spacesOf(view).some((space) => space.id === id);
  const close = (): void => {
    ref.current?.removeAttribute('open');
    ref.current?.querySelector('summary')?.focus({ preventScroll: true });
  };
  const pick = (subject: Subject): void => {
    close();
    onPick(subject);
  };
  useKeyDown((event) => {
    if (event.key !== 'Escape' || !ref.current?.open || document.querySelector('dialog')) return;
    event.preventDefault();
    close();
  }, true);
  // Orders call a unit by its id, and a space by its name.
  const labelOf = (subject: Subject): string =>
    isSpace(subject) || fold(subject.id) === fold(subject.name) ? subject.name : titled(subject);
  const groups = useMemo(() => {
    const { compare } = new Intl.Collator('en', { numeric: true });
    const sorted = isOpen ? subjects.toSorted((a, b) => compare(labelOf(a), labelOf(b))) : [];
    return [sorted.filter(isSpace), sorted.filter((subject) => !isSpace(subject))];
  }, [isOpen, view]);
  if (subjects.length === 0) return null;
  return (
    <details class="card" id="subjects" ref={ref} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{spacesOf(view).length > 0 ? 'Find a space, or follow a unit' : 'Follow a unit or a place'}</summary>
      {groups.map((group, index) => (
        <div class="choices" key={index}>
          {group.map((subject) => (
            <button type="button" key={subject.id} aria-pressed={subject === picked} onClick={() => pick(subject)}>
              {labelOf(subject)}
            </button>
          ))}
        </div>
      ))}
    </details>
  );
}

interface CardProps extends PickerProps {
  picked: Subject;
  children?: ComponentChildren;
}

/** What is in a space, or where a unit stands. */
export function SubjectCard({ view, picked, onPick, children }: CardProps): JSX.Element {
  const { subjects } = usePublished();
  const space = spacesOf(view).find(({ id }) => id === picked.id);
  const home = spacesOf(view).find(({ counters }) => counters.flatMap(unitsOf).includes(picked.id));
  const counter = home?.counters.find((each) => unitsOf(each).includes(picked.id));
  const part = counter?.parts?.find(({ id }) => id === picked.id);
  const links = (label: string, ids: readonly (string | undefined)[]): JSX.Element | false => {
    const related = subjects.filter(({ id }) => ids.includes(id));
    return (
      related.length > 0 && (
        <div class="choices">
          <span>{label}</span>
          {related.map((subject) => (
            <button type="button" key={subject.id} onClick={() => onPick(subject)}>
              {subject.name}
            </button>
          ))}
        </div>
      )
    );
  };
  return (
    <PickedCard id="subject" aria-live="polite" picked={picked} title={picked.name} onClose={onPick}>
      {space && <Sentences texts={space.description} />}
      {counter && <p>{(part ?? counter).description}</p>}
      {links('Follow', space?.counters.map(idOf) ?? [])}
      {links('It stands in', [home?.id])}
      {counter && (part ? links('It is part of', [idOf(counter)]) : links('It is made of', unitsOf(counter).slice(1)))}
      {!space && !home && typeof view !== 'string' && <p>It is not on the map at this moment.</p>}
      {children}
    </PickedCard>
  );
}
