import type { ComponentChildren, ComponentProps, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { idleMessage } from '../../engine/trial';
import type { Subject } from '../../report/page/data';
import { marksOf, SubjectCard, SubjectPicker, subjectTapped } from '../history/subject-card';
import { useDeferred } from '../kit/deferred';
import { useKeys } from '../kit/keys';
import type { Tap } from '../kit/map-view';
import { Problems } from '../kit/problems';
import { Prose, Sentence, Sentences } from '../kit/prose';
import { usePublished } from '../published';
import { Stage } from '../stage';
import { useComposing } from './composing';
import { gathered, viewOfPlan } from './plan';
import { PlanCard } from './plan-card';
import { Questions } from './questions';

interface Props extends Omit<ComponentProps<typeof PlanCard>, 'composing' | 'lesson' | 'children'> {
  stamp: string;
  /** The name of the text box. */
  label: string;
  /** Stands after the orders. */
  after?: ComponentChildren;
  /** What can be done with the message. */
  children?: ComponentChildren;
}

function MessageBox({ draft, label, children }: Pick<Props, 'draft' | 'label' | 'children'>): JSX.Element {
  const { problems, lacking } = draft.message;
  const [heading] = idleMessage(draft.turn, draft.side).split('\n');
  const passedOver = draft.message.passedOver.filter(({ text }) => text !== heading);
  return (
    <section class="card" id="message">
      <h2>
        <label for="message-text">{label}</label>
      </h2>
      <textarea
        id="message-text"
        rows={Math.min(18, Math.max(6, draft.text.split('\n').length + 1))}
        value={draft.text}
        onInput={(event) => draft.type(event.currentTarget.value)}
        aria-invalid={problems.length > 0}
        autocapitalize="off"
        autocomplete="off"
        // A browser's spelling check may send the text to its maker.
        spellcheck={false}
      />
      <Problems problems={problems.length > 0 || !lacking ? problems : [{ message: lacking }]} />
      {passedOver.length > 0 && (
        <p class="hint">Not read as orders: {passedOver.map(({ text }) => `“${text}”`).join(', ')}</p>
      )}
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
  const view = useMemo(() => viewOfPlan(turn, side, shown), [settled, shown.length]);

  const receipt = useMemo(() => engine.views.receipt(turn.position, side, gathered(turn, side, settled)), [settled]);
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
        <fieldset disabled={making !== undefined}>{children}</fieldset>
      </MessageBox>
      <section class="card" id="receipt">
        <h2>Receipt</h2>
        <Prose content={receipt.blocks} />
      </section>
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
      <PlanCard {...card} composing={composing} lesson={lesson}>
        <div role="status">
          {receipt.warnings.map((warning) => (
            <p class="note" key={warning}>
              <Sentence text={warning} />
            </p>
          ))}
          <div class="outlook">
            <Sentences texts={receipt.outlook ?? []} />
          </div>
        </div>
      </PlanCard>
    </Stage>
  );
}
