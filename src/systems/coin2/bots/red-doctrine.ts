import { sum } from '../../../core/numbers';
import { RED_OPERATIONS } from '../orders';
import { legalSpaces } from '../orders/operation';
import { logisticsIncome } from '../orders/red/logistics';
import { marchDestinations } from '../orders/red/routes';
import { search } from '../orders/red/sweep';
import type { RedOrder, RedOrders } from '../orders/types';
import { isUnprotected } from '../rules/control';
import { type Counts, copyCounts, groupSize, total, weakest } from '../rules/irregulars';
import { isAdjacent, isProvince, NONE } from '../rules/setup';
import { unitsAt } from '../rules/state';
import type { Turn } from '../rules/turn';
import { isPropagandaDue } from '../rules/values';
import type { Doctrine } from './draft';
import { battlesIn, forecast, orangeSp, pullOf, worthOfIfs } from './judgement';
import {
  garrisonSp,
  isHopeless,
  payroll,
  price,
  prize,
  type RedDraft,
  spareMovers,
  upkeepDeficit,
} from './red-posture';
import { RED } from './weights';

/** Proposes an order that RED can pay for, at its gain less its price. `count` is its number of spaces. */
type Offer = (order: RedOrder, gain: number, count?: number) => void;

const NOTHING: readonly number[] = [];
const VICTORY = 1000;

/** OPPOSE drains the meter and lets ORANGE recruit, so it goes as soon as it can, most populous first. */
function suppress({ turn, rp }: RedDraft, offer: Offer): void {
  const { setup, state, rules } = turn;
  const spaces = legalSpaces(turn, RED_OPERATIONS.suppress).sort((a, b) => prize(turn, b) - prize(turn, a));
  const holdsAll = setup.provinces.every((province) => state.spaces[province].control === 'red');
  let gain = 0;
  for (let count = 1; count <= spaces.length && count * rules.costs.suppress <= rp; count++) {
    gain += RED.suppression * prize(turn, spaces[count - 1]);
    offer(
      { kind: 'suppress', spaces: spaces.slice(0, count) },
      holdsAll && count === spaces.length ? VICTORY : gain,
      count,
    );
  }
}

/** What it gains to bring this many SP into a space. */
function arrivalGain(turn: Turn, to: number, sp: number): number {
  const there = turn.state.spaces[to];
  const lacking = garrisonSp(turn, to) - there.activeSp;
  if (lacking <= 0 || isHopeless(turn, to)) return 0;
  const takes = there.control !== 'red' && there.activeSp + sp > orangeSp(turn, to);
  return prize(turn, to) * ((takes ? RED.control : 0) + RED.reinforcement * Math.min(1, sp / lacking));
}

/** Spare MUs take the provinces that RED lacks, or head for them. */
function occupy({ turn }: RedDraft, offer: Offer): void {
  const { setup, state } = turn;
  let pull: number[] | undefined;
  for (let from = 0; from < state.spaces.length; from++) {
    if (state.spaces[from].activeSp === 0) continue;
    const units = spareMovers(turn, from, false);
    if (units.length > 0) {
      pull ??= pullOf(
        setup,
        state.spaces.map((_, space) => arrivalGain(turn, space, 30)),
        false,
      );
      const sp = sum(units.map((unit) => state.units[unit].sp));
      for (const to of marchDestinations(setup, state, from)) {
        const onward = Math.max(0, pull[to] - pull[from]) * RED.onward * units.length;
        const gain = arrivalGain(turn, to, sp) + (isHopeless(turn, to) ? 0 : onward);
        if (gain > 0) offer({ kind: 'march', units, convoy: NONE, to, via: NOTHING }, gain);
      }
    }
    const flyers = isProvince(setup, from) ? spareMovers(turn, from, true) : NOTHING;
    if (flyers.length > 0) for (const to of setup.provinces) airLift(turn, flyers, to, offer);
  }
}

