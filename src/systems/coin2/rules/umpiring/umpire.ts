import type { Path } from '../../../../core/problems';
import type { Outposts, RoeBreach } from '../../events';
import type { Orders, Redeployment } from '../../orders/types';
import type { Counts } from '../irregulars';
import type { Side } from '../setup';

export const ROE: Record<RoeBreach, string> = {
  'urban-fire': 'airstrikes or artillery on an urban area',
  buildings: 'destroying a civilian building with no enemy inside',
  mosque: 'entering a mosque',
};

/** What the umpire saw of a battle fought by hand (M8). Each `path` or `at` is a place in umpire.yaml. */
export interface Seen {
  path: Path;
  /** Percent of full strength left, by MU. */
  units: ReadonlyMap<number, { percent: number; at: Path }>;
  /** Of each kind in its TOE, by MU. */
  vehiclesLost: ReadonlyMap<number, { lost: readonly number[]; at: Path }>;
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
  /** A link to the after-action report. */
  report: string | undefined;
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
  commit: ReadonlyMap<number, { amount: number; at: Path }>;
  /** Spaces where `commit` takes back what ORANGE's order file promised or left open. */
  withdrawn?: ReadonlySet<number>;
  redeploy: Partial<Record<Side, ReadonlyMap<number, { to: number; at: Path }>>>;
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

/** The orders with the choices that came in mid-turn (A4), and the umpire's entries with what those took back. */
export function withLateChoices({ red, orange }: Orders, umpire: Umpire): { orders: Orders; umpire: Umpire } {
  const redeploy = (sealed: Redeployment | undefined, side: Side): Redeployment | undefined => {
    const late = umpire.redeploy[side];
    if (!late) return sealed;
    const choices = new Map(sealed === 'later' ? [] : sealed);
    for (const [key, { to }] of late) choices.set(key, to);
    return choices;
  };
  const commit = new Map(orange.commit);
  const withdrawn = new Set<number>();
  for (const [space, { amount }] of umpire.commit) {
    if (amount === 0 && commit.get(space)) withdrawn.add(space);
    commit.set(space, amount);
  }
  return {
    orders: {
      red: { ...red, redeploy: redeploy(red.redeploy, 'red') },
      orange: { ...orange, commit, redeploy: redeploy(orange.redeploy, 'orange') },
    },
    umpire: { ...umpire, withdrawn },
  };
}
