import { compose, isOffered, type Option, type Step } from './choose';
import type { Form, OrderBook, SceneBase } from './form';
import { titleOf } from './pattern';
import { waysToWrite } from './print';

export interface MenuItem {
  title: string;
  price: string;
  /** How it is written. */
  ways: string[];
  /** Some order of this kind would run. */
  offered: boolean;
  /** Who can do it or where, and what each can then choose: "1A, 1B to Doshi, Nahrin". */
  choices: string[];
}

const legalIn = (step: Step, type: Option['type']): Option[] =>
  'order' in step ? [] : step.options.filter((option) => option.legal && option.type === type);

const nameOf = ({ space, label }: Option): string => space ?? label;

/** The next choice that has to be made, or that names a place. */
function following(step: Step): string {
  if ('order' in step) return '';
  const [end] = step.options.filter(({ type }) => type === 'end');
  const values = legalIn(step, 'value');
  if (step.adding) return end ? following(end.next()) : '';
  if (values.length > 0 && (!end?.legal || values[0].space))
    return ` ${step.lead || '-'} ${values.map(nameOf).join(', ')}`;
  return end?.legal ? following(end.next()) : '';
}

function choicesFrom(step: Step, label = ''): string[] {
  const groups = new Map<string, string[]>();
  for (const option of legalIn(step, 'value')) {
    const rest = following(option.next());
    groups.set(rest, [...(groups.get(rest) ?? []), nameOf(option)]);
  }
  return [
    ...legalIn(step, 'shape').flatMap((option) => choicesFrom(option.next(), `${option.label}: `)),
    ...[...groups].map(([rest, names]) => `${label}${names.join(', ')}${rest}`),
  ];
}

/** A side's orders as the turn begins: what each costs, how it is written, and its legal choices. */
export function menuOf(book: Pick<OrderBook, 'runs'>, scene: SceneBase, forms: readonly Form[]): MenuItem[] {
  return forms.map((form) => {
    const offered = isOffered(book, scene, form);
    const choices = offered ? choicesFrom(compose(book, scene, form)) : [];
    return { title: titleOf(form), price: form.price(scene), ways: waysToWrite(form), offered, choices };
  });
}
