import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { titleOf } from '../../core/orders/pattern';
import type { Lesson } from '../../core/system';
import { Problems } from '../kit/forms';
import { CardHead, reveal } from '../kit/layout';
import { Composer, Menu } from './composer';
import type { Composing } from './composing';
import type { Draft } from './draft';
import { OrderList } from './order-list';
import { planOf, sceneAfter } from './plan';

interface Props {
  title: string;
  draft: Draft;
  composing: Composing;
  lesson: Lesson;
  /** The kind of order that a newcomer is advised to give next. */
  advised?: string;
  /** Shown above the operations and their choices. */
  advice?: ComponentChildren;
  /** Whether `children`, which are computed a frame late, have caught up with the orders. */
  isSettled: boolean;
  /** Shown under the list of orders. */
  children?: ComponentChildren;
}

/** The orders so far and the way to the next one; or, while one is being made, its next choice. */
export function PlanCard({
  title,
  draft,
  composing,
  lesson,
  advised,
  advice,
  isSettled,
  children,
}: Props): JSX.Element {
  const { book, forms, orders, phasesGiven } = draft;
  const { making, step, earlier } = composing;
  const plan = useMemo(() => planOf(draft, orders), [orders]);
  const phase = (making?.index ?? phasesGiven) + 1;
  const scene = useMemo(() => sceneAfter(draft, orders.slice(0, book.phases ? phase - 1 : undefined)), [orders, phase]);
  const sceneAtEnd = useMemo(() => sceneAfter(draft, earlier), [orders, earlier.length]);

  // A choice removes its own button, so the focus and the scroll position move on to the next question.
  const card = useRef<HTMLElement>(null);
  const asked = step ?? making?.index;
  const last = useRef({ asked, count: orders.length, mustReveal: false });
  useLayoutEffect(() => {
    const focus = document.activeElement;
    const hasLostFocus = focus === document.body;
    const isChanged = last.current.count !== orders.length && (hasLostFocus || card.current?.contains(focus));
    const isNewQuestion = last.current.asked !== asked;
    if (isNewQuestion || (isChanged && hasLostFocus))
      card.current?.querySelector<HTMLElement>('.prompt')?.focus({ preventScroll: true });
    const mustReveal = Boolean(last.current.mustReveal || isNewQuestion || isChanged);
    if (mustReveal && isSettled) requestAnimationFrame(() => reveal(card.current?.querySelector('.next')));
    last.current = { asked, count: orders.length, mustReveal: mustReveal && !isSettled };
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
    const { form, refusal } = making;
    const sentence = (
      <>
        {step ? `${step.sentence} …` : form ? titleOf(form) : plan[phase - 1].sentence}
        <small class="price">{form?.price(sceneAtEnd)}</small>
      </>
    );
    return (
      <section class="card plan making" id="plan" ref={card}>
        <div class="next">
          <CardHead
            title={sentence}
            actions={{ Back: making.steps.length > 1 && composing.back, Cancel: composing.cancel }}
          />
          {form && <p class="hint">{lesson.orders[form.kind]}</p>}
          {form?.kind === advised && advice}
          <Problems problems={refusal ? [{ message: refusal }] : []} />
          {(step || !form) && prompt(step?.prompt ?? `Phase ${phase}: choose an operation in its place`)}
        </div>
        {step ? <Composer composing={composing} step={step} /> : !form && menu(true)}
      </section>
    );
  }
  const isOpen = book.phases && phasesGiven < book.phases.count;
  const others = prompt(book.phases ? 'Other orders' : 'Give an order');
  return (
    <section class="card plan" id="plan" ref={card}>
      <CardHead title={title} actions={{ Undo: draft.undo, Redo: draft.redo }} />
      {draft.isLocked && (
        <p class="note bad">
          The message has a line that is not understood. Correct it, or{' '}
          <button type="button" class="quiet" onClick={() => draft.setOrders(orders)}>
            go back to these orders
          </button>
          .
        </p>
      )}
      <fieldset disabled={draft.isLocked}>
        <OrderList draft={draft} plan={plan} onChange={composing.change} />
        <div class="next">
          {children}
          {advice}
          {isOpen ? prompt(`Phase ${phase} of ${book.phases?.count}: choose an operation`) : others}
        </div>
        {isOpen && menu(true)}
        {isOpen && others}
        {menu(false)}
      </fieldset>
    </section>
  );
}