/** No more fly than are needed, since they cannot march on. */
function airLift(turn: Turn, flyers: readonly number[], to: number, offer: Offer): void {
  const lacking = garrisonSp(turn, to) - turn.state.spaces[to].activeSp;
  let sp = 0;
  let count = 0;
  while (count < flyers.length && sp < lacking) sp += turn.state.units[flyers[count++]].sp;
  if (count > 0)
    offer({ kind: 'air-lift', units: flyers.slice(0, count), to }, arrivalGain(turn, to, sp) - (count - 1) * RED.flyer);
}

function killGain(turn: Turn, space: number, killed: Counts): number {
  const there = turn.state.spaces[space];
  return (
    RED.kill * worthOfIfs(turn, killed) + (total(killed) === groupSize(there) ? RED.lastIf + RED.base * there.bases : 0)
  );
}

function assaultGain(turn: Turn, space: number, unit = NONE): number {
  const battle = forecast(turn, 'assault', space, unit);
  return battle ? killGain(turn, space, battle.killed) - RED.spLost * battle.result.sp : 0;
}

/** What an ASSAULT would gain after this many SP had searched the space. */
function gainAfterSearch(turn: Turn, space: number, sp: number, per: number, unit = NONE): number {
  const there = turn.state.spaces[space];
  const { underground, active } = there;
  there.underground = copyCounts(underground);
  there.active = copyCounts(active);
  search(turn, space, sp, per);
  const gain = assaultGain(turn, space, unit);
  there.underground = underground;
  there.active = active;
  return gain;
}

/** Exposed IFs are bombed, unless that would turn a quiet province. */
function bomb({ turn }: RedDraft, offer: Offer): void {
  for (const space of legalSpaces(turn, RED_OPERATIONS.airstrike)) {
    const there = turn.state.spaces[space];
    if (battlesIn(turn, space) > 0) continue;
    const gain = isUnprotected(there) ? RED.base : killGain(turn, space, weakest(there.active, 3));
    const anger = isProvince(turn.setup, space) && !there.oppose ? prize(turn, space) : 0;
    offer({ kind: 'airstrike', space }, RED.bombing * gain - RED.anger * anger);
  }
}

/** Where RED meets IFs, it finds them and attacks at good odds. */
function attack(draft: RedDraft, offer: Offer): void {
  const { turn } = draft;
  const { state, rules } = turn;
  for (const space of legalSpaces(turn, RED_OPERATIONS.assault)) {
    if (battlesIn(turn, space) > 0) continue;
    const { activeSp, underground } = state.spaces[space];
    const now = assaultGain(turn, space);
    offer({ kind: 'assault', space }, now);
    if (total(underground) === 0) continue;
    const unit = unitsAt(state, space)
      .filter((each) => state.units[each].active)
      .reduce((a, b) => (state.units[b].sp > state.units[a].sp ? b : a));
    offer(
      { kind: 'sortie', unit, to: NONE },
      gainAfterSearch(turn, space, state.units[unit].sp, rules['sweep-sp'], unit),
    );
    if (draft.phasesLeft === 0) continue;
    const swept = gainAfterSearch(turn, space, activeSp, rules['sweep-sp']);
    if (swept > now) offer({ kind: 'sweep', spaces: [space] }, RED.sweep * (swept - Math.max(0, now) / 2));
  }
}

/** IFs on a road are cleared before they can sabotage it. */
function clearRoads({ turn }: RedDraft, offer: Offer): void {
  const { setup, state, rules } = turn;
  for (const loc of setup.locs) {
    if (groupSize(state.spaces[loc]) === 0 || battlesIn(turn, loc) > 0) continue;
    const [unit] = [loc, ...setup.spaces[loc].adjacent].flatMap((from) => spareMovers(turn, from, false));
    if (unit === undefined || state.units[unit].sp <= orangeSp(turn, loc)) continue;
    const saved = isPropagandaDue(rules, state.turn) ? RED.economy * setup.spaces[loc].economy : 0;
    offer({ kind: 'route-clearance', entries: [{ loc, unit, assault: false }] }, RED.road + saved);
  }
}

