import type { RulingId } from '../../../generated/firefly-rulings';
import type { Obstacle, OrderPart } from '../events';
import type { Setup } from '../types';
import { areaName, assetName, diceCount, type Line, points } from './words';

export function tellSkipped(setup: Setup, part: OrderPart & Obstacle): Line {
  const about = [...('piece' in part ? [part.piece] : []), ...('area' in part ? [part.area] : [])];
  const [why, ruling] = reasonText(setup, part);
  return { text: `${leftUndone(setup, part)}: ${why}.`, about, failed: true, rulings: ruling && [ruling] };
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

function reasonText(setup: Setup, obstacle: Obstacle): [string, RulingId?] {
  switch (obstacle.reason) {
    case 'absent':
      return ['it is not on the map'];
    case 'too-far': {
      const from = areaName(setup, obstacle.from);
      if (obstacle.via === undefined) return [`that is neither next to ${from} nor two roads from it`];
      return [`the way from ${from} through ${areaName(setup, obstacle.via)} is not two roads`];
    }
    case 'contact-halts':
      return ['it meets the enemy on the way', 'contact-halts'];
    case 'crossing':
      return ['a squad is coming the other way', 'crossing'];
    case 'cannot-stay':
      return ['a squad may raid an infiltration route but not move there to stay'];
    case 'not-a-route':
      return ['only an infiltration route can be raided'];
    case 'unready':
      return ['it is depleted and not ready for combat', 'depletion'];
    case 'version-1':
      return ['this campaign plays supply version 1, which has no convoy protection'];
    case 'squad-there':
      return ['a squad is there', 'new-cells'];
    case 'no-foothold': {
      const orCell = setup.rules['new-cells'] === 'with-cells' ? ' and holds no cell' : '';
      return [`it is not an infiltration route${orCell}`, 'new-cells'];
    }
    case 'coin':
      return [`that takes ${obstacle.cost} COIN, with ${obstacle.left} left`];
    case 'growth':
      return [`that takes ${points(obstacle.cost)}, with ${obstacle.left} left`];
    case 'most-cells':
      return [`the limit on cells is ${obstacle.most}`, obstacle.reason];
    case 'most-cell-value':
      return [`no cell grows beyond ${obstacle.most}`, obstacle.reason];
    case 'most-protection':
      return [`the limit is ${obstacle.most} a turn`, obstacle.reason];
  }
}
