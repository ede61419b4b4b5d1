/** The slots that several actions share. */

import { type Declaration, declareOrder, type Form } from '../../../core/orders/form';
import type { SideScene } from '../../../core/orders/scene';
import { count, flag, freeText, named, oneOfWords, range, type Term } from '../../../core/orders/terms';
import { quoted } from '../../../core/words';
import type { Obstacle } from '../events';
import { armsOf, forceOf, known, nameOf, outOfAction, sideOf } from '../rules/figures';
import { torchOf } from '../rules/modifiers';
import type { Activation } from '../rules/round';
import { inSight, lineBetween } from '../rules/sight';
import type { Optic } from '../rules/values';
import type { Sangin, Setup } from '../types';
import type { ActionKind, ActionOf, SideOrder } from './types';

export type Scene = SideScene<Sangin, SideOrder>;

type At = { setup: Setup };
type Actor = { figure: string };

export function idTerm(
  blank: string,
  kind: Exclude<keyof Setup['names'], 'armour'>,
  all: (setup: Setup) => Iterable<string>,
): Term<At, string> {
  return named({
    blank,
    names: ({ setup }: At) => setup.names[kind],
    idOf: (_, id: string) => id,
    nameOf: ({ setup }, id) => (kind === 'figures' ? nameOf(setup, id) : id),
    all: ({ setup }) => [...all(setup)],
  });
}

export const FIGURE = idTerm('FIGURE', 'figures', ({ cards }) => cards.keys());

export const figure = {
  one: FIGURE,
  prompt: 'Which figure?',
  among: (scene: Scene): string[] =>
    forceOf(scene, scene.side).flatMap(([id, { wound }]) => (outOfAction(wound) ? [] : id)),
};

/** Until a figure of the side has been given an action, nothing can have come into sight. */
function mayBeSeen({ state, earlier }: Scene, id: string, { figure: actor }: Actor): boolean {
  return (
    id !== actor &&
    (state.figures.has(id) || state.vehicles.has(id)) &&
    (earlier.length > 0 || inSight(state, actor, id) !== false)
  );
}

export function mayBeInReach(scene: Scene, id: string, actor: Actor): boolean {
  const range = scene.earlier.length > 0 ? 0 : (lineBetween(scene.state, actor.figure, id)?.range ?? 0);
  return range <= scene.setup.rules.reach && mayBeSeen(scene, id, actor);
}

export const anyone = {
  one: { ...FIGURE, blank: 'TARGET' },
  key: 'at',
  prompt: 'At whom?',
  leads: ['at', 'on', 'for'],
  allows: mayBeSeen,
};

export const enemy = {
  ...anyone,
  allows: (scene: Scene, id: string, actor: Actor): boolean =>
    sideOf(scene, id) !== scene.side && mayBeSeen(scene, id, actor),
};

export const weapon = {
  one: idTerm('WEAPON', 'weapons', ({ weapons, names }) => [...weapons.keys()].filter((id) => names.weapons.find(id))),
  key: 'with',
  prompt: 'With which weapon?',
  allows: (scene: Scene, id: string | undefined, actor: Actor): boolean =>
    scene.earlier.length > 0 || armsOf(scene, actor.figure).some((arm) => arm.weapon.id === id),
};

export const optic = {
  one: oneOfWords<Optic>('optic', {
    'close-combat-optic': ['close combat optic', 'red dot'],
    'magnified-optic': ['magnified optic', 'scope'],
  }),
  prompt: 'Through which optic?',
  leads: ['with', 'using', ''],
  allows: (scene: Scene, id: Optic | undefined, actor: Actor): boolean =>
    armsOf(scene, actor.figure).some(({ attachments }) => attachments.some((each) => each === id)),
};

export const torch = {
  one: flag('by torchlight', 'with torch', 'torch on', 'torch'),
  absent: false,
  prompt: 'With a torch?',
  allows: ({ setup }: Scene, _: boolean, actor: Actor): boolean => !!torchOf(known(setup.cards, actor.figure)),
};

export const suppressive = {
  one: flag('suppressively', 'suppressive', 'suppressive fire', 'in suppressive role'),
  absent: false,
  prompt: 'In its suppressive role?',
};

export const place = { one: freeText('PLACE'), prompt: 'Where?' };

const CONDITION = /\b(?:if|unless|until|when|once|otherwise|else|or|but|not|provided|in case)\b|n['’]t\b/i;
const ATTACK = /\b(?:spot|assess|shoot|fire|cqb)s? (?:at )?(.+)/i;

/** A place is any words, so it could swallow a condition, or an action that lacks its comma. */
export function settlePlace<Given extends { to?: string; place?: string }>(
  { setup }: Scene,
  order: Given,
): Given | string {
  const text = order.to ?? order.place ?? '';
  if (CONDITION.test(text))
    return `${quoted(text)} is more than a place, and an action cannot depend on a condition. Give just the place.`;
  const target = ATTACK.exec(text)?.[1];
  return target && setup.names.figures.find(target)
    ? `${quoted(text)} holds another action. Put a comma before it.`
    : order;
}

/** A whole number up to `most`, as the file's schema allows it. */
export function upTo(least: number, most: number, unit?: string): Term<unknown, number> {
  const number = count(unit, unit);
  // The unit may not be left out, or "house 2" would be a place and a cost.
  const find = (at: unknown, text: string): number | undefined => {
    const value = unit && !/ap$/i.test(text) ? undefined : number.find(at, text.replace(/(\d)(ap)$/i, '$1 $2'));
    return value !== undefined && value >= least && value <= most ? value : undefined;
  };
  const whyNot = (_: unknown, text: string): string =>
    `${quoted(text)} is not from ${least} to ${most}${unit ? ` ${unit}` : ''}.`;
  return { ...number, find, whyNot, read: (_, written) => Number(written), all: () => range(least, most) };
}

export function apText(ap: number): string {
  return `${ap} AP`;
}

export const minorPrice = ({ setup }: Scene): string => apText(setup.rules['minor-ap']);

/** An action's one definition: how it is written, and what it does. `take` gives the reason if it cannot be taken. */
export interface ActionRule<Kind extends ActionKind> {
  form: Form;
  take(activation: Activation, order: ActionOf<Kind>): Obstacle | undefined;
}

export function declareAction<Kind extends ActionKind>(
  kind: Kind,
  { take, ...declaration }: Omit<Declaration<Scene, ActionOf<Kind>>, 'kind' | 'at'> & Pick<ActionRule<Kind>, 'take'>,
): ActionRule<Kind> {
  const at = `activations.{figure}[].${kind}`;
  return {
    form: declareOrder<Scene, ActionOf<Kind>>({ ...declaration, kind: kind as ActionOf<Kind>['kind'], at }),
    take,
  };
}
