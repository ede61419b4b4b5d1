import type { Attempt, EventOf, Obstacle } from '../events';
import type { Setup } from '../model';
import type { Ruling } from '../rules';
import { areaName, assetName, diceCount, type Line, points } from './words';

export function tellFailure(setup: Setup, { attempt, obstacle }: EventOf<'failed'>): Line {
  const about = [...('piece' in attempt ? [attempt.piece] : []), ...('area' in attempt ? [attempt.area] : [])];
  const [why, ruling] = reason(setup, obstacle);
  return { text: `${refused(setup, attempt)}: ${why}.`, about, failed: true, rulings: ruling && [ruling] };
}

function refused(setup: Setup, attempt: Attempt): string {
  switch (attempt.order) {
    case 'move':
      return `${attempt.piece} cannot move to ${areaName(setup, attempt.area)}`;
    case 'raid':
      return `${attempt.piece} cannot raid ${areaName(setup, attempt.area)}`;
    case 'found':
      return `No cell can be founded in ${areaName(setup, attempt.area)}`;
    case 'grow':
      return `${attempt.piece} cannot grow by ${attempt.by} more`;
    case 'protection':
      return `The coalition cannot buy ${diceCount(attempt.dice, 'more protection ')}`;
    case 'asset':
      return `The coalition cannot buy ${assetName(setup, attempt.asset)} for ${areaName(setup, attempt.area)}`;
  }
}

function reason(setup: Setup, obstacle: Obstacle): [string, Ruling?] {
  switch (obstacle.why) {
    case 'absent':
      return ['it is not on the map'];
    case 'too-far': {
      const from = areaName(setup, obstacle.from);
      if (obstacle.via === undefined) return [`that is neither next to ${from} nor two roads from it`];
      return [`the way from ${from} through ${areaName(setup, obstacle.via)} is not two roads`];
    }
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
    case 'limit': {
      const { ruling, most } = obstacle;
      if (ruling === 'most-cells') return [`the limit on cells is ${most}`, ruling];
      return [ruling === 'most-cell-value' ? `no cell grows beyond ${most}` : `the limit is ${most} a turn`, ruling];
    }
  }
}
