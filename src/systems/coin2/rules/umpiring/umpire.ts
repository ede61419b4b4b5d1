import { type Path, refuseEntry } from '../../../../core/problems';
import type { Outposts, RoeBreach } from '../../events';
import type { Orders, Redeployment } from '../../orders/types';
import type { Counts } from '../irregulars';
import type { Side } from '../setup';

/** What the umpire saw of a battle fought by hand (M8). Each `path` or `at` is a place in umpire.yaml. */
export interface Seen {
  path: Path;
  /** Percent of full strength left, by MU. */
  units: ReadonlyMap<number, { percent: number; at: Path }>;
  /** For each type, the percent left of each IF. */
  ifs: readonly (readonly number[])[];
  multiplier: number;
  objectives: Partial<Record<Side, boolean>>;
  outposts: Outposts | undefined;
  trucks: number | undefined;
  trucksLost: number | undefined;
  roe: RoeBreach[];
  civilians: number;
  civilianVehicles: number;
}

export interface Mark {
  path: Path;
  mode: 'manual' | 'simulated' | 'late';
  seen?: Seen;
}

/** The attacker's choices for a scenario. */
export interface ChosenForces {
  path: Path;
  holdBack: readonly number[];
  mix: Counts | undefined;
}

/** Battles are keyed by their names. */
export interface Umpire {
  battles: ReadonlyMap<string, Mark>;
  /** A battle's name, or `none`. */
  picks: Partial<Record<Side, string>>;
  forces: ReadonlyMap<string, ChosenForces>;
  commit: ReadonlyMap<number, number>;
  /** Spaces where `commit` takes back what ORANGE's order file promised or left open. */
  withdrawn?: ReadonlySet<number>;
  redeploy: Partial<Record<Side, ReadonlyMap<number, number>>>;
  penalties: Record<Side, readonly string[]>;
}

export const NO_UMPIRE: Umpire = {
  battles: new Map(),
  picks: {},
  forces: new Map(),
  commit: new Map(),
  redeploy: {},
  penalties: { red: [], orange: [] },
};

export function refuse(path: Path, message: string): never {
  refuseEntry(path, message);
}

export function withdrawnCommits({ orange }: Orders, umpire: Umpire): Set<number> {
  const sealed = [...(orange.commit ?? [])];
  return new Set(sealed.flatMap(([space, amount]) => (amount !== 0 && umpire.commit.get(space) === 0 ? space : [])));
}

/** The orders with the choices that came in mid-turn (A4). */
export function withLateChoices({ red, orange }: Orders, umpire: Umpire): Orders {
  const redeploy = (sealed: Redeployment | undefined, side: Side): Redeployment | undefined => {
    const late = umpire.redeploy[side];
    return late ? new Map([...(sealed === 'later' ? [] : (sealed ?? [])), ...late]) : sealed;
  };
  return {
    red: { ...red, redeploy: redeploy(red.redeploy, 'red') },
    orange: {
      ...orange,
      commit: new Map([...(orange.commit ?? []), ...umpire.commit]),
      redeploy: redeploy(orange.redeploy, 'orange'),
    },
  };
}
