import type { OrangeOrder } from '../../orders/types';
import { opposedPopulation } from '../../rules/play';
import { NONE } from '../../rules/values';
import { tipsDrain } from '../judgement';
import { Planner } from '../planner';
import { appraise, holding, type Sector, spreadPull } from '../sectors';
import { ORANGE } from './weights';

/** How well a province would serve as the redoubt, which is held at all costs. */
function redoubtScore({ there, ifSp, threat }: Sector): number {
  return ifSp - there.activeSp - ORANGE.redoubtThreat * threat + ORANGE.redoubtBase * there.bases;
}

/** ORANGE's view of the map, which all its heuristics share. */
export abstract class OrangePlanner extends Planner<OrangeOrder> {
  /** IFs that can still be recruited. */
  pool = 0;
  /** From 0 to 1: how near RED is to holding every province at once, which wins whatever the meter says. */
  peril = 0;
  /** The SP of RED's ACTIVE MUs. */
  private army = 0;

  /** RED moves at the same time, so each province is judged by what RED can bring there, not only by what is there. */
  protected scout(): void {
    const { setup, state, rules } = this.turn;
    const { sectors, provinces } = this.theatre;
    const most = rules['mus-per-move'];
    let flyingSp = 0;
    for (let unit = 0; unit < state.units.length; unit++) {
      const { at, active, sp } = state.units[unit];
      if (at === NONE || !active) continue;
      this.army += sp;
      if (setup.units[unit].airAssault) flyingSp += sp;
    }
    for (const sector of provinces) sector.threat = ORANGE.airThreat * flyingSp;
    for (const { there, marches } of sectors) {
      if (there.activeSp === 0) continue;
      const column = there.activeSp * Math.min(1, most / there.mus);
      for (const to of marches) to.threat = Math.max(to.threat, column);
    }
  }

  protected survey(): void {
    const { setup, state, rules } = this.turn;
    const { sectors, provinces } = this.theatre;
    const opposed = opposedPopulation(setup, state);
    let strength = 0;
    let refuges = 0;
    let redoubt: Sector | undefined;
    this.pool = rules.pool;
    for (const sector of sectors) {
      this.pool -= sector.ifs;
      if (!sector.isProvince) continue;
      strength += sector.ifSp;
      if (sector.there.oppose || sector.there.control === 'orange') refuges++;
      if (sector.ifs > 0 && (!redoubt || redoubtScore(sector) > redoubtScore(redoubt))) redoubt = sector;
    }
    const odds = this.army / (this.army + strength + 1);
    const isCornered = !redoubt || redoubt.ifSp < redoubt.there.activeSp + ORANGE.corneringShare * this.army;
    this.peril = isCornered ? odds * odds * odds : 0;
    for (const sector of provinces) {
      const { there, info, threat } = sector;
      let stake = ORANGE.province + ORANGE.population * info.population;
      if (tipsDrain(this.turn, sector, opposed)) stake += ORANGE.tipping;
      if (there.oppose) stake *= there.activeSp > 0 ? ORANGE.occupied : threat > 0 ? ORANGE.threatened : ORANGE.rear;
      else if (this.phasesLeft === 0 && there.control !== 'orange')
        stake *= this.endsSeason ? ORANGE.beforeRedeployment : ORANGE.lateConquest;
      stake += ORANGE.baseHeld * there.bases;
      stake += (this.peril * (there.oppose ? ORANGE.refugeKept : ORANGE.refugeGained)) / (1 + refuges);
      sector.margin = 1 + ORANGE.margin * threat + ORANGE.marginPerMu * there.mus;
      if (sector === redoubt) {
        const concern = odds / (1 + ORANGE.refuge * refuges * refuges);
        stake += ORANGE.redoubt * concern + ORANGE.lastStand * this.peril;
        sector.margin += ORANGE.redoubtMargin * concern * this.army;
      }
      sector.stake = stake;
      appraise(sector, sector.ifSp, there.activeSp, ORANGE);
    }
  }

  protected prepareTurn(): void {
    for (const sector of this.theatre.provinces) {
      const { control, mus } = sector.there;
      sector.pull = sector.room * (control === 'orange' ? ORANGE.heldPull : 1) + ORANGE.preyPull * mus;
    }
    spreadPull(this.theatre, Math.min(ORANGE.decay, 0.9), ({ neighbours }) => neighbours);
  }

  /** Whether ORANGE can pay for an order, and its gain less its price is the best so far. */
  isBestAffordable(gain: number, cost: number): boolean {
    return gain > this.toBeat && cost <= this.turn.state.rp.orange && this.isBestSoFar(gain - cost * this.rpWorth());
  }

  rpWorth(): number {
    return ORANGE.rp + ORANGE.scarceRp / (1 + this.turn.state.rp.orange);
  }

  /** How many spaces an operation can pay for. */
  affords(cost: number): number {
    return cost === 0 ? this.theatre.sectors.length : Math.floor(this.turn.state.rp.orange / cost);
  }
}

/** What ORANGE gains in a sector if it has `sp` more and RED has `killedSp` less. */
export function gainIn(sector: Sector, sp: number, killedSp = 0): number {
  const { ifSp, there } = sector;
  return holding(sector, ifSp + sp, Math.max(0, there.activeSp - killedSp), ORANGE) - sector.held;
}
