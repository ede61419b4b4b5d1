import { useState } from 'preact/hooks';
import type { Board } from '../../core/board';
import { type ComposerStep, compose, type Option } from '../../core/orders/choose';
import { type Form, formOf, type Order } from '../../core/orders/form';
import { joinLists } from '../../core/orders/write-file';
import { idOf } from '../../report/map/counter';
import type { Marks, Tap } from '../kit/map-view';
import type { Draft } from './draft';
import { sceneAfter } from './plan';

export type OpenStep = Exclude<ComposerStep, { order: Order }>;

/** An order that is being made. Without a form, its kind is still to be chosen. */
export interface Making {
  /** The index of the order that it is to replace. */
  index?: number;
  form?: Form;
  /** The choices so far. The last is the one that is asked now. */
  steps: readonly OpenStep[];
  /** Choices that would fail are shown, and can be tapped on the map. */
  showsAll?: boolean;
  /** A space with several lit counters, which the map has moved in on. */
  closeUp?: string;
  /** Why the last choice was not taken. */
  refusal?: string;
}

export interface Composing {
  making?: Making;
  step?: OpenStep;
  /** The orders that come before the one being made. */
  earlier: readonly Order[];
  lit: Marks;
  begin(form: Form): void;
  change(index: number): void;
  advance(step: ComposerStep): void;
  tap(tap: Tap, board: Board): void;
  showAll(showsAll: boolean): void;
  back(): void;
  cancel(): void;
}

/** Skips each optional part of an order that has no legal choice. */
function skipped(step: ComposerStep): ComposerStep {
  if ('order' in step || step.adding || step.typed) return step;
  const legal = step.options.filter((option) => option.legal);
  return legal.length === 1 && legal[0].type === 'end' ? skipped(legal[0].next()) : step;
}

/** Makes one order after another, choice by choice. What is begun is dropped when the draft changes under it. */
export function useComposing(draft: Draft): Composing {
  const { book, forms, orders, phasesGiven } = draft;
  const [held, setHeld] = useState<{ orders: readonly Order[]; making?: Making }>();
  const making = held?.orders === orders ? held.making : undefined;
  const set = (next?: Making): void => setHeld({ orders, making: next });
  const step = making?.steps.at(-1);
  const before = ({ index, form }: Making): readonly Order[] =>
    orders.slice(0, index ?? (form?.phased ? phasesGiven : orders.length));

  const advance = (from: Making, reached: ComposerStep): void => {
    const next = skipped(reached);
    if (!('order' in next)) {
      set({
        ...from,
        steps: [...from.steps, next],
        refusal: undefined,
        showsAll: !next.options.some(({ legal }) => legal),
      });
      return;
    }
    const refusal = draft.give(next.order, from.index);
    set(refusal === undefined ? undefined : { ...from, refusal });
  };
  /** A second order of a kind that a side gives once is a change to the first. */
  const replacedBy = ({ kind, at }: Form): number | undefined => {
    const index = /[[{]/.test(at) ? -1 : orders.findIndex((order) => order.kind === kind);
    return index >= 0 && joinLists(forms, [orders[index], orders[index]]).length > 1 ? index : undefined;
  };
  const begin = (form: Form, index = making?.index ?? replacedBy(form)): void => {
    const begun = { index, form, steps: [] };
    advance(begun, compose(book, sceneAfter(draft, before(begun)), form));
  };
  const legal = step?.options.filter((option) => option.legal) ?? [];
  const ids = (key: 'space' | 'counter'): string[] => legal.flatMap((option) => option[key] ?? []);
  return {
    making,
    step,
    earlier: making ? before(making) : orders,
    lit: { spaces: ids('space'), counters: ids('counter') },
    begin,
    change(index) {
      const form = formOf(forms, orders[index]);
      if (form.phased) set({ index, steps: [] });
      else begin(form, index);
    },
    advance: (next) => making && advance({ ...making, closeUp: undefined }, next),
    tap({ space, counter }, board) {
      if (!making || !step) return;
      const open = making.showsAll ? step.options : legal;
      const here = board.spaces.find(({ id }) => id === space)?.counters.map(idOf) ?? [];
      const near = open.filter((option) => option.counter !== undefined && here.includes(option.counter));
      const chosen: Option | undefined =
        near.find((option) => option.counter === counter) ??
        open.find((option) => space !== undefined && option.space === space) ??
        (near.length === 1 ? near[0] : undefined);
      if (chosen) advance({ ...making, closeUp: undefined }, chosen.next());
      else set({ ...making, closeUp: near.length > 0 ? space : undefined });
    },
    showAll: (showsAll) => making && set({ ...making, showsAll }),
    back() {
      if (making && making.steps.length > 1)
        set({ ...making, steps: making.steps.slice(0, -1), refusal: undefined, showsAll: false });
      else set(making?.form?.phased && making.index !== undefined ? { index: making.index, steps: [] } : undefined);
    },
    cancel: () => set(),
  };
}
