import { logisticsIncome } from '../../orders/red/logistics';
import type { RedOrder, RedOrders } from '../../orders/types';
import { aid } from '../../rules/propaganda';
import { convoyCounts, standsDown } from '../../rules/redeployment';
import type { Setup, State } from '../../types';
import type { Given, Temper } from '../draft';
import { insertByStake } from '../judgement';
import type { Sector } from '../sectors';
import { attack } from './attacks';
import { RedDraft } from './draft';
import { occupy, replenish, supply } from './moves';
import { RED } from './weights';

const VICTORY = 10_000;

/** OPPOSE drains the meter and lets ORANGE recruit, so it goes as soon as it can, the highest stake first. */
function suppress(draft: RedDraft): void {
  const held: Sector[] = [];
  for (const sector of draft.theatre.provinces) {
    if (sector.there.oppose && sector.there.control === 'red') insertByStake(held, sector);
  }
  let gain = 0;
  for (let count = 1; count <= held.length; count++) {
    const { stake, there, ifs } = held[count - 1];
    gain += stake * (ifs > 0 && there.bases > 0 ? RED.suppressionOfBase : RED.suppression);
    const worth = draft.phasesLeft > 1 ? gain * RED.earlySuppression : gain;
    if (draft.favours(count === draft.unpacified ? VICTORY : worth, count * draft.turn.rules.costs.suppress))
      draft.propose({ kind: 'suppress', spaces: held.slice(0, count).map(({ space }) => space) });
  }
}

/** LOGISTICS comes when the purse has room for it, and at the latest in the last phase. */
function earn(draft: RedDraft): void {
  const { setup, state, rules, logisticsRan } = draft.turn;
  if (logisticsRan) return;
  const income = logisticsIncome(setup, state);
  const kept = Math.min(income, rules['rp-cap'] - state.rp.red);
  const gain = kept - rules.income['red-pass'];
  let worth = gain * RED.income - (income - kept) * RED.incomeLost;
  if (draft.phasesLeft === 0) worth = draft.turnsLeft > 0 ? gain * RED.lastIncome : 0;
  else if (state.rp.red < rules.costs.suppress) worth += gain * RED.incomeInNeed;
  if (draft.leads(worth)) draft.propose({ kind: 'logistics' });
}

/** The MUs worth paying for: first the garrisons, by stake, then reserves. None that would stand down anyway. */
function payroll(draft: RedDraft): number[] {
  const { setup, state, rules } = draft.turn;
  const convoys = draft.endsSeason ? convoyCounts(state) : undefined;
  const posts: Sector[] = [];
  for (const sector of draft.theatre.sectors) {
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
  const spareRp = state.rp.red + (draft.endsSeason ? aid(rules, 'red', state.meter) : 0) - garrisons.length;
  let wanted = draft.roughly(RED.reserveSp + RED.reservePerLack * draft.lacking);
  let allowed = draft.roughly(RED.fewestReserves + RED.reservesPerRp * spareRp);
  for (const unit of reserves) {
    if (wanted <= 0 || allowed-- < 1) break;
    garrisons.push(unit);
    wanted -= state.units[unit].sp;
  }
  return garrisons;
}

class RedDoctrine extends RedDraft {
  protected consider(): void {
    this.budget();
    earn(this);
    suppress(this);
    occupy(this);
    attack(this);
    supply(this);
    replenish(this);
  }

  conclude(): RedOrders {
    this.refresh();
    return { operations: this.operations, activate: payroll(this) };
  }
}

/** RED's orders by its rules of thumb. */
export function redDoctrine(setup: Setup, state: State, temper: Temper, given?: Given<RedOrder>): RedOrders {
  const draft = new RedDoctrine(setup, state, 'red', temper);
  draft.write(given);
  return draft.conclude();
}
