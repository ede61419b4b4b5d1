import { changeRp, spaceId } from '../../rules/turn';
import type { Setup, State } from '../../types';
import { operation, skip } from '../operation';
import type { RedOrderOf } from '../types';

function openEconomy(setup: Setup, state: State): number {
  let economy = 0;
  for (const loc of setup.locs) if (!state.spaces[loc].sabotaged) economy += setup.spaces[loc].economy;
  return economy;
}

/** Every Convoy pays, and every LoC that is not sabotaged (C14, C15). */
export function logisticsIncome(setup: Setup, state: State): number {
  const { income } = setup.rules;
  return state.convoys.length * income['per-convoy'] + openEconomy(setup, state) * income['per-economy'];
}

export const logistics = operation<RedOrderOf<'logistics'>>({
  kind: 'logistics',
  shapes: [{ sentence: 'LOGISTICS', slots: {} }],
  price: ({ setup, state }) => `gains ${logisticsIncome(setup, state)} RP, once a turn`,
  possible: (turn) => !turn.logisticsRan,
  lesson: () => 'Earns RP from your Convoys and roads. It is your main income, so order it in most turns.',
  cost: () => 0,

  run(turn) {
    if (turn.logisticsRan) return skip(turn, 'once-a-turn');
    turn.logisticsRan = true;
    const { setup, state } = turn;
    turn.log?.push({
      type: 'logistics',
      convoys: state.convoys.length,
      economy: openEconomy(setup, state),
      sabotaged: setup.locs.filter((loc) => state.spaces[loc].sabotaged).map((loc) => spaceId(turn, loc)),
    });
    changeRp(turn, 'red', logisticsIncome(setup, state), 'operation');
    return true;
  },
});
