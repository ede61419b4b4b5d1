import { sum } from '../../../core/numbers';
import { ORANGE_OPERATIONS } from '../orders';
import { legalSpaces } from '../orders/operation';
import { checkAmbush } from '../orders/orange/ambush';
import { exposesMarchers, marchCost } from '../orders/orange/march';
import { checkBase, recruitsAllowed } from '../orders/orange/rally';
import { taxIncome } from '../orders/orange/tax';
import { ALL, type MarchEntry, type OrangeOrder, type OrangeOrders, type RallyEntry } from '../orders/types';
import { groupSize, L1, L1R, L2, L2R, merged, total } from '../rules/irregulars';
import { isProvince } from '../rules/setup';
import { convoyAt, ifsOnMap } from '../rules/state';
import type { Turn } from '../rules/turn';
import { isPropagandaDue } from '../rules/values';
import type { Doctrine, Draft } from './draft';
import { battlesIn, forecast, orangeSp, pullOf, worthOfIfs } from './judgement';
import { ORANGE } from './weights';

type OrangeDraft = Draft<OrangeOrder>;

/** What OPPOSE in a province is worth. */
function prize(turn: Turn, province: number): number {
  return ORANGE.province + ORANGE.population * turn.setup.spaces[province].population;
}

/** OPPOSE drains the meter, so it goes wherever it can. */
function liberate(draft: OrangeDraft): void {
  const { turn } = draft;
  const spaces = legalSpaces(turn, ORANGE_OPERATIONS.liberate).sort((a, b) => prize(turn, b) - prize(turn, a));
  spaces.length = Math.min(spaces.length, affordable(draft, turn.rules.costs.liberate));
  if (spaces.length > 0) draft.propose({ kind: 'liberate', spaces }, sum(spaces.map((space) => prize(turn, space))));
}

function affordable(draft: OrangeDraft, cost: number): number {
  return cost === 0 ? ALL : Math.floor(draft.rp / cost);
}

function isWithinReach({ setup, state }: Turn, space: number): boolean {
  return state.spaces[space].mus > 0 || setup.spaces[space].adjacent.some((next) => state.spaces[next].activeSp > 0);
}

/** A Base multiplies recruits and lets IFs be reinforced, but it needs a guard. */
function baseGain(draft: OrangeDraft, space: number, pool: number): number {
  const { turn } = draft;
  if (checkBase(turn, space)) return 0;
  const there = turn.state.spaces[space];
  const left = groupSize(there) - turn.rules['ifs-per-base'];
  if (!isProvince(turn.setup, space)) return pool > 0 ? 0 : 2;
  if (left === 0 && (isWithinReach(turn, space) || draft.phasesLeft === 0 || turn.rules['one-rally-per-space']))
    return 0;
  const outweighed = there.activeSp > 0 && there.activeSp >= (orangeSp(turn, space) * left) / groupSize(there);
  const worth =
    (there.bases === 0 ? ORANGE.base : ORANGE.secondBase) +
    ORANGE.basePerPopulation * turn.setup.spaces[space].population +
    ORANGE.basePerIf * left;
  return worth * (outweighed ? ORANGE.outweighed : 1) * (left === 0 ? ORANGE.unguarded : 1);
}

function recruitGain(turn: Turn, space: number, pool: number): number {
  const { bases, mus } = turn.state.spaces[space];
  const each = isProvince(turn.setup, space)
    ? ORANGE.recruit + ORANGE.recruitPerBase * bases + (mus > 0 ? ORANGE.contested : 0)
    : ORANGE.recruitAbroad;
  return Math.min(pool, recruitsAllowed(turn, space)) * each;
}

/** Each space builds or recruits, whichever gains more, as far as the RP and the pool go. */
function rally(draft: OrangeDraft): void {
  const { turn } = draft;
  let pool = turn.rules.pool - ifsOnMap(turn.state);
  const options = legalSpaces(turn, ORANGE_OPERATIONS.rally).map((space) => {
    const building = baseGain(draft, space, pool);
    const recruiting = recruitGain(turn, space, pool);
    return { space, base: building > recruiting, gain: Math.max(building, recruiting) };
  });
  const entries: RallyEntry[] = [];
  const price = turn.rules.costs.rally * ORANGE.rp;
  const most = affordable(draft, turn.rules.costs.rally);
  let worth = 0;
  for (const { space, base, gain } of options.sort((a, b) => b.gain - a.gain)) {
    if (entries.length === most || gain <= price) break;
    if (!base && pool <= 0) continue;
    pool += base ? turn.rules['ifs-per-base'] : -recruitsAllowed(turn, space);
    entries.push({ space, base, recruits: ALL });
    worth += gain - price;
  }
  draft.propose({ kind: 'rally', entries }, worth);
}

