import type { Area, Setup, State, Turn } from '../types';
import { occupies, settlements } from './forces';

/** Whether the pieces stand so that a settlement would change hands, if it lasted. */
function isChallenged({ rules }: Setup, state: State, area: Area): boolean {
  const [hasCell, hasSquad] = [occupies(state.cells, area), occupies(state.squads, area)];
  return state.controlled.has(area) ? hasCell || (rules.control === 'garrisoned' && !hasSquad) : hasSquad && !hasCell;
}

/** Counts the end of one more turn: only a capture that lasts changes control. */
export function controlAfter(setup: Setup, state: State): Pick<State, 'controlled' | 'challenged'> {
  const after = { controlled: new Set<Area>(), challenged: new Map<Area, number>() };
  for (const area of settlements(setup)) {
    const turns = isChallenged(setup, state, area) ? (state.challenged.get(area) ?? 0) + 1 : 0;
    const changesHands = turns >= setup.rules['control-turns'];
    if (state.controlled.has(area) !== changesHands) after.controlled.add(area);
    if (turns > 0 && !changesHands) after.challenged.set(area, turns);
  }
  return after;
}

export function updateControl({ setup, state, events }: Turn): void {
  const before = state.controlled;
  Object.assign(state, controlAfter(setup, state));
  for (const area of settlements(setup)) {
    const pending = state.challenged.get(area);
    if (!pending && before.has(area) === state.controlled.has(area)) continue;
    const loss = occupies(state.cells, area) ? 'entered' : 'left';
    events.push({
      type: pending ? 'control-pending' : 'control',
      area: area.id,
      change: before.has(area) ? loss : 'gained',
      turns: pending ?? setup.rules['control-turns'],
    });
  }
}
