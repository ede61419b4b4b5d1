import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Form, formOf, isPhased, type Order } from '../../core/orders/form';
import { titleOf } from '../../core/orders/pattern';
import { sentenceOf } from '../../core/orders/print';
import type { Lesson } from '../../core/system';
import type { Draft } from '../orders/draft';
import { sceneAfter } from '../orders/plan';

/** The first order of the adviser's that is not yet given and would run after the player's own; or a pass. */
export function useAdvice(draft: Draft, advised: readonly Order[] | undefined): Order | undefined {
  const { turn, book, forms, orders, phasesGiven } = draft;
  return useMemo(() => {
    if (!advised || phasesGiven === book.phases?.count) return undefined;
    const say = (order: Order): string => sentenceOf(forms, turn.position, order);
    const given = orders.map(say);
    const left = advised.filter((order) => {
      if (!isPhased(forms, order)) return false;
      const at = given.indexOf(say(order));
      if (at >= 0) given.splice(at, 1);
      return at < 0;
    });
    const scene = sceneAfter(draft, orders);
    return left.find((order) => book.runs(scene, order)) ?? book.phases?.idle;
  }, [advised, orders]);
}

function explained(form: Form, lesson: Lesson): string {
  return `${titleOf(form)} ${lesson.orders[form.kind].replace(/^./, (first) => first.toLowerCase())}`;
}

/** Leads a newcomer through the first turn's orders, one at a time. */
export function Advice({ draft, lesson, order }: { draft: Draft; lesson: Lesson; order?: Order }): JSX.Element {
  const { turn, book, forms, phasesGiven } = draft;
  if (order) {
    return (
      <div class="coach" id="advice">
        <p>
          Your adviser suggests <b>{sentenceOf(forms, turn.position, order)}</b>.{' '}
          <span class="unless-making">
            {explained(formOf(forms, order), lesson)} Tap it below, or any other operation.
          </span>
        </p>
        <button type="button" onClick={() => draft.give(order)}>
          Give this order for me
        </button>
      </div>
    );
  }
  const required = forms.filter((form) => form.required).map((form) => `${explained(form, lesson)} `);
  return (
    <p class="coach" id="advice">
      {phasesGiven < (book.phases?.count ?? 0)
        ? 'Tap an operation to read what it does. Then choose among the spaces and counters that light up.'
        : `Every phase has its order. ${required.join('')}Read any warning above, then press “Play the turn”.`}
    </p>
  );
}
