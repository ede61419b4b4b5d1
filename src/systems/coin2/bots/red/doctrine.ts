import { logisticsIncome } from '../../orders/red/logistics';
import type { RedOrder, RedOrders } from '../../orders/types';
import { aid } from '../../rules/propaganda';
import { convoyCounts, standsDown } from '../../rules/redeployment';
import type { Setup, State } from '../../types';
import { insertByStake } from '../judgement';
import type { KeptOrders, PlanningStyle } from '../planner';
import type { Sector } from '../sectors';
import { attack } from './attacks';
import { occupy, replenish, supply } from './moves';
import { RedPlanner } from './planner';
import { RED } from './weights';

const VICTORY = 10_000;

/** OPPOSE drains the meter and lets ORANGE recruit, so it goes as soon as it can, the highest stake first. */
function suppress(planner: RedPlanner): void {
  const held: Sector[] = [];
  for (const sector of planner.theatre.provinces) {
    if (sector.there.oppose && sector.there.control === 'red') insertByStake(held, sector);
  }
  let gain = 0;
  for (let count = 1; count <= held.length; count++) {
    const { stake, there, ifs } = held[count - 1];
    gain += stake * (ifs > 0 && there.bases > 0 ? RED.suppressionOfBase : RED.suppression);
    const worth = planner.phasesLeft > 1 ? gain * RED.earlySuppression : gain;
    if (
      planner.isBestAffordable(
        count === planner.unpacified ? VICTORY : worth,
        count * planner.turn.rules.costs.suppress,
      )
    )
      planner.propose({ kind: 'suppress', spaces: held.slice(0, count).map(({ space }) => space) });
  }
}

/** LOGISTICS comes when the purse has room for it, and at the latest in the last phase. */
function earn(planner: RedPlanner): void {
  const { setup, state, rules, logisticsRan } = planner.turn;
  if (logisticsRan) return;
  const income = logisticsIncome(setup, state);
  const kept = Math.min(income, rules['rp-cap'] - state.rp.red);
  const gain = kept - rules.income['red-pass'];
  let worth = gain * RED.income - (income - kept) * RED.incomeLost;
  if (planner.phasesLeft === 0) worth = planner.turnsLeft > 0 ? gain * RED.lastIncome : 0;
  else if (state.rp.red < rules.costs.suppress) worth += gain * RED.incomeInNeed;
  if (planner.isBestSoFar(worth)) planner.propose({ kind: 'logistics' });
}

/** The MUs worth paying for: first the garrisons, by stake, then reserves. None that would stand down anyway. */
function unitsToPay(planner: RedPlanner): number[] {
  const { setup, state, rules } = planner.turn;
  const convoys = planner.endsSeason ? convoyCounts(state) : undefined;
  const posts: Sector[] = [];
  for (const sector of planner.theatre.sectors) {
    const { space, there } = sector;
    if (there.mus > 0 && !(convoys && standsDown(setup, state, convoys, space))) insertByStake(posts, sector);
  }
  const garrisons: number[] = [];
  const reserves: number[] = [];
  for (const post of posts) {
    const needed = post.stake < RED.worthGarrison ? 0 : post.ifSp + RED.garrisonMargin * post.margin;
    let posted = 0;
    for (let unit = 0; unit < state.units.length; unit++) {
      if (state.units[unit].at !== post.space) continue;
      if (posted < needed) garrisons.push(unit);
      else if (setup.units[unit].airAssault) reserves.unshift(unit);
      else reserves.push(unit);
      posted += state.units[unit].sp;
    }
  }
  const spareRp = state.rp.red + (planner.endsSeason ? aid(rules, 'red', state.meter) : 0) - garrisons.length;
  let wanted = planner.withNoise(RED.reserveSp + RED.reservePerLack * planner.lacking);
  let allowed = planner.withNoise(RED.fewestReserves + RED.reservesPerRp * spareRp);
  for (const unit of reserves) {
    if (wanted <= 0 || allowed-- < 1) break;
    garrisons.push(unit);
    wanted -= state.units[unit].sp;
  }
  return garrisons;
}

class RedDoctrine extends RedPlanner {
  protected proposeOrders(): void {
    this.budget();
    earn(this);
    suppress(this);
    occupy(this);
    attack(this);
    supply(this);
    replenish(this);
  }

  finishOrders(): RedOrders {
    this.refresh();
    return { operations: this.operations, activate: unitsToPay(this) };
  }
}

/** RED's orders by its heuristics. */
export function redDoctrine(setup: Setup, state: State, style: PlanningStyle, given?: KeptOrders<RedOrder>): RedOrders {
  const planner = new RedDoctrine(setup, state, 'red', style);
  planner.write(given);
  return planner.finishOrders();
}
