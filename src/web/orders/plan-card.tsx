import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Lesson } from '../../core/system';
import { CardHead } from '../kit/card';
import { Composer } from './composer';
import type { Composing } from './composing';
import type { Draft } from './draft';
import { Menu } from './menu';
import { OrderList } from './order-list';
import { planOf, sceneAfter } from './plan';

interface Props {
  title: string;
  draft: Draft;
  composing: Composing;
  lesson: Lesson;
  /** The kind of order that a newcomer is advised to give next. */
  advised?: string;
  /** Advice, which stands above the operations and their choices. */
  advice?: ComponentChildren;
  /** Stands under the list of orders. */
  children?: ComponentChildren;
}

/** The orders so far and the way to the next one; or, while one is being made, its next choice. */
export function PlanCard({ title, draft, composing, lesson, advised, advice, children }: Props): JSX.Element {
  const { turn, side, book, forms, orders, phasesGiven } = draft;
  const { making, step, earlier } = composing;
  const plan = useMemo(() => planOf(turn, side, orders), [orders]);
  const phase = (making?.index ?? phasesGiven) + 1;
  const scene = useMemo(
    () => sceneAfter(turn, side, orders.slice(0, book.phases ? phase - 1 : undefined)),
    [orders, phase],
  );
  const sceneAtEnd = useMemo(() => sceneAfter(turn, side, earlier), [orders, earlier.length]);

  // Each choice takes its own button away, so the keyboard goes on from the next question.
  const card = useRef<HTMLElement>(null);
  const asked = step ?? making?.index;
  const wasAsked = useRef({ asked, count: orders.length });
  useLayoutEffect(() => {
    const hasLostFocus = wasAsked.current.count !== orders.length && document.activeElement === document.body;
    if (wasAsked.current.asked !== asked || hasLostFocus) {
      const prompt = card.current?.querySelector<HTMLElement>('.prompt');
      prompt?.focus({ preventScroll: true });
      requestAnimationFrame(() => (asked === undefined ? prompt : card.current)?.scrollIntoView({ block: 'nearest' }));
    }
    wasAsked.current = { asked, count: orders.length };
  });
  const prompt = (text: string): JSX.Element => (
    <h3 class="prompt" tabIndex={-1}>
      {text}
    </h3>
  );
  const menu = (phased: boolean): JSX.Element => (
    <Menu
      book={book}
      scene={phased ? scene : sceneAtEnd}
      forms={forms.filter((form) => (form.phased ?? false) === phased)}
      advised={advised}
      onChoose={composing.begin}
    />
  );

  if (making) {
    const { form } = making;
    const sentence = (
      <>
        {step ? `${step.sentence} …` : plan[phase - 1].sentence}
        <small class="price">{form?.price(sceneAtEnd)}</small>
      </>
    );
    return (
      <section class="card plan making" id="plan" ref={card}>
        <CardHead
          title={sentence}
          actions={{ Back: making.steps.length > 1 && composing.back, Cancel: composing.cancel }}
        />
        {form && <p class="hint">{lesson.orders[form.kind]}</p>}
        {form?.kind === advised && advice}
        {prompt(step?.prompt ?? `Phase ${phase}: choose an operation in its place`)}
        {step ? <Composer composing={composing} step={step} /> : menu(true)}
      </section>
    );
  }
  const isOpen = book.phases && phasesGiven < book.phases.count;
  return (
    <section class="card plan" id="plan" ref={card}>
      <CardHead title={title} actions={{ Undo: draft.undo }} />
      {draft.message.problems.length > 0 && (
        <p class="note bad">
          The message has a line that is not understood. Mend it, or{' '}
          <button type="button" class="quiet" onClick={() => draft.setOrders(orders)}>
            go back to these orders
          </button>
          .
        </p>
      )}
      <fieldset disabled={draft.message.problems.length > 0}>
        <OrderList draft={draft} plan={plan} onChange={composing.change} />
        {children}
        {advice}
        {isOpen && prompt(`Phase ${phase} of ${book.phases?.count}: choose an operation`)}
        {isOpen && menu(true)}
        {prompt(book.phases ? 'Other orders' : 'Give an order')}
        {menu(false)}
      </fieldset>
    </section>
  );
}
