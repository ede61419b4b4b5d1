import { didYouMean, fold } from '../../core/names';
import { compose } from '../../core/orders/choose';
import type { Form } from '../../core/orders/form';
import { titleOf } from '../../core/orders/pattern';
import { sentenceOf } from '../../core/orders/print';
import { listed, quoted } from '../../core/words';
import { garbledIn } from '../yaml/text';
import { misaddressed } from './marks';
import type { Context, FailedVersion, SentenceReader } from './sentences';
import type { Envelope } from './types';

/** No order has more choices than this. */
const MOST_STEPS = 30;

/** An order of this form in this position, which uses the names in `text` where it can. */
export function exampleOf({ system, position, side }: Envelope, form: Form, text = ''): string {
  const book = system.orders;
  const typed = ` ${fold(text.replace(/[,.:;()]/g, ' '))} `;
  const isTyped = (name?: string): boolean => name !== undefined && typed.includes(` ${fold(name)} `);
  let step = compose(book, book.scene(position, side, []), form);
  for (let count = 0; count < MOST_STEPS && !('order' in step); count++) {
    const { sentence } = step;
    const options = step.options.filter(({ label }) => !sentence.startsWith(`${label} `));
    const named = options.filter(({ type, label, id }) => type === 'value' && (isTyped(label) || isTyped(id)));
    const isPlace = options.some(({ space }) => space);
    const preferred = [...(step.adding && isPlace ? [] : named), ...options];
    const next = (preferred.find(({ legal }) => legal) ?? preferred[0])?.next() ?? step.typed?.('the wall');
    if (typeof next !== 'object') break;
    step = next;
  }
  return 'order' in step ? ` For example: "${sentenceOf(book.forms[side], position, step.order)}".` : '';
}

/**
 * Why unread text is no order, if it seems meant as one or to be for another turn. `order` is the text of the order that
 * it follows in one sentence, and `isNumbered` says that it stands for a phase.
 */
export function explain(
  envelope: Envelope,
  reader: SentenceReader,
  text: string,
  { context = {}, order, isNumbered }: { context?: Context; order?: string; isNumbered: boolean },
): string | undefined {
  const failuresOf = (sentence: string): FailedVersion[] => {
    const failures: FailedVersion[] = [];
    reader.read(sentence.replace(/[.!,;:\s]+$/, ''), context, failures);
    return failures;
  };
  const garbled = garbledIn(text, [])?.message;
  if (garbled) return garbled;
  const own = failuresOf(text);
  const tried = [...own, ...(order ? failuresOf(order + text) : [])];
  // A word that a phrasing added is no misspelling of the commander's.
  const misspelt = tried.find(({ failure: { misspelt } }) => misspelt && `${order}${text}`.includes(misspelt));
  const titles = [...new Set(envelope.system.orders.forms[envelope.side].map(titleOf))];
  const [first, ...rest] = text.split(/[ :,.]+/);
  // "Hold the fort" starts with a verb too.
  const isMeant =
    isNumbered ||
    context.subject !== undefined ||
    titles.includes(first.toUpperCase()) ||
    [first, ...rest].some((word) => reader.lexicon.areNames(word));
  if (misspelt && (isMeant || order || !misspelt.isRephrased)) return misspelt.failure.problem;
  // Of the versions that were tried, the last has the fewest fillers.
  const failure = (own.findLast(({ isRephrased }) => !isRephrased) ?? (isNumbered ? own[0] : undefined))?.failure;
  const typed = `${context.subject ?? ''} ${text}`;
  if (failure && isMeant) return failure.problem + (failure.form ? exampleOf(envelope, failure.form, typed) : '');
  const near = isMeant && first.length > 3 ? didYouMean(first, titles) : undefined;
  if (near) return `There is no order ${quoted(first)}. ${near}`;
  return isNumbered ? `This is none of the orders ${listed(titles, 'or')}.` : misaddressed(envelope, text);
}
