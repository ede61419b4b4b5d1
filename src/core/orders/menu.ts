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

// Each choice that is listed is rehearsed, which takes longer the more forces there are. These limits keep a menu
// short enough to read, and its time in step with the forces.
const MOST_LISTED = 100;
/** Beyond this many first choices, what each can then choose goes unlisted. */
const MOST_FOLLOWED = 30;
/** Beyond this many pairs, so do second choices that are not places. */
const MOST_PAIRS = 250;

/** It stops at one more than can be listed. */
function legalIn(step: ComposerStep, type: Option['type']): Option[] {
  const legal: Option[] = [];
  for (const option of 'order' in step ? [] : step.options) {
    if (legal.length > MOST_LISTED) break;
    if (option.type === type && option.legal) legal.push(option);
  }
  return legal;
}

type Naming = (option: Option) => string;

function listOf(options: readonly Option[], nameOf: Naming): string {
  return `${options.slice(0, MOST_LISTED).map(nameOf).join(', ')}${options.length > MOST_LISTED ? ' and others' : ''}`;
}

/** Describes the options of the next slot that is required or names a place. */
function nextChoiceText(step: ComposerStep, nameOf: Naming, firstChoices: number): string {
  if ('order' in step) return '';
  const [end] = step.options.filter(({ type }) => type === 'end');
  if (step.adding) return end ? nextChoiceText(end.next(), nameOf, firstChoices) : '';
  const isPlace = step.options.some(({ space }) => space);
  const values =
    isPlace || (firstChoices * step.options.length <= MOST_PAIRS && !end?.legal) ? legalIn(step, 'value') : [];
  if (values.length > 0) return step.lead ? ` ${step.lead} ${listOf(values, nameOf)}` : ` (${listOf(values, nameOf)})`;
  return end?.legal ? nextChoiceText(end.next(), nameOf, firstChoices) : '';
}

function choicesFrom(step: ComposerStep, nameOf: Naming, label = ''): string[] {
  const options = legalIn(step, 'value');
  const groups = groupBy(options, (option) =>
    options.length > MOST_FOLLOWED ? '' : nextChoiceText(option.next(), nameOf, options.length),
  );
  return [
    ...legalIn(step, 'shape').flatMap((option) => choicesFrom(option.next(), nameOf, `${option.label}: `)),
    ...[...groups].map(([rest, alike]) => `${label}${listOf(alike, nameOf)}${rest}`),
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
