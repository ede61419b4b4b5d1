import type { ComponentChildren, ComponentProps, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Subject } from '../../report/page/data';
import { marksOf, SubjectCard, SubjectPicker, subjectTapped } from '../history/subject-card';
import { Problems } from '../kit/forms';
import { useDeferred, useKeys } from '../kit/hooks';
import type { Tap } from '../kit/map-view';
import { Prose, Sentence, Sentences } from '../kit/prose';
import { usePublished } from '../published';
import { Stage } from '../stage';
import { useComposing } from './composing';
import { gathered, viewOfPlan } from './plan';
import { PlanCard } from './plan-card';
import { Questions } from './questions';

interface Props extends Omit<ComponentProps<typeof PlanCard>, 'composing' | 'lesson' | 'isSettled' | 'children'> {
  stamp: string;
  /** The name of the text box. */
  label: string;
  /** Shown below the orders. */
  after?: ComponentChildren;
  /** The buttons under the text box, such as Copy. */
  children?: ComponentChildren;
}

function Notes({ texts }: { texts: readonly string[] }): JSX.Element {
  return (
    <>
      {texts.map((text) => (
        <p class="note" key={text}>
          <Sentence text={text} />
        </p>
      ))}
    </>
  );
}

function MessageBox({ draft, label, children }: Pick<Props, 'draft' | 'label' | 'children'>): JSX.Element {
  return (
    <section class="card" id="message">
      <h2>
        <label for="message-text">{label}</label>
      </h2>
      <textarea
        id="message-text"
        rows={Math.min(18, Math.max(6, draft.text.split('\n').length + 1))}
        value={draft.text}
        onInput={(event) => draft.type(event.currentTarget.value, event.inputType === 'insertFromPaste')}
        aria-invalid={draft.isLocked}
        autocapitalize="off"
        autocomplete="off"
        // A browser's spelling check may send the text to its maker.
        spellcheck={false}
      />
      <Problems problems={draft.problems} />
      {children}
    </section>
  );
}

/** Where one side's orders are written, by taps or as text, beside a map of what they would do. */
export function OrderDesk({ stamp, label, after, children, ...card }: Props): JSX.Element {
  const { engine, subjects } = usePublished();
  const { draft } = card;
  const { turn, side, orders } = draft;
  const lesson = useMemo(() => engine.views.lesson(turn.position, side), []);
  const composing = useComposing(draft);
  const { making, earlier, step } = composing;
  const [picked, setPicked] = useState<Subject>();
  const settled = useDeferred(orders);
  const shown = making?.index === undefined ? settled : earlier;
  const view = useMemo(() => viewOfPlan(draft, shown), [settled, shown.length]);

  // A receipt supposes that the enemy passes. Where that decides what runs, it would mislead about supposed orders.
  const hasReceipt = !(draft.against && draft.book.phases);
  const receipt = useMemo(
    () => (hasReceipt ? engine.views.receipt(turn.position, side, gathered(draft, settled)) : undefined),
    [settled],
  );
  const warnings = receipt?.warnings ?? [];
  useKeys({ Escape: () => (making ? composing.cancel() : setPicked(undefined)) });

  const tap = (tapped: Tap): void => {
    if (step && typeof view !== 'string') composing.tap(tapped, view);
    else if (!making) setPicked(subjectTapped(subjects, picked, tapped));
  };
  const isSpace = typeof view !== 'string' && view.spaces.some(({ id }) => id === picked?.id);
  const below = (
    <>
      {!making && after}
      <details class="card">
        <summary>How to play</summary>
        <Sentences texts={[...lesson.aim, ...lesson.turn]} />
      </details>
      <MessageBox draft={draft} label={label}>
        {making && <p class="hint">The order that you are making is not in it yet.</p>}
        {children && <Notes texts={warnings} />}
        <fieldset disabled={making !== undefined}>{children}</fieldset>
      </MessageBox>
      {receipt && (
        <section class="card" id="receipt">
          <h2>Receipt</h2>
          <Prose content={receipt.blocks} />
        </section>
      )}
      <Questions position={turn.position} side={side} />
      {typeof view !== 'string' && <SubjectPicker view={view} picked={picked} onPick={setPicked} />}
    </>
  );
  return (
    <Stage
      view={view}
      pinned={making !== undefined || !picked}
      stamp={stamp}
      lit={composing.lit}
      picked={making ? { spaces: making.closeUp ? [making.closeUp] : [] } : marksOf(picked)}
      onTap={tap}
      below={below}
    >
      {picked && !making && (
        <SubjectCard view={view} picked={picked} onPick={setPicked}>
          {isSpace && <Questions position={turn.position} side={side} space={picked.id} />}
        </SubjectCard>
      )}
      <PlanCard {...card} composing={composing} lesson={lesson} isSettled={settled === orders}>
        <div role="status">
          <Notes texts={[...draft.notes, ...warnings]} />
          <div class="outlook">
            <Sentences texts={receipt?.outlook ?? []} />
          </div>
        </div>
      </PlanCard>
    </Stage>
  );
}
