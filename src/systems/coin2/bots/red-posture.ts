import { logisticsIncome } from '../orders/red/logistics';
import { moversAt } from '../orders/red/movers';
import type { RedOrder } from '../orders/types';
import { convoyCounts, muDestination } from '../rules/redeployment';
import { isProvince, NONE } from '../rules/setup';
import type { Turn } from '../rules/turn';
import { isPropagandaDue } from '../rules/values';
import type { Draft } from './draft';
import { orangeSp } from './judgement';
import { RED } from './weights';

export type RedDraft = Draft<RedOrder>;

/** What holding a province is worth. */
export function prize(turn: Turn, province: number): number {
  return (
    RED.province +
    turn.setup.spaces[province].population *
      (turn.state.spaces[province].oppose ? RED.opposedPopulation : RED.population)
  );
}

/** The ACTIVE SP that should hold a province through this turn, allowing for IFs that may be raised there. */
export function garrisonSp(turn: Turn, space: number): number {
  if (!isProvince(turn.setup, space)) return 0;
  const { oppose, bases } = turn.state.spaces[space];
  return orangeSp(turn, space) + 1 + (oppose ? RED.margin + RED.marginPerBase * bases : 0);
}

/** Whether holding a province would take most of the army. */
export function isHopeless(turn: Turn, space: number): boolean {
  let army = 0;
  for (const mu of turn.state.units) army += mu.sp;
  return orangeSp(turn, space) > RED.hopeless * army;
}

/** As many MUs as can move together from a space without giving it up. */
export function spareMovers(turn: Turn, from: number, byAir: boolean): number[] {
  const { state, rules } = turn;
  let spare = state.spaces[from].activeSp - (isHopeless(turn, from) ? 0 : garrisonSp(turn, from));
  const movers: number[] = [];
  if (spare <= 0) return movers;
  for (const unit of moversAt(turn, from, byAir)) {
    if (state.units[unit].sp > spare || movers.length === rules['mus-per-move']) continue;
    spare -= state.units[unit].sp;
    movers.push(unit);
  }
  return movers;
}

/** The MUs worth paying for: first each province's garrison, then reserves. None that would stand down anyway. */
export function payroll(turn: Turn): { garrisons: number[]; reserves: number[] } {
  const { setup, state } = turn;
  const convoys = isPropagandaDue(turn.rules, state.turn) ? convoyCounts(state) : undefined;
  const posted = state.spaces.map(() => 0);
  const garrisons: number[] = [];
  const reserves: number[] = [];
  let wanted = RED.reserveSp;
  for (const province of setup.provinces)
    wanted += RED.reservePerLack * Math.max(0, garrisonSp(turn, province) - state.spaces[province].activeSp);
  state.units.forEach(({ at, sp }, unit) => {
    if (at === NONE) return;
    if (convoys?.[at] === 0 && muDestination(setup, state, convoys, at) === NONE) return;
    const needed = posted[at] < garrisonSp(turn, at) && !isHopeless(turn, at);
    if (needed) garrisons.push(unit);
    else if (wanted > 0) {
      reserves.push(unit);
      wanted -= sp;
    }
    posted[at] += sp;
  });
  return { garrisons, reserves };
}

/** The RP that upkeep will lack if nothing more is earned than LOGISTICS still can. Negative if there is a surplus. */
export function upkeepDeficit(draft: RedDraft): number {
  const { turn } = draft;
  const { garrisons, reserves } = payroll(turn);
  const upkeep = (garrisons.length + reserves.length * RED.reserveUpkeep) * turn.rules.costs.activate;
  const toCome = turn.logisticsRan || draft.phasesLeft === 0 ? 0 : logisticsIncome(turn.setup, turn.state);
  return upkeep - draft.rp - toCome;
}

/** What spending this many RP gives up. */
export function price(cost: number, deficit: number): number {
  return cost * RED.rp + Math.max(0, Math.min(cost, cost + deficit)) * RED.upkeepRp;
}
