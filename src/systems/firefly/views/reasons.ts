import { reasonIn } from '../../../core/events';
import type { Obstacle, OrderPart } from '../events';
import type { Setup } from '../types';
import { areaName, assetName, diceCount, type Narrator, points } from './words';

const reasonText = reasonIn<Obstacle, Narrator>({
  absent: 'it is not on the map',
  'too-far': ({ from, via }, setup) =>
    via === undefined
      ? `that is neither next to ${areaName(setup, from)} nor two roads from it`
      : `the way from ${areaName(setup, from)} through ${areaName(setup, via)} is not two roads`,
  'contact-halts': (_, { cite }) => `the enemy is in the way${cite('contact-halts')}`,
  crossing: (_, { cite }) => `a squad is coming the other way${cite('crossing')}`,
  'cannot-stay': 'a squad may raid an infiltration route but not move there to stay',
  'not-a-route': 'only an infiltration route can be raided',
  unready: (_, { cite }) => `it is depleted and not ready for combat${cite('depletion')}`,
  'version-1': 'this campaign plays supply version 1, which has no convoy protection',
  'squad-there': (_, { cite }) => `a squad is there${cite('new-cells')}`,
  'no-foothold': (_, { rules, cite }) =>
    `it is not an infiltration route${rules['new-cells'] === 'with-cells' ? ' and holds no cell' : ''}${cite('new-cells')}`,
  coin: ({ cost, left }) => `that takes ${cost} COIN, with ${left} left`,
  growth: ({ cost, left }) => `that takes ${points(cost)}, with ${left} left`,
  'most-cells': ({ most }, { cite }) => `the limit on cells is ${most}${cite('most-cells')}`,
  'most-cell-value': ({ most }, { cite }) => `no cell grows beyond ${most}${cite('most-cell-value')}`,
  'most-protection': ({ most }, { cite }) => `the limit is ${most} a turn${cite('most-protection')}`,
});

export function tellSkipped(narrator: Narrator, part: OrderPart & Obstacle): string {
  return `${leftUndone(narrator, part)}: ${reasonText(part, narrator)}.`;
}

function leftUndone(setup: Setup, part: OrderPart): string {
  switch (part.order) {
    case 'move':
      return `${part.piece} cannot move to ${areaName(setup, part.area)}`;
    case 'raid':
      return `${part.piece} cannot raid ${areaName(setup, part.area)}`;
    case 'found':
      return `No cell can be founded in ${areaName(setup, part.area)}`;
    case 'grow':
      return `${part.piece} cannot grow by ${part.by} more`;
    case 'protect':
      return `The coalition cannot buy ${diceCount(part.dice, 'more protection ')}`;
    case 'buy':
      return `The coalition cannot buy ${assetName(setup, part.asset)} for ${areaName(setup, part.area)}`;
  }
}
