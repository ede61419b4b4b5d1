import { logisticsIncome } from '../../orders/red/logistics';
import type { RedOrder } from '../../orders/types';
import { opposedPopulation } from '../../rules/play';
import { tipsDrain } from '../judgement';
import { Planner } from '../planner';
import { appraise, holding, type Sector, spreadPull } from '../sectors';
import { RED } from './weights';

/** The share of a sector's pull that is left one MARCH away. */
const PULL_DECAY = 0.9;

/** RED's view of the map, which all its heuristics share. */
export abstract class RedPlanner extends Planner<RedOrder> {
  /** Provinces that are OPPOSE or not RED's. At none, RED has won. */
  unpacified = 0;
  /** The SP that the provinces lack to be held. */
  lacking = 0;
  /** The RP that upkeep will lack if nothing more is earned than LOGISTICS still can. Negative for a surplus. */
  private deficit = 0;
  private upkeep = 0;
  private army = 0;

  protected survey(): void {
    const { setup, state, rules } = this.turn;
    const { provinces } = this.theatre;
    const opposed = opposedPopulation(setup, state);
    this.army = 0;
    for (const mu of state.units) this.army += mu.sp;
    this.unpacified = 0;
    for (const { there } of provinces) if (there.oppose || there.control !== 'red') this.unpacified++;
    const closing = RED.closing / (1 + this.unpacified ** 2);
    const ending = this.phasesLeft === 0 && this.endsSeason ? RED.beforeRedeployment : 1;
    let garrisons = 0;
    this.lacking = 0;
    for (const sector of provinces) {
      const { there, info, ifSp } = sector;
      let near = 0;
      for (const next of sector.neighbours) near += next.ifSp;
      let stake = RED.base * there.bases + (sector.space === setup.convoyEntry ? RED.convoyEntry : 0);
      if (tipsDrain(this.turn, sector, opposed)) stake += there.oppose ? RED.tipping : RED.quietTipping;
      if (there.oppose) stake += RED.opposed + RED.opposedPopulation * info.population;
      else stake += near + ifSp > 0 ? RED.exposed + RED.exposedPopulation * info.population : RED.quiet;
      const growth = there.oppose ? RED.margin + there.bases * (RED.marginPerBase + RED.marginPerIf * sector.ifs) : 0;
      sector.stake = stake * ending + closing;
      sector.margin = 1 + growth + RED.marginPerNeighbour * near;
      const lack = ifSp + sector.margin - there.activeSp;
      if (there.mus > 0) garrisons += Math.min(there.mus, 1 + ((ifSp + growth) * state.units.length) / (this.army + 1));
      appraise(sector, there.activeSp, ifSp, RED);
      if (lack > 0 && !this.isHopeless(sector)) this.lacking += lack;
    }
    this.upkeep =
      this.turnsLeft === 0 ? 0 : (RED.garrisonUpkeep * garrisons + RED.reserveUpkeep) * rules.costs.activate;
  }

  /** Works out what the phase being written can spend. */
  protected budget(): void {
    this.deficit = this.upkeep - this.turn.state.rp.red - this.incomeToCome();
  }

  protected prepareTurn(): void {
    for (const sector of this.theatre.provinces) {
      if (sector.room === 0 || this.isHopeless(sector)) continue;
      sector.pull = sector.stake * (sector.there.control === 'red' ? RED.heldPull : 1);
    }
    spreadPull(this.theatre, PULL_DECAY, ({ marches }) => marches);
  }

  /** Whether holding a province would take most of the army. */
  private isHopeless({ ifSp }: Sector): boolean {
    return ifSp > RED.hopeless * this.army;
  }

  /** What LOGISTICS can still bring after this phase. */
  incomeToCome(): number {
    const { setup, state, logisticsRan } = this.turn;
    return logisticsRan || this.phasesLeft === 0 ? 0 : logisticsIncome(setup, state);
  }

  /** What spending this many RP gives up. */
  price(cost: number): number {
    if (cost > this.turn.state.rp.red) return Number.POSITIVE_INFINITY;
    return cost * RED.rp + Math.max(0, Math.min(cost, cost + this.deficit)) * RED.upkeepRp;
  }

  /** Whether RED can pay for an order, and its gain less its price is the best so far. */
  isBestAffordable(gain: number, cost: number): boolean {
    return gain > this.toBeat && this.isBestSoFar(gain - this.price(cost));
  }
}

/** What RED gains in a sector if it has `sp` more and ORANGE has `killedSp` less. */
export function gainIn(sector: Sector, sp: number, killedSp = 0): number {
  const { ifSp, there } = sector;
  return holding(sector, there.activeSp + sp, ifSp - killedSp, RED) - sector.held;
}
