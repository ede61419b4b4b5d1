import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { isOffered } from '../../core/orders/choose';
import type { Form, OrderBook, SceneBase } from '../../core/orders/form';
import { titleOf } from '../../core/orders/pattern';
import { waysToWrite } from '../../core/orders/print';

interface Props {
  book: OrderBook;
  scene: SceneBase;
  forms: readonly Form[];
  /** The kind of order that a newcomer is advised to give. */
  advised?: string;
  onChoose(form: Form): void;
}

/** A button for each kind of order. One that could not run now is pale, and can still be chosen. */
export function Menu({ book, scene, forms, advised, onChoose }: Props): JSX.Element {
  const offered = useMemo(() => forms.filter((form) => isOffered(book, scene, form)), [scene, forms.length]);
  // A second order of one verb goes by how it is written: "REDEPLOY later".
  const nameOf = (form: Form): string =>
    forms.find((first) => titleOf(first) === titleOf(form)) === form ? titleOf(form) : waysToWrite(form)[0];
  return (
    <div class="menu">
      {forms.map((form) => {
        const isOpen = offered.includes(form);
        return (
          <button
            type="button"
            key={form.kind}
            class={`${isOpen ? '' : 'closed'}${form.kind === advised ? ' advised' : ''}`}
            data-kind={form.kind}
            onClick={() => onChoose(form)}
          >
            <b>{nameOf(form)}</b> {!isOpen && <span class="unseen">(would fail now) </span>}
            <small>{form.price(scene)}</small>
          </button>
        );
      })}
    </div>
  );
}
