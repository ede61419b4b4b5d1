import { memoize } from '../../../core/collections';
import { clearDestinations } from '../orders/red/routes';
import { emptySpace } from '../rules/position';
import type { Setup, Space, SpaceInfo, State } from '../types';

/** A space as the side that is writing its orders sees it. */
export class Sector {
  readonly isProvince: boolean;
  neighbours: readonly Sector[] = [];
  /** The provinces that one MARCH reaches from here while no IFs stand on the roads. */
  marches: readonly Sector[] = [];
  there: Space = emptySpace();
  /** What it is worth to the side to hold it. */
  stake = 0;
  /** The SP by which the side must outweigh the enemy here to be safe for this turn. */
  margin = 1;
  /** What the side's pieces here are worth now, and the most that further ones could add. */
  held = 0;
  room = 0;
  /** How much there is to gain here or nearby, which tells pieces far from any goal where to go. */
  pull = 0;
  /** The most SP that the enemy can bring here with one order. */
  threat = 0;
  /** How many of the side's pieces can leave. */
  spare = 0;

  constructor(
    readonly space: number,
    readonly info: SpaceInfo,
  ) {
    this.isProvince = info.kind === 'province';
  }

  get ifs(): number {
    return this.there.ifs;
  }

  get ifSp(): number {
    return this.there.ifSp;
  }
}

/** The map's sectors. Bots plan millions of orders, so every planner reuses the same objects. */
export interface Theatre {
  sectors: readonly Sector[];
  provinces: readonly Sector[];
  locs: readonly Sector[];
}

/** The provinces among these spaces. A road is only a way, so no MARCH is meant to end there. */
export function provincesAmong({ sectors }: Theatre, spaces: readonly number[]): Sector[] {
  return spaces.map((space) => sectors[space]).filter(({ isProvince }) => isProvince);
}

const chartOf = memoize((setup: Setup): Theatre => {
  const sectors = setup.spaces.map((info, space) => new Sector(space, info));
  const at = (spaces: readonly number[]): Sector[] => spaces.map((space) => sectors[space]);
  const theatre = { sectors, provinces: at(setup.provinces), locs: at(setup.locs) };
  for (const sector of sectors) {
    sector.neighbours = at(sector.info.adjacent);
    sector.marches = provincesAmong(theatre, clearDestinations(setup, sector.space));
  }
  return theatre;
});

export function theatreOf(setup: Setup, state: State): Theatre {
  const theatre = chartOf(setup);
  for (const sector of theatre.sectors) {
    sector.there = state.spaces[sector.space];
    sector.pull = 0;
  }
  return theatre;
}

/** What a side's presence is worth besides control, as shares of a sector's stake. */
export interface PresenceWorth {
  foothold: number;
  safety: number;
}

/** What it is worth to have `own` SP in a sector against `enemy` SP. Every move and attack is judged by this. */
export function holding(sector: Sector, own: number, enemy: number, presenceWorth: PresenceWorth): number {
  if (own <= enemy) return (sector.stake * presenceWorth.foothold * own) / (enemy + 1);
  return (
    sector.stake * (1 + presenceWorth.foothold + presenceWorth.safety * Math.min(1, (own - enemy) / sector.margin))
  );
}

/** Works out `held` and `room`, once the stake and the margin are set. */
export function appraise(sector: Sector, own: number, enemy: number, presenceWorth: PresenceWorth): void {
  sector.held = holding(sector, own, enemy, presenceWorth);
  sector.room =
    own - enemy >= sector.margin ? 0 : sector.stake * (1 + presenceWorth.foothold + presenceWorth.safety) - sector.held;
}

/** Lets each sector's pull reach the others, keeping the share `decay` at each step. */
export function spreadPull({ sectors }: Theatre, decay: number, steps: (from: Sector) => readonly Sector[]): void {
  for (let changed = true; changed; ) {
    changed = false;
    for (const sector of sectors) {
      const decayed = sector.pull * decay;
      if (decayed === 0) continue;
      for (const next of steps(sector)) {
        if (next.pull >= decayed) continue;
        next.pull = decayed;
        changed ||= next.space < sector.space;
      }
    }
  }
}