/** What a Convoy would be worth in a province at the next Redeployment, given where the others are. */
function supplyGain({ setup, state }: Turn, number: number, at: number): number {
  const others = state.convoys.filter((convoy) => convoy.number !== number && !convoy.depleted);
  let gain = 0;
  for (const mu of state.units) {
    if (mu.at === NONE || !isProvince(setup, mu.at) || others.some((convoy) => convoy.at === mu.at)) continue;
    if (mu.at === at) gain += RED.supplied * mu.sp;
    else if (isAdjacent(setup, mu.at, at) && !others.some((convoy) => isAdjacent(setup, mu.at, convoy.at)))
      gain += RED.nearSupply * mu.sp;
  }
  return gain;
}

/** Convoys keep under guard, and join the army before a Propaganda Turn. Lost ones are replaced. */
function supply({ turn }: RedDraft, offer: Offer): void {
  const { setup, state, rules } = turn;
  const due = isPropagandaDue(rules, state.turn);
  for (const { number, at, depleted } of state.convoys) {
    const danger = state.spaces[at].mus === 0 || state.spaces[at].control === 'orange' ? RED.convoy / 2 : 0;
    if (depleted || (!due && danger === 0)) continue;
    for (const to of marchDestinations(setup, state, at)) {
      if (state.spaces[to].control !== 'red') continue;
      const gain = due ? supplyGain(turn, number, to) - supplyGain(turn, number, at) : 0;
      offer({ kind: 'march', units: NOTHING, convoy: number, to, via: NOTHING }, gain + danger);
    }
  }
  const sound = state.convoys.filter(({ depleted }) => !depleted).length;
  if (state.turn < rules.turns - 2) offer({ kind: 'convoy' }, RED.newConvoy / (1 + sound));
}

function replenish({ turn }: RedDraft, offer: Offer): void {
  const { setup, state, rules } = turn;
  if (state.meter <= 3 * rules.meter.replenish) return;
  for (const space of legalSpaces(turn, RED_OPERATIONS.replenish)) {
    const missing = unitsAt(state, space).map((unit) => setup.units[unit].strength - state.units[unit].sp);
    const restored = sum(missing.sort((a, b) => b - a).slice(0, rules['mus-per-replenish']));
    const spent = state.convoys.some(({ at, depleted }) => at === space && depleted) ? 0 : RED.convoy;
    offer({ kind: 'replenish', space, units: NOTHING, convoy: NONE }, RED.restored * restored - spent);
  }
}

/** LOGISTICS comes when the purse has room for it, and at the latest in the last phase. */
function earn(draft: RedDraft): void {
  const { setup, state, rules, logisticsRan } = draft.turn;
  if (logisticsRan) return;
  const gain = Math.min(logisticsIncome(setup, state), rules['rp-cap'] - draft.rp) - rules.income['red-pass'];
  draft.propose({ kind: 'logistics' }, gain * (draft.phasesLeft === 0 ? RED.lastIncome : RED.income));
}

const MAXIMS = [suppress, occupy, bomb, attack, clearRoads, supply, replenish];

export const RED_DOCTRINE: Doctrine<RedOrder, RedOrders> = {
  side: 'red',

  consider(draft) {
    const deficit = upkeepDeficit(draft);
    const offer: Offer = (order, gain, count = 1) => {
      const cost = count * RED_OPERATIONS[order.kind].cost(draft.turn.rules);
      if (cost <= draft.rp) draft.propose(order, gain - price(cost, deficit));
    };
    for (const maxim of MAXIMS) maxim(draft, offer);
    earn(draft);
  },

  conclude({ turn, operations }) {
    const { garrisons, reserves } = payroll(turn);
    return { operations, activate: [...garrisons, ...reserves] };
  },
};
