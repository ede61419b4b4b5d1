import { groupBy } from '../collections';
import { type ComposerStep, compose, isOffered, type Option } from './choose';
import type { Form, OrderBook, SceneBase } from './form';
import { titleOf } from './pattern';
import { waysToWrite } from './print';

export interface MenuItem {
  title: string;
  price: string;
  /** How it is written. */
  ways: string[];
  /** Whether some order of this kind would run, or would if it could be paid for. */
  status: 'legal' | 'unaffordable' | 'illegal';
  /** Its legal choices, grouped by the first slot: "1A, 1B to Doshi, Nahrin". */
  choices: string[];
}

/** Beyond this many first choices, a list of what each can then choose is too long to read. */
const MOST_FOLLOWED = 40;
/** Beyond this many pairs, second choices that are not places go unlisted, so that a menu grows in step with the forces. */
const MOST_PAIRS = 250;

const legalIn = (step: ComposerStep, type: Option['type']): Option[] =>
  'order' in step ? [] : step.options.filter((option) => option.type === type && option.legal);

type Naming = (option: Option) => string;

/** Describes the options of the next slot that is required or names a place. */
function nextChoiceText(step: ComposerStep, nameOf: Naming, firstChoices: number): string {
  if ('order' in step) return '';
  const [end] = step.options.filter(({ type }) => type === 'end');
  if (step.adding) return end ? nextChoiceText(end.next(), nameOf, firstChoices) : '';
  const isPlace = step.options.some(({ space }) => space);
  const values =
    isPlace || (firstChoices * step.options.length <= MOST_PAIRS && !end?.legal) ? legalIn(step, 'value') : [];
  if (values.length > 0)
    return step.lead ? ` ${step.lead} ${values.map(nameOf).join(', ')}` : ` (${values.map(nameOf).join(', ')})`;
  return end?.legal ? nextChoiceText(end.next(), nameOf, firstChoices) : '';
}

function choicesFrom(step: ComposerStep, nameOf: Naming, label = ''): string[] {
  const options = legalIn(step, 'value');
  const groups = groupBy(options, (option) =>
    options.length > MOST_FOLLOWED ? '' : nextChoiceText(option.next(), nameOf, options.length),
  );
  return [
    ...legalIn(step, 'shape').flatMap((option) => choicesFrom(option.next(), nameOf, `${option.label}: `)),
    ...[...groups].map(([rest, alike]) => `${label}${alike.map(nameOf).join(', ')}${rest}`),
  ];
}

/** A side's orders as the turn begins: what each costs, how it is written, and its legal choices. */
export function menuOf(
  book: Pick<OrderBook, 'runs' | 'withMaxFunds'>,
  scene: SceneBase,
  forms: readonly Form[],
  nameOf: Naming = ({ label }) => label,
): MenuItem[] {
  const rich = book.withMaxFunds?.(scene) ?? scene;
  return forms.map((form) => {
    const where = [scene, rich].find((each) => isOffered(book, each, form));
    const choices = where ? choicesFrom(compose(book, where, form), nameOf) : [];
    const status = where === scene ? 'legal' : where ? 'unaffordable' : 'illegal';
    return { title: titleOf(form), price: form.price(scene), ways: waysToWrite(form), status, choices };
  });
}