/** Reinforcement is the cheapest strength there is, above all where RED is. */
function reinforce(draft: OrangeDraft): void {
  const { turn } = draft;
  const { strengths, costs } = turn.rules;
  for (const space of legalSpaces(turn, ORANGE_OPERATIONS.reinforce)) {
    const there = turn.state.spaces[space];
    const ifs = merged(there);
    const best = there.bases >= turn.rules['level-2-bases'];
    const added = ifs[L1] * (strengths[best ? L2R : L1R] - strengths[L1]) + ifs[L2] * (strengths[L2R] - strengths[L2]);
    const share = Math.min(1, (turn.rules['reinforce-limit'] ?? ALL) / (ifs[L1] + ifs[L2]));
    const gain = added * share * (there.mus > 0 ? ORANGE.reinforcedInContact : ORANGE.reinforced);
    draft.propose({ kind: 'reinforce', space }, gain - costs.reinforce * ORANGE.rp);
  }
}

/** TAX when the purse is low, in no more provinces than fill it: each exposes an IF. */
function tax(draft: OrangeDraft): void {
  const { turn } = draft;
  if (turn.taxRan) return;
  const room = turn.rules['rp-cap'] - draft.rp;
  const spaces: number[] = [];
  let income = 0;
  for (const space of legalSpaces(turn, ORANGE_OPERATIONS.tax).sort(
    (a, b) => taxIncome(turn, b) - taxIncome(turn, a),
  )) {
    if (income >= room || taxIncome(turn, space) === 0) break;
    income += taxIncome(turn, space);
    spaces.push(space);
  }
  const need = ORANGE.income * ORANGE.satiety ** draft.rp;
  draft.propose({ kind: 'tax', spaces }, (Math.min(income, room) - 1) * need - spaces.length / 2);
}

/** Attacks that cost RED more than ORANGE. */
function attack(draft: OrangeDraft): void {
  const { turn } = draft;
  const { costs } = turn.rules;
  const offer = (order: OrangeOrder & { space: number }, kind: 'offensive' | 'ambush-mu' | 'ambush-convoy'): void => {
    const battle = forecast(turn, kind, order.space);
    if (!battle) return;
    const { sp, row } = battle.result;
    const raid = { unharmed: 0, depleted: ORANGE.convoy / 2, destroyed: ORANGE.convoy }[row.convoy];
    const gain =
      (sp * ORANGE.spKilled + raid) * ORANGE.repeat ** battlesIn(turn, order.space) -
      ORANGE.ifLost * worthOfIfs(turn, battle.killed);
    draft.propose(order, gain - (kind === 'offensive' ? costs.offensive : costs.ambush) * ORANGE.rp);
  };
  for (const space of turn.setup.provinces) {
    if (!ORANGE_OPERATIONS.offensive.check?.(turn, space)) offer({ kind: 'offensive', space }, 'offensive');
    // An earlier battle would expose the ambushers.
    if (battlesIn(turn, space) > 0) continue;
    if (!checkAmbush(turn, space, 'mu')) offer({ kind: 'ambush', space, target: 'mu', with: ALL }, 'ambush-mu');
    if (!checkAmbush(turn, space, 'convoy'))
      offer({ kind: 'ambush', space, target: 'convoy', with: ALL }, 'ambush-convoy');
  }
}

