import type { RoeBreach } from '../../events';
import type { Orders, Redeployment } from '../../orders/types';
import type { Umpire } from '../../types';
import type { Side } from '../values';

export const ROE: Record<RoeBreach, string> = {
  'urban-fire': 'airstrikes or artillery on an urban area',
  buildings: 'destroying a civilian building with no enemy inside',
  mosque: 'entering a mosque',
};

export const NO_UMPIRE: Umpire = {
  battles: new Map(),
  picks: {},
  forces: new Map(),
  schedule: new Map(),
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
