import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Problem } from '../../core/problems';
import type { Choice, Request } from '../../core/requests';
import { chapterOf, reportHtml } from '../../engine/chapter';
import { turnReport } from '../../engine/report';
import { markedAsTrial, type TrialTurn } from '../../engine/trial';
import type { TurnRecord } from '../../engine/turn';
import { type UmpireEntry, withEntries } from '../../engine/umpire-entries';
import type { Subject } from '../../report/page/data';
import { Strip } from '../history/strip';
import { TurnView } from '../history/turn-view';
import { orProblems } from '../kit/forms';
import { useKeys } from '../kit/hooks';
import { Answers } from './answers';

interface Props {
  turn: TrialTurn;
  trial: TurnRecord;
  stamp: string;
  /** Plays the trial again with another umpire.yaml. */
  playWith(umpire: string): TurnRecord;
  onUmpire(umpire: string): void;
  children: ComponentChildren;
  below?: ComponentChildren;
}

/** Labels each choice that is a bare id with the name of its side, unit or place. */
function withNames(request: Request, { game: { system }, position }: TrialTurn): Request {
  const names = system.views.subjects(position.setup);
  const named = ({ value, label }: Choice): Choice => ({
    value,
    label: label ?? (system.sides.includes(value) ? system.sideName(value) : names.nameOf(value)),
  });
  const fields = request.fields?.map((field) =>
    'choices' in field ? { ...field, choices: field.choices.map(named) } : field,
  );
  return { ...request, fields };
}

/** A turn that was played on this page, step by step. */
export function TrialView({ turn, trial, stamp, playWith, onUmpire, children, below }: Props): JSX.Element {
  const chapter = useMemo(() => chapterOf(trial, turn.stored), [trial]);
  const report = useMemo(() => reportHtml(markedAsTrial(turnReport(trial))), [trial]);
  const labels = chapter.moments.map(({ label }) => label);
  const [label, setLabel] = useState('');
  const [picked, setPicked] = useState<Subject>();
  const at = labels.includes(label) ? labels.indexOf(label) : labels.length - 1;
  // The steps wrap around, since a turn opens at its last step.
  const stepBy = (count: number) => (): void => setLabel(labels[(at + count + labels.length) % labels.length]);
  useKeys({ ArrowLeft: stepBy(-1), ArrowRight: stepBy(1), Escape: () => setPicked(undefined) });

  const { outcome } = trial.played;
  const answer = (entries: UmpireEntry[]): readonly Problem[] => {
    const answered = withEntries(trial.played.umpire.source.text, entries);
    const { problems } = orProblems(() => playWith(answered));
    if (problems.length === 0) onUmpire(answered);
    return problems;
  };
  return (
    <>
      <nav class="strips" aria-label="Steps">
        <Strip
          noun="step"
          labels={labels}
          current={at}
          onChoose={(index) => setLabel(labels[index])}
          onBack={stepBy(-1)}
          onNext={stepBy(1)}
        />
      </nav>
      <TurnView
        chapter={chapter}
        moment={chapter.moments[at]}
        report={report}
        picked={picked}
        onPick={setPicked}
        stamp={stamp}
        below={below}
      >
        {outcome.status === 'waiting' && (
          <Answers key={outcome.requests[0]} request={withNames(outcome.requests[0], turn)} onAnswer={answer} />
        )}
        {children}
      </TurnView>
    </>
  );
}
