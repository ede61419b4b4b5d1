import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { OddsOptions, OddsQuestion } from '../../core/odds';
import { refuse } from '../../core/problems';
import type { Position } from '../../core/turn';
import { orProblems, Problems } from '../kit/forms';
import { useLoaded } from '../kit/hooks';
import { Prose } from '../kit/prose';
import { usePublished } from '../published';

interface Props {
  position: Position;
  side: string;
  /** Without it, the questions are those about the whole position. */
  space?: string;
}

function Answer({ question, position, side, space }: Props & { question: OddsQuestion }): JSX.Element {
  const [isOpen, setOpen] = useState(space !== undefined);
  const answer = useMemo(() => {
    const text = (name: string): string | undefined => ({ side, space })[name];
    const asked: OddsOptions = { text, has: (name) => text(name) !== undefined, integer: () => undefined, refuse };
    return isOpen ? orProblems(() => question.answer(position, asked).blocks) : undefined;
  }, [isOpen, position, space]);
  return (
    <details class={space ? undefined : 'card'} open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{question.page?.title}</summary>
      {answer?.value && <Prose content={answer.value} />}
      <Problems problems={answer?.problems ?? []} />
    </details>
  );
}

/** What `coin odds` can say of a space or of the position. */
export function Questions(props: Props): JSX.Element {
  const { engine } = usePublished();
  const about = props.space === undefined ? 'position' : 'space';
  const questions = useLoaded(() => engine.odds(), [])?.filter(({ page }) => page?.about === about) ?? [];
  return (
    <>
      {questions.map((question) => (
        <Answer key={question.name} question={question} {...props} />
      ))}
    </>
  );
}
