import type { Dice } from '../../../core/dice';
import type { Casualties, EngagedSquad } from '../events';
import type { Area, Profile, Squad, State, Turn } from '../types';
import { canFight, isRoute, occupies } from './forces';
import { FACES, type Rules, SUCCESS } from './values';

export function passes(face: number): boolean {
  return face >= SUCCESS;
}

/** The casualties themselves are replaced within the turn: only the strain is kept. */
export function rollQuality({ setup, events }: Turn, squad: Squad, casualties: Casualties, dice: Dice): void {
  const { kia, pow, serious } = casualties;
  if (kia + pow + serious === 0) return;
  const count = kia + pow + (setup.rules['serious-wounds-roll'] ? serious : 0);
  const die = squad.profile.quality;
  const faces = count > 0 ? dice.rollMany(`quality-${squad.id}`, count, FACES[die]) : [];
  const failures = faces.filter((face) => !passes(face)).length;
  const roll = { die, faces, failures, wasDepleted: squad.depleted };
  events.push({ type: 'quality-rolls', squad: squad.id, area: squad.at.id, ...casualties, ...roll });
  if (failures === 0) return;
  squad.depleted = true;
  squad.rested = 0;
}

/** The shape in which a squad comes to the table. */
export function condition(rules: Rules, squad: Squad, dice: Dice): Pick<EngagedSquad, 'condition' | 'strengthRoll'> {
  if (!squad.depleted) return { condition: 'ready' };
  if (!canFight(rules, squad)) return { condition: 'unready' };
  if (rules.depletion === 'fatigue') return { condition: 'fatigued' };
  const strengthRoll = dice.roll(`strength-${squad.id}`, FACES[squad.profile.quality]);
  return { condition: passes(strengthRoll) ? 'fatigued' : 'understrength', strengthRoll };
}

export function restNeeded(rules: Rules, profile: Profile): number {
  return rules[profile.specialForces ? 'special-forces-rest-turns' : 'rest-turns'];
}

function inCombatZone(rules: Rules, state: State, area: Area): boolean {
  if (isRoute(area) || occupies(state.cells, area)) return true;
  if (rules.away === 'no-cell-adjacent') return state.cells.some((cell) => area.links.has(cell.at));
  return rules.away === 'at-base' && !area.base;
}

/** Called whenever pieces have moved, since a rest must last the entire turn. */
export function noteExposure({ setup, state, exposed }: Turn): void {
  for (const squad of state.squads) if (inCombatZone(setup.rules, state, squad.at)) exposed.add(squad);
}

/** `resting` are the squads that began the turn depleted. */
export function rest({ setup: { rules }, events, exposed }: Turn, resting: readonly Squad[]): void {
  for (const squad of resting) {
    const who = { squad: squad.id, area: squad.at.id };
    if (exposed.has(squad)) {
      const turnsLost = rules['broken-rest'] === 'restarts' ? squad.rested : 0;
      squad.rested -= turnsLost;
      events.push({ type: 'no-rest', ...who, turnsLost });
      continue;
    }
    const turns = squad.rested + 1;
    const needed = restNeeded(rules, squad.profile);
    squad.depleted = turns < needed;
    squad.rested = squad.depleted ? turns : 0;
    events.push({ type: 'rested', ...who, turns, needed, recovered: !squad.depleted });
  }
}
