import type { Side } from '../events';
import { isReady, rosterOf } from '../rules/position';
import { arrivalOf } from '../rules/reinforcements';
import { SITES, TARGETS } from '../rules/values';
import type { Position, Unit } from '../types';
import { condition, readiness, standings } from './position';
import { modelLine } from './sheets';
import { credits, targetName, unitLabel } from './words';

/** It is the side's own, so the Garrison alone is shown its posts. */
export function forces(position: Position, side: Side): string[] {
  const { setup, state } = position;
  const status = (unit: Unit): string => {
    if (side === 'rebels' || !isReady(unit)) return readiness(unit);
    const post = unit.post ? `last posted at ${targetName(unit.post)}, ` : '';
    return `${post}Elastic Defense turn ${arrivalOf(position, unit).turn}`;
  };
  return [
    `${standings(position)} You have ${credits(state[side].credits)}.`,
    ...rosterOf(state, side).map((unit) => `${unitLabel(setup, unit.id)}: ${modelLine(unit.model)}, ${status(unit)}`),
    ...SITES.map((site) => `${TARGETS[site].name}: ${condition(position, site)}`),
  ];
}
