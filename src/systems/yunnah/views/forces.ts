import type { Lesson } from '../../../core/system';
import type { Side } from '../events';
import { isReady, rosterOf } from '../rules/position';
import { arrivalOf } from '../rules/reinforcements';
import { INSURRECTION, SITES, TARGETS } from '../rules/values';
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

export function lesson(): Lesson {
  return {
    aim: [
      `The Rebels win by holding the Palace, which they may attack at ${INSURRECTION.initiative} initiative, or by wiping out the Garrison.`,
      'The Garrison wins by wiping out the Rebels or by driving them off Yunnah.',
    ],
    turn: [
      'The Garrison posts its guards in secret.',
      'While their initiative is above 0, the Rebels scout and strike. Otherwise the Garrison may launch an operation.',
      'Each battle is fought at the table. Beaten units and destroyed targets move the initiative.',
      'In a quiet week the Garrison may rebuild, and the Rebels may sabotage the work and train infantry.',
    ],
    orders: {},
  };
}
