import { rearguardSp } from '../../orders/leave-behind';
import { moversAt } from '../../orders/red/movers';
import { marchDestinations } from '../../orders/red/routes';
import { NONE } from '../../rules/values';
import type { Convoy } from '../../types';
import { provincesAmong, type Sector } from '../sectors';
import { gainIn, type RedPlanner } from './planner';
import { RED } from './weights';

const NOTHING: readonly number[] = [];

function marchesFrom({ turn, theatre }: RedPlanner, from: Sector): readonly Sector[] {
  const isClear = theatre.locs.every(({ ifs }) => ifs === 0);
  return isClear ? from.marches : provincesAmong(theatre, marchDestinations(turn.setup, turn.state, from.space));
}

/** What MUs gain by entering a sector. It counts for more where a SUPPRESS can follow in this turn. */
export function arrivalGain(planner: RedPlanner, to: Sector, sp: number): number {
  const { there } = to;
  const gain = gainIn(to, sp);
  if (!there.oppose || there.control === 'red' || there.activeSp + sp <= to.ifSp) return gain;
  const { state, rules } = planner.turn;
  const purse = state.rp.red - rules.costs['red-march'] + (planner.phasesLeft > 1 ? planner.incomeToCome() : 0);
  return planner.phasesLeft > 0 && purse >= rules.costs.suppress ? gain * RED.suppressible : gain;
}

/** The most that MUs could gain by entering a sector. */
function bestCase({ room }: Sector): number {
  return room * Math.max(1, RED.suppressible);
}

/** Tries the first one, two and three of the MUs that can leave a sector together, in each sector that they reach. */
function move(planner: RedPlanner, from: Sector, movers: readonly number[], byAir: boolean, price: number): void {
  const { turn, theatre } = planner;
  const { state, rules } = turn;
  const most = Math.min(movers.length, rules['mus-per-move']);
  const each = byAir ? RED.flyer : RED.marcher;
  const leastLoss = price + each - RED.leaving * gainIn(from, -state.units[movers[0]].sp);
  for (const to of byAir ? theatre.provinces : marchesFrom(planner, from)) {
    const onward = byAir ? 0 : RED.onward * (to.pull - from.pull);
    if (to === from || bestCase(to) + Math.max(onward, onward * most) - leastLoss <= planner.toBeat) continue;
    const rearguard = byAir || from.ifs === 0 ? 0 : rearguardSp(turn, 'red', from.space, to.space);
    let sp = 0;
    for (let count = 1; count <= most; count++) {
      sp += state.units[movers[count - 1]].sp;
      if (from.there.activeSp - sp < rearguard) break;
      const gain = arrivalGain(planner, to, sp) + count * (onward - each) + RED.leaving * gainIn(from, -sp);
      if (!planner.isBestSoFar(gain - price)) continue;
      const units = movers.slice(0, count);
      planner.propose(
        byAir
          ? { kind: 'air-lift', units, to: to.space }
          : { kind: 'march', units, convoy: NONE, to: to.space, via: NOTHING },
      );
    }
  }
}

/** MUs go where they gain more than they give up, or head for such a place. */
export function occupy(planner: RedPlanner): void {
  const { turn, theatre } = planner;
  const { costs } = turn.rules;
  let prize = 0;
  for (const to of theatre.provinces) prize = Math.max(prize, bestCase(to) + RED.onward * to.pull);
  const [marchPrice, flightPrice] = [planner.price(costs['red-march']), planner.price(costs['air-lift'])];
  for (const from of theatre.sectors) {
    if (from.there.activeSp === 0 || prize - Math.min(marchPrice, flightPrice) <= planner.toBeat) continue;
    const marchers = moversAt(turn, from.space, false);
    if (marchers.length > 0) move(planner, from, marchers, false, marchPrice);
    if (marchers.length === from.there.mus || !from.isProvince || prize - flightPrice <= planner.toBeat) continue;
    const flyers = moversAt(turn, from.space, true);
    if (flyers.length > 0) move(planner, from, flyers, true, flightPrice);
  }
}

function hasOtherConvoy({ turn }: RedPlanner, convoy: Convoy, { space }: Sector): boolean {
  for (const other of turn.state.convoys) if (other !== convoy && other.at === space && !other.depleted) return true;
  return false;
}

/** What a Convoy is worth in a province: at a Redeployment it keeps the MUs there ACTIVE, and gathers those nearby. */
function supplyWorth(planner: RedPlanner, convoy: Convoy, at: Sector): number {
  const { mus, control } = at.there;
  const danger = at.ifs > 0 && control !== 'red' ? RED.convoyInDanger : mus === 0 ? RED.convoyAlone : 0;
  if (hasOtherConvoy(planner, convoy, at)) return -danger;
  let nearby = 0;
  for (const next of at.neighbours)
    if (next.isProvince && !hasOtherConvoy(planner, convoy, next)) nearby += next.there.mus;
  const worth = RED.supplied * mus + RED.nearSupply * nearby + RED.suppliedStake * at.stake + RED.forward * at.pull;
  return (planner.endsSeason ? worth : 0) - danger;
}

/** Convoys keep under guard and follow the army. More are built while they have time to pay. */
export function supply(planner: RedPlanner): void {
  const { state, rules } = planner.turn;
  const cost = rules.costs['red-march'];
  if (cost > state.rp.red || planner.turnsLeft === 0) return;
  let sound = 0;
  for (const convoy of state.convoys) {
    if (convoy.depleted) continue;
    sound++;
    const from = planner.theatre.sectors[convoy.at];
    if (!planner.endsSeason && from.there.control === 'red') continue;
    const worth = supplyWorth(planner, convoy, from);
    for (const to of marchesFrom(planner, from)) {
      if (to.there.control === 'red' && planner.isBestAffordable(supplyWorth(planner, convoy, to) - worth, cost))
        planner.propose({ kind: 'march', units: NOTHING, convoy: convoy.number, to: to.space, via: NOTHING });
    }
  }
  const canBuild = state.spaces[planner.turn.setup.convoyEntry]?.control === 'red';
  const gain = (RED.newConvoy * Math.min(1, planner.turnsLeft / 8)) / (1 + sound);
  if (canBuild && planner.isBestAffordable(gain, rules.costs.convoy)) planner.propose({ kind: 'convoy' });
}

export function replenish(planner: RedPlanner): void {
  const { setup, state, rules } = planner.turn;
  if (state.spLost === 0 || state.meter <= 3 * rules.meter.replenish || planner.turnsLeft === 0) return;
  for (const { at, depleted } of state.convoys) {
    const { control, mus } = state.spaces[at];
    if (control !== 'red') continue;
    let missing = 0;
    for (let unit = 0; unit < state.units.length; unit++) {
      if (state.units[unit].at === at) missing += setup.units[unit].strength - state.units[unit].sp;
    }
    const restored = missing * Math.min(1, rules['mus-per-replenish'] / mus);
    if (
      planner.isBestAffordable(
        RED.restored * restored - RED.replenishing - (depleted ? 0 : RED.convoy),
        rules.costs.replenish,
      )
    )
      planner.propose({ kind: 'replenish', space: at, units: NOTHING, convoy: NONE });
  }
}
