import type { Supply } from '../events';
import type { Position, Sector, State, Unit } from '../types';
import { friendlyDistances, friendlyNeighbours, sectorsOf } from './front';
import { DEPOT_TURN, type Side } from './values';

export function depotDistances(state: State, side: Side): Map<Sector, number> {
  const depots = sectorsOf(state, side).filter((sector) => sector.depot === side);
  return friendlyDistances(state, depots, side);
}

/** The supply of a DSU that draws it in `sector`. */
export function supplyAt({ setup, state }: Position, sector: Sector, side: Side): Supply {
  if (friendlyNeighbours(state, sector, side).length === 0) return { source: 'isolated', percent: 0 };
  if (state.turn < DEPOT_TURN) return { source: 'carried', percent: 100 };
  const table = setup.rules.supply;
  const last = table.length - 1;
  const distance = depotDistances(state, side).get(sector);
  if (distance === undefined) return { source: 'no-path', percent: table[last] };
  return { source: 'depot', distance, percent: table[Math.min(distance, last)] };
}

/** An attacker draws supply in the sector it left; if that has fallen, in the best friendly one next to the battle. */
export function attackerSupply(position: Position, { at, dsu: { side } }: Unit, from: Sector): Supply {
  const friendly = friendlyNeighbours(position.state, at, side);
  const supplies = (friendly.includes(from) ? [from] : friendly).map((base) => supplyAt(position, base, side));
  return supplies.sort((a, b) => b.percent - a.percent)[0] ?? supplyAt(position, at, side);
}
