import { type Form, shapeOf, valuesOf } from '../../../core/orders/form';
import { partialSentence } from '../../../core/orders/print';
import { withVerbs } from '../../../core/orders/vocabulary';
import type { Obstacle } from '../events';
import type { Activation } from '../rules/round';
import { MOST_ACTIONS } from '../rules/values';
import type { Setup } from '../types';
import { aim } from './aim';
import { areaFire } from './area-fire';
import { cqb } from './cqb';
import { dismount } from './dismount';
import { drive } from './drive';
import { blendIn, hide } from './hide';
import { hold } from './hold';
import { mount } from './mount';
import { move, run } from './move';
import { recover } from './recover';
import { reload } from './reload';
import { shoot } from './shoot';
import { assess, spot } from './spot';
import { stance } from './stance';
import { tempo } from './tempo';
import type { ActionRule } from './terms';
import type { Action, ActionKind, ActionOf } from './types';
import { vocabulary } from './vocabulary';

const ACTIONS: { [Kind in ActionKind]: ActionRule<Kind> } = {
  spot,
  aim,
  shoot,
  'area-fire': areaFire,
  reload,
  cqb,
  move,
  run,
  stance,
  assess,
  recover,
  tempo,
  hide,
  'blend-in': blendIn,
  mount,
  dismount,
  drive,
  hold,
};

export const ACTION_FORMS: readonly Form[] = withVerbs(
  vocabulary,
  Object.values(ACTIONS).map(({ form }) => form),
);

export function take<Kind extends ActionKind>(activation: Activation, order: ActionOf<Kind>): Obstacle | undefined {
  return ACTIONS[order.kind as Kind].take(activation, order);
}

/** Its sentence without the figure: "SHOOT at Z". */
export function actionText(setup: Setup, action: Action): string {
  const values = { ...valuesOf(action), figure: undefined };
  return partialSentence({ setup, state: undefined }, shapeOf(ACTIONS[action.kind].form.shapes, values), values);
}

/** Why an action makes no sense as a figure's `index`th, whatever the position. */
export function whyNotAction(action: Action, index: number): string | undefined {
  if (index >= MOST_ACTIONS) return `A figure takes at most ${MOST_ACTIONS} actions. Remove some.`;
  const { figure, target, casualty } = valuesOf(action);
  return figure === (target ?? casualty) ? `${figure} cannot do this to itself. Name another figure.` : undefined;
}
