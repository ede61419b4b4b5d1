import { checkBase, checkRally, recruitsAllowed } from '../../orders/orange/rally';
import { checkTax, taxIncome } from '../../orders/orange/tax';
import { ALL, type RallyEntry } from '../../orders/types';
import { L1, L1R, L2, L2R } from '../../rules/irregulars';
import { insertByStake } from '../judgement';
import type { Sector } from '../sectors';
import { gainIn, type OrangePlanner } from './planner';
import { ORANGE } from './weights';

/** OPPOSE drains the meter, so it goes wherever it can. */
export function liberate(planner: OrangePlanner): void {
  const held: Sector[] = [];
  for (const sector of planner.theatre.provinces) {
    if (!sector.there.oppose && sector.there.control === 'orange') insertByStake(held, sector);
  }
  if (held.length === 0) return;
  const cost = planner.turn.rules.costs.liberate;
  const chosen = held.slice(0, planner.affords(cost));
  const share = planner.phasesLeft > 1 ? ORANGE.earlyLiberation : ORANGE.liberation;
  const gain = chosen.reduce((sum, { stake }) => sum + share * stake, 0);
  if (planner.isBestAffordable(gain, chosen.length * cost))
    planner.propose({ kind: 'liberate', spaces: chosen.map(({ space }) => space) });
}

/** A Base multiplies recruits, lets IFs be reinforced and keeps them from redeploying, but it needs a guard. */
function baseGain(planner: OrangePlanner, sector: Sector): number {
  const { turn } = planner;
  const { there, info, ifs } = sector;
  if (ifs === 0 || checkBase(turn, sector.space)) return 0;
  if (!sector.isProvince) return planner.pool > 0 ? 0 : ORANGE.baseAbroad;
  const left = ifs - turn.rules['ifs-per-base'];
  let worth = there.bases > 0 ? ORANGE.secondBase : ORANGE.base + (planner.endsSeason ? ORANGE.baseToStay : 0);
  worth += ORANGE.basePerPopulation * info.population + ORANGE.basePerIf * left;
  if (left > 0 && planner.phasesLeft > 0)
    worth += (there.bases > 0 ? ORANGE.secondBaseToHold : ORANGE.baseToHold) * sector.room;
  if (left === 0) {
    if (there.mus > 0 || planner.phasesLeft === 0 || turn.rules['one-rally-per-space']) return 0;
    worth *= sector.threat > 0 ? ORANGE.unguardedInReach : ORANGE.unguarded;
  }
  const weakening = ORANGE.baseWeakening * gainIn(sector, (sector.ifSp * left) / ifs - sector.ifSp);
  return worth * Math.min(1, (planner.turnsLeft + 1) / 4) + weakening;
}

function recruitGain(planner: OrangePlanner, sector: Sector): number {
  if (planner.pool <= 0) return 0;
  const { rules } = planner.turn;
  const { bases } = sector.there;
  const count = Math.min(planner.pool, recruitsAllowed(planner.turn, sector.space));
  if (!sector.isProvince) return count * ORANGE.recruitAbroad;
  const guard = bases > 0 && sector.ifs === 0 ? ORANGE.recruitToGuard : 0;
  const each =
    ORANGE.recruit +
    ORANGE.recruitInPeril * planner.peril +
    ORANGE.recruitPerBase * bases +
    ORANGE.recruitPerPull * sector.pull;
  const toBuild = bases < rules['bases-per-space'] && sector.ifs <= rules['ifs-per-base'] ? ORANGE.recruitToBuild : 0;
  const sp = count * rules.strengths[bases >= rules['level-2-bases'] ? L2 : L1];
  const later = bases > 0 && planner.phasesLeft > 0 ? ORANGE.recruitToReinforce * gainIn(sector, 3 * sp) : 0;
  return count * each + guard + toBuild + ORANGE.recruitToHold * gainIn(sector, sp) + later;
}

/** Each space builds or recruits, whichever gains more, as far as the RP and the pool go. */
export function rally(planner: OrangePlanner): void {
  const { turn } = planner;
  const cost = turn.rules.costs.rally;
  const most = planner.affords(cost);
  if (most === 0) return;
  const price = cost * planner.rpWorth();
  const options: { space: number; base: boolean; gain: number }[] = [];
  for (const sector of planner.theatre.sectors) {
    const { space } = sector;
    if (checkRally(turn, space)) continue;
    const building = baseGain(planner, sector);
    const gain = Math.max(building, recruitGain(planner, sector));
    if (gain <= price) continue;
    let place = options.length;
    for (; place > 0 && options[place - 1].gain < gain; place--) options[place] = options[place - 1];
    options[place] = { space, base: gain === building, gain };
  }
  const entries: RallyEntry[] = [];
  let { pool } = planner;
  let worth = 0;
  for (const { space, base, gain } of options) {
    if (entries.length === most || (!base && pool <= 0)) continue;
    pool += base ? turn.rules['ifs-per-base'] : -recruitsAllowed(turn, space);
    entries.push({ space, base, recruits: ALL });
    worth += gain;
  }
  if (planner.isBestAffordable(worth, entries.length * cost)) planner.propose({ kind: 'rally', entries });
}

/** Reinforcement is the cheapest strength there is. It waits for the turn's recruits, and for a second Base. */
export function reinforce(planner: OrangePlanner): void {
  const { rules } = planner.turn;
  const { strengths } = rules;
  if (planner.affords(rules.costs.reinforce) === 0) return;
  for (const sector of planner.theatre.provinces) {
    const { underground, active, bases, oppose } = sector.there;
    if (bases === 0) continue;
    const first = underground[L1] + active[L1];
    const second = underground[L2] + active[L2];
    if (first + second === 0) continue;
    const best = bases >= rules['level-2-bases'];
    const added = first * (strengths[best ? L2R : L1R] - strengths[L1]) + second * (strengths[L2R] - strengths[L2]);
    const sp = added * Math.min(1, (rules['reinforce-limit'] ?? ALL) / (first + second));
    let worth = sp * (best || !oppose ? ORANGE.reinforced : ORANGE.halfReinforced);
    if (oppose && planner.pool > 0 && planner.phasesLeft > 0) worth *= ORANGE.beforeRecruits;
    worth += sp * ORANGE.reinforcedInPeril * planner.peril;
    if (planner.isBestAffordable(worth + ORANGE.reinforcedToHold * gainIn(sector, sp), rules.costs.reinforce))
      planner.propose({ kind: 'reinforce', space: sector.space });
  }
}

/** TAX when the purse is low, in no more provinces than fill it: each exposes an IF. */
export function tax(planner: OrangePlanner): void {
  const { turn } = planner;
  const purse = turn.state.rp.orange;
  const room = turn.rules['rp-cap'] - purse;
  if (turn.taxRan || room <= 1) return;
  const need = ORANGE.income / (1 + ORANGE.satiety * purse * purse);
  const spaces: number[] = [];
  let income = 0;
  let risk = 0;
  for (const { space, there, ifs } of planner.theatre.provinces) {
    if (income >= room || checkTax(there)) continue;
    const collector = ifs === 1 ? ORANGE.loneCollector * (1 + there.bases) : ORANGE.collector;
    const exposure = collector * (1 + ORANGE.collectorInPeril * planner.peril);
    const rp = taxIncome(turn, space);
    if (rp * need <= exposure) continue;
    income += rp;
    risk += exposure;
    spaces.push(space);
  }
  const gain = Math.min(income, room) - turn.rules.income['orange-pass'];
  if (planner.isBestSoFar(gain * need - risk)) planner.propose({ kind: 'tax', spaces });
}