/** How many IFs can leave a space without giving it up. */
function spareIfs(turn: Turn, space: number): number {
  const there = turn.state.spaces[space];
  const count = groupSize(there);
  if (count === 0 || battlesIn(turn, space) > 0) return 0;
  if (!isProvince(turn.setup, space))
    return isPropagandaDue(turn.rules, turn.state.turn) && turn.setup.spaces[space].kind === 'loc' ? count - 1 : count;
  const guard = there.bases > 0 ? 2 : there.control === 'orange' ? 1 : 0;
  const holding = there.control === 'orange' ? Math.ceil(((there.activeSp + 1) * count) / orangeSp(turn, space)) : 0;
  return Math.max(0, count - Math.max(guard, holding));
}

/** What it would gain to outweigh RED in a province. */
function conquestGain(turn: Turn, space: number): number {
  const { oppose, control, mus, bases } = turn.state.spaces[space];
  if (!isProvince(turn.setup, space)) return 0;
  const prey = (mus > 0 ? ORANGE.prey : 0) + (convoyAt(turn.state, space) ? ORANGE.convoy / 2 : 0);
  if (control === 'orange') return prey / 2;
  return (
    prey +
    ORANGE.baseRelieved * bases +
    prize(turn, space) * (oppose && control !== 'red' ? ORANGE.safeConquest : ORANGE.conquest)
  );
}

/** Spare IFs take provinces where they outweigh RED, or head for them. */
function march(draft: OrangeDraft): void {
  const { turn } = draft;
  const { setup, state } = turn;
  const spare = state.spaces.map((_, space) => spareIfs(turn, space));
  const gains = state.spaces.map((_, space) => conquestGain(turn, space));
  const pull = pullOf(setup, gains, true);
  for (let to = 0; to < state.spaces.length; to++) {
    const { activeSp } = state.spaces[to];
    const wanted = ORANGE.superiority * activeSp + ORANGE.surplus - orangeSp(turn, to);
    const from: MarchEntry[] = [];
    let sp = 0;
    let onward = 0;
    let movers = 0;
    for (const space of setup.spaces[to].adjacent) {
      if (spare[space] === 0 || sp >= wanted || (gains[to] === 0 && pull[to] <= pull[space])) continue;
      const each = orangeSp(turn, space) / groupSize(state.spaces[space]);
      const count = gains[to] === 0 ? spare[space] : Math.min(spare[space], Math.ceil((wanted - sp) / each));
      from.push({ space, group: count });
      sp += count * each;
      movers += count;
      onward += Math.max(0, pull[to] - pull[space]) * Math.min(1, (count * each) / 20);
    }
    if (from.length === 0 || sp + orangeSp(turn, to) <= activeSp) continue;
    const gain =
      gains[to] * Math.min(1, 0.6 + (0.4 * sp) / wanted) +
      ORANGE.onward * onward -
      (exposesMarchers(turn, to, movers) ? ORANGE.exposure * sp : 0);
    draft.propose({ kind: 'march', to, from }, gain - marchCost(turn, to) * ORANGE.rp);
  }
}

/** Before a Propaganda Turn, one IF on a road cuts RED's income for a season. */
function sabotage(draft: OrangeDraft): void {
  const { turn } = draft;
  const { setup, state, rules } = turn;
  if (!isPropagandaDue(rules, state.turn)) return;
  for (const to of setup.locs) {
    if (state.spaces[to].mus + groupSize(state.spaces[to]) > 0) continue;
    const space = setup.spaces[to].adjacent.find((from) => spareIfs(turn, from) > 0);
    const gain = ORANGE.sabotage * setup.spaces[to].economy * rules.income['per-economy'] * rules['propaganda-every'];
    if (space !== undefined) draft.propose({ kind: 'march', to, from: [{ space, group: 1 }] }, gain);
  }
}

const MAXIMS = [liberate, rally, reinforce, tax, attack, march, sabotage];

export const ORANGE_DOCTRINE: Doctrine<OrangeOrder, OrangeOrders> = {
  side: 'orange',

  consider(draft) {
    for (const maxim of MAXIMS) maxim(draft);
  },

  /** Hidden IFs join a defence only where they would turn the odds. */
  conclude({ turn, operations }) {
    const commit = new Map<number, number>();
    for (const space of turn.setup.provinces) {
      const { activeSp, underground } = turn.state.spaces[space];
      if (activeSp > 0 && total(underground) > 0 && orangeSp(turn, space) >= 1.5 * activeSp) commit.set(space, ALL);
    }
    return { operations, commit };
  },
};
