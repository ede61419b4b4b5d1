import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Space } from '../../core/board';
import { idOf } from '../../report/map/counter';
import type { Moment, Subject } from '../../report/page/data';
import { PickedCard } from '../kit/card';
import type { Marks, Tap } from '../kit/map-view';
import { Sentences } from '../kit/prose';
import { usePublished } from '../published';

function spacesOf(view: Moment['view']): readonly Space[] {
  return typeof view === 'string' ? [] : view.spaces;
}

export function marksOf(subject: Subject | undefined): Marks {
  return subject ? { spaces: [subject.id], counters: [subject.id] } : {};
}

/** A tap picks a space, since on a small map it cannot be sure of a counter. A second picks a unit there, or lets go. */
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

/** The way to a space or a unit without the map. It opens as buttons, which leave the arrow keys and Esc to the page. */
export function SubjectPicker({ view, picked, onPick }: PickerProps): JSX.Element | null {
  const { subjects } = usePublished();
  const ref = useRef<HTMLDetailsElement>(null);
  const isSpace = ({ id }: Subject): boolean => spacesOf(view).some((space) => space.id === id);
  const pick = (subject: Subject): void => {
    ref.current?.removeAttribute('open');
    ref.current?.querySelector('summary')?.focus({ preventScroll: true });
    onPick(subject);
  };
  const groups = [subjects.filter(isSpace), subjects.filter((subject) => !isSpace(subject))];
  if (subjects.length === 0) return null;
  return (
    <details class="card" id="subjects" ref={ref}>
      <summary>{groups[0].length > 0 ? 'Find a space, or follow a unit' : 'Follow a unit or a place'}</summary>
      {groups.map((group, index) => (
        <div class="choices" key={index}>
          {group.map((subject) => (
            <button type="button" key={subject.id} aria-pressed={subject === picked} onClick={() => pick(subject)}>
              {subject.name}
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
  const holds = ({ counters }: Space, id: string): boolean => counters.map(idOf).includes(id);
  const space = spacesOf(view).find(({ id }) => id === picked.id);
  const home = spacesOf(view).find((each) => holds(each, picked.id));
  const related = subjects.filter(({ id }) => (space ? holds(space, id) : id === home?.id));
  return (
    <PickedCard id="subject" aria-live="polite" picked={picked} title={picked.name} onClose={onPick}>
      {space && <Sentences texts={space.description} />}
      {related.length > 0 && (
        <div class="choices">
          <span>{space ? 'Follow' : 'It stands in'}</span>
          {related.map((subject) => (
            <button type="button" key={subject.id} onClick={() => onPick(subject)}>
              {subject.name}
            </button>
          ))}
        </div>
      )}
      {!space && !home && typeof view !== 'string' && <p>It is not on the map at this moment.</p>}
      {children}
    </PickedCard>
  );
}
