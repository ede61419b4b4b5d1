import { sum } from '../../../core/collections';
import type { Side, Site, Skills } from '../events';
import type { Position, Rules, Setup, SiteState, State, Unit } from '../types';
import { CREW_SKILLS, PLATOON_GUNNERY, SITES, TARGETS } from './values';

export function bySite(value: (site: Site) => SiteState): Record<Site, SiteState> {
  return Object.fromEntries(SITES.map((site) => [site, value(site)])) as Record<Site, SiteState>;
}

export function copyState(state: State): State {
  return {
    ...state,
    rebels: { ...state.rebels },
    garrison: { ...state.garrison },
    units: state.units.map((unit) => ({ ...unit })),
    sites: bySite((site) => ({ ...state.sites[site] })),
  };
}

/** The damage that destroys a site: CF, or buildings at the Mines. */
export function sizeOf(rules: Rules, site: Site): number {
  return site === 'mines' ? rules['mine-buildings'] : TARGETS[site].size;
}

export function standing({ setup, state }: Position, site: Site): number {
  return sizeOf(setup.rules, site) - state.sites[site].damage;
}

export function isDestroyed(position: Position, site: Site): boolean {
  return standing(position, site) <= 0;
}

export function rosterOf(state: State, side: Side): Unit[] {
  return state.units.filter((unit) => unit.side === side);
}

export function isReady(unit: Unit): boolean {
  return unit.repair === 0 && unit.transit === 0;
}

export function skillsOf(setup: Setup, unit: Unit): Skills {
  const [listed, usual] = [setup.units.get(unit.id), CREW_SKILLS[unit.crew]];
  return {
    gunnery: unit.gunnery ?? listed?.gunnery ?? (unit.model.weapon ? PLATOON_GUNNERY : usual.gunnery),
    piloting: unit.piloting ?? listed?.piloting ?? usual.piloting,
  };
}

export function picker(state: State): Side {
  return state.initiative > 0 ? 'rebels' : 'garrison';
}

export function rebelsPick({ state }: Position): boolean {
  return picker(state) === 'rebels';
}

export function garrisonPicks({ state }: Position): boolean {
  return picker(state) === 'garrison';
}

/** Air Superiority keeps the Rebels' support off Yunnah. */
export function isBlockaded(position: Position, side: Side): boolean {
  return side === 'rebels' && !isDestroyed(position, 'starport');
}

/** Campaign order, and then the units raised in play by their numbers. */
export function sortUnits(setup: Setup, units: Unit[]): void {
  const places = new Map([...setup.units.keys()].map((id, index) => [id, index]));
  const place = ({ id }: Unit): number => places.get(id) ?? places.size + Number(/\d{1,9}$/.exec(id)?.[0] ?? 0);
  units.sort((a, b) => place(a) - place(b) || (a.id < b.id ? -1 : 1));
}

export function tonsOf(units: readonly Unit[]): number {
  // Fractions of a ton must not add up to 59.99999.
  return Math.round(1000 * sum(units.map((unit) => unit.model.tons))) / 1000;
}
