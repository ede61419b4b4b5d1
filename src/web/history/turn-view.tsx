import type { ComponentChildren, JSX } from 'preact';
import type { Chapter, Moment, Subject } from '../../report/page/data';
import { useDeferred } from '../kit/hooks';
import { Prose, Sentences } from '../kit/prose';
import { usePublished } from '../published';
import { Stage } from '../stage';
import { marksOf, SubjectCard, SubjectPicker, subjectTapped } from './subject-card';

interface Props {
  chapter: Chapter;
  moment: Moment;
  /** The turn's report, as HTML. */
  report: string;
  picked?: Subject;
  onPick(subject?: Subject): void;
  /** More on what is picked. */
  aboutPicked?: ComponentChildren;
  stamp?: string;
  /** Shown beside the map. */
  children?: ComponentChildren;
  below?: ComponentChildren;
}

/** One step of a turn, played in earnest or on trial: the position, what led to it, and the turn's report. */
export function TurnView(props: Props): JSX.Element {
  const { chapter, moment, report, picked, onPick, aboutPicked, stamp, children, below } = props;
  const { subjects } = usePublished();
  const whole = chapter.moments[chapter.moments.length - 1];
  const told = whole.entries.filter(({ about }) => picked && about.includes(picked.id));
  const rest = (
    <>
      <SubjectPicker view={moment.view} picked={picked} onPick={onPick} />
      <article class="card">
        <Prose content={useDeferred(report)} />
      </article>
      {below}
    </>
  );
  return (
    <Stage
      view={moment.view}
      picked={marksOf(picked)}
      onTap={(tap) => onPick(subjectTapped(subjects, picked, tap))}
      stamp={stamp}
      below={rest}
    >
      {picked && (
        <SubjectCard view={moment.view} picked={picked} onPick={onPick}>
          {told.length > 0 && <h3>In turn {chapter.turn}</h3>}
          <Sentences texts={told.map(({ text }) => text)} />
          {aboutPicked}
        </SubjectCard>
      )}
      {moment !== chapter.moments[0] && moment !== whole && (
        <section class="card" id="step" aria-live="polite">
          <h2>{moment.label}</h2>
          <Sentences texts={moment.entries.map(({ text }) => text)} />
          {moment.entries.length === 0 && <p>Nothing happens.</p>}
        </section>
      )}
      {children}
    </Stage>
  );
}
