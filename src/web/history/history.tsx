import { Fragment, type JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { fold } from '../../core/names';
import { type Chapter, type Moment, type Subject, turnId } from '../../report/page/data';
import { addressOf, go } from '../kit/address';
import { useKeys } from '../kit/hooks';
import { Sentences } from '../kit/prose';
import { usePublished } from '../published';
import { Strip } from './strip';
import { TurnView } from './turn-view';

/** One step of the campaign's history. */
interface Place {
  chapter: Chapter;
  moment: Moment;
}

function stepId(label: string): string {
  return fold(label).replace(/[^\p{L}\p{N}]+/gu, '-');
}

function endOf(chapter: Chapter): Place {
  return { chapter, moment: chapter.moments[chapter.moments.length - 1] };
}

function addressOfPlace({ chapter, moment }: Place, subject?: string): string {
  return addressOf(turnId(chapter.turn), stepId(moment.label), subject);
}

/** `turn-8`, `turn-08` and `8` are one turn. Returns undefined for any other text. */
function turnNumber(text = ''): number | undefined {
  const [, digits] = /^(?:turn ?)?(\d+)$/.exec(fold(text)) ?? [];
  return digits === undefined ? undefined : Number(digits);
}

/** Without such a turn or step, it is the last. */
function placeAt(chapters: readonly Chapter[], turn?: number, step = ''): Place {
  const chapter = chapters.find((each) => each.turn === turn) ?? chapters[chapters.length - 1];
  const moment = chapter.moments.find(({ label }) => stepId(label) === stepId(step));
  return moment ? { chapter, moment } : endOf(chapter);
}

/** All that the campaign tells of a unit or a space, with a link to each turn. */
function SubjectHistory({ subject, open }: { subject: Subject; open: boolean }): JSX.Element | null {
  const turns = usePublished()
    .chapters.map(endOf)
    .map((place) => ({ place, entries: place.moment.entries.filter(({ about }) => about.includes(subject.id)) }))
    .filter(({ entries }) => entries.length > 0);
  if (turns.length === 0) return null;
  return (
    <details class="subject-history" open={open}>
      <summary>Through the campaign</summary>
      {turns.map(({ place, entries }) => (
        <Fragment key={place.chapter.turn}>
          <a href={addressOfPlace(place, subject.id)}>Turn {place.chapter.turn}</a>
          <Sentences texts={entries.map(({ text }) => text)} />
        </Fragment>
      ))}
    </details>
  );
}

/** The resolved turns. The address holds all that is shown, as #TURN/STEP/SUBJECT, so every view can be linked to. */
export function History({ address: [turn, step, subject = ''] }: { address: readonly string[] }): JSX.Element {
  const { chapters, subjects, reports } = usePublished();
  const asked = turnNumber(turn);
  const place = placeAt(chapters, asked, step);
  const { chapter, moment } = place;
  const picked = subjects.find(({ id }) => id === subject) ?? subjects.find(({ id }) => fold(id) === fold(subject));
  const show = (next?: Place): (() => void) | undefined => next && (() => go(addressOfPlace(next, picked?.id)));
  const pick = (next?: Subject): void => go(addressOfPlace(place, next?.id));

  const steps = chapters.flatMap((each) => each.moments.map((at) => ({ chapter: each, moment: at })));
  const stepAt = steps.findIndex((each) => each.chapter === chapter && each.moment === moment);
  const turns = chapters.map(endOf);
  const turnAt = chapters.indexOf(chapter);
  const move = (by: number, { shiftKey }: KeyboardEvent): void =>
    show(shiftKey ? turns[turnAt + by] : steps[stepAt + by])?.();
  useKeys({ ArrowLeft: (event) => move(-1, event), ArrowRight: (event) => move(1, event), Escape: () => pick() });
  useLayoutEffect(() => scrollTo(0, 0), [chapter]);

  return (
    <>
      {asked !== undefined && asked !== chapter.turn && (
        <p class="note" role="alert">
          This page has no turn {asked}, so it shows turn {chapter.turn}, its last.
          {asked > chapter.turn &&
            ` If turn ${asked} has been played, reload it, or ask the coordinator for the newest.`}
        </p>
      )}
      <nav class="strips two" aria-label="Turns and steps">
        <Strip
          noun="turn"
          labels={chapters.map((each) => String(each.turn))}
          current={turnAt}
          onChoose={(index) => show(turns[index])?.()}
          onBack={show(turns[turnAt - 1])}
          onNext={show(turns[turnAt + 1])}
        />
        <Strip
          noun="step"
          labels={chapter.moments.map(({ label }) => label)}
          current={chapter.moments.indexOf(moment)}
          onChoose={(index) => show({ chapter, moment: chapter.moments[index] })?.()}
          onBack={show(steps[stepAt - 1])}
          onNext={show(steps[stepAt + 1])}
        />
      </nav>
      <TurnView
        chapter={chapter}
        moment={moment}
        report={reports[turnAt]}
        picked={picked}
        onPick={pick}
        aboutPicked={picked && <SubjectHistory subject={picked} open={typeof moment.view === 'string'} />}
      />
    </>
  );
}
