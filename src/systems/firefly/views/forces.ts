import { within } from '../rules/forces';
import type { Position } from '../types';
import { areaNotes, standing } from './position';
import { cellsText, squadStatus } from './words';

export function forces(now: Position): string[] {
  const { setup, state } = now;
  const areas = setup.areas.flatMap((area) => {
    const squads = within(area, state.squads).map((one) =>
      one.depleted ? `${one.id} (${squadStatus(setup, one)})` : one.id,
    );
    const pieces = [squads.join(', '), cellsText(within(area, state.cells))].filter(Boolean);
    if (pieces.length === 0 && area.kind === 'country') return [];
    return `${area.name}: ${[areaNotes(now, area).join(', '), ...pieces].join('; ')}`;
  });
  return [`${standing(now)} A piece with no order holds.`, ...areas];
}
