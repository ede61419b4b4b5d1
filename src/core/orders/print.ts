import { listed } from '../words';
import {
  type AnyShape,
  type Form,
  formOf,
  isEmptyValue,
  type Order,
  type SceneBase,
  shapeOf,
  termOf,
  type Values,
  valuesOf,
} from './form';
import { type Part, patternOf, titleOf } from './pattern';
import type { Term } from './terms';

function filled(shape: AnyShape, isEntry: boolean, textOf: (part: Part) => string): string {
  const { verb, subjects, beside, parts } = patternOf(shape, isEntry);
  return parts.map(textOf).toSpliced(subjects, 0, verb, beside).filter(Boolean).join(' ');
}

/** Prints an order whose slots may still be empty. A name that is one of `verbs` is put in quotes. */
export function partialSentence(
  at: SceneBase,
  shape: AnyShape,
  values: Values,
  isEntry = false,
  verbs: readonly string[] = [],
): string {
  const say = (term: Term<SceneBase, unknown>, item: unknown): string => {
    const text = term.say(at, item);
    return term.isName && verbs.includes(text.toUpperCase()) ? `"${text}"` : text;
  };
  return filled(shape, isEntry, ({ name, slot, before, after, optional }) => {
    const value = values[name];
    if ('fixed' in slot) return `${before}${slot.words?.[0]}${after}`;
    if (value === undefined || ((optional || !('one' in slot)) && isEmptyValue(slot, value))) return '';
    const items =
      'entries' in slot
        ? (value as Values[]).map((entry) => partialSentence(at, shapeOf(slot.entries, entry), entry, true, verbs))
        : ('one' in slot ? [value] : (value as unknown[])).map((item) => say(termOf(slot), item));
    const isRoute = 'many' in slot && slot.route && !before.startsWith('via') && items.length > 1;
    return `${before}${isRoute ? `${items.at(-1)} via ${listed(items.slice(0, -1))}` : listed(items)}${after}`;
  });
}

/** An order in words: "MARCH 1A and 1B to Doshi". It reads back as itself. */
export function sentenceOf(forms: readonly Form[], at: SceneBase, order: Order): string {
  return partialSentence(
    at,
    shapeOf(formOf(forms, order).shapes, valuesOf(order)),
    valuesOf(order),
    false,
    forms.map(titleOf),
  );
}

function outlines(shape: AnyShape, isEntry: boolean): string[] {
  const list = Object.values(shape.slots).find((slot) => 'entries' in slot);
  return (list?.entries.flatMap((entry) => outlines(entry, true)) ?? ['']).map((entry) =>
    filled(shape, isEntry, ({ slot, before, after, optional }) => {
      let blank = `${entry}, ...`;
      if ('fixed' in slot) blank = slot.words?.[0] ?? '';
      else if ('one' in slot) blank = slot.one.blank;
      else if ('many' in slot) {
        const via = slot.route && !before.startsWith('via');
        blank = via ? `${slot.many.blank} [via ${slot.many.blank}, ...]` : `${slot.many.blank}, ...`;
      }
      return optional ? `[${before}${blank}${after}]` : `${before}${blank}${after}`;
    }),
  );
}

/** How to write it, a line for each way: "MARCH MU, ... to SPACE [via LOC, ...]". */
export function waysToWrite(form: Form): string[] {
  return form.shapes.flatMap((shape) => outlines(shape, false));
}
