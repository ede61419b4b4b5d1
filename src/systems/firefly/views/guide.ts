import type { Lesson } from '../../../core/system';
import { counted } from '../../../core/words';
import { within } from '../rules/forces';
import type { Order, Position } from '../types';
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

export function lesson({ setup: { rules } }: Position): Lesson {
  return {
    aim: [
      'The coalition wins by controlling every settlement.',
      `It takes one by ending ${counted(rules['control-turns'], 'turn')} in a row there with a squad and no cell.`,
      ...(rules['last-turn'] > 0 ? [`The insurgents win if turn ${rules['last-turn']} ends without that.`] : []),
    ],
    turn: [
      'Both sides spend their points, and then all pieces move at once.',
      "Cells on a road roll to lower the coalition's supply.",
      'Wherever squads and cells meet, an engagement is played at the table.',
      'Casualties may deplete a squad, which then needs a rest away from the combat zone.',
    ],
    orders: {
      move: 'Takes a piece to another area.',
      raid: rules['raids-close-routes'] ? 'Stops a route from giving growth points.' : 'Attacks the cells on a route.',
      protect: 'Helps the convoys in their roll against blocked roads this turn.',
      buy: 'Adds assets to an engagement that you expect.',
      found: 'Starts a new cell.',
      grow: 'Makes a cell stronger.',
      hold: 'Leaves a piece where it is.',
      surrender: 'Concedes the game to the other side.',
    } satisfies Record<Order['kind'], string>,
    basics: ['grow', 'move', 'move', 'protect'],
  };
}
