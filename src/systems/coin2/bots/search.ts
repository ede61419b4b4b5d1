import type { Dice } from '../../../core/dice';
import { type BotOptions, type Random, randomInt, randomItem } from '../../../core/lab';
import type { Position } from '../../../core/turn';
import { ALL_PASS, type Orders } from '../orders/types';
import { advance } from '../rules/play';
import { copyState } from '../rules/position';
import { lookaheadDice } from '../rules/turn';
import { DIE, enemyOf, type Side } from '../rules/values';
import type { Coin2, Setup, State } from '../types';
import { evaluate } from './evaluation';
import { PLAYERS } from './players';

/** A cheap seeded generator, so that rival plans can be compared on the same luck. */
export function streamFrom(seed: number): Random {
  let value = seed | 0;
  return () => {
    value = (Math.imul(value, 1664525) + 1013904223) | 0;
    return (value >>> 0) / 2 ** 32;
  };
}

export function diceFrom(luck: Random): Dice {
  return lookaheadDice(() => 1 + randomInt(luck, DIE));
}

/** How many turns are simulated to choose one set of orders. */
const BUDGET = 1600;
/** The share of the budget that goes on finding plans; the rest goes on choosing among the best. */
const EXPLORING = 0.6;
/** Replies that each new plan meets. It is dropped after the first few if it is behind all the finalists. */
const REPLIES = 8;
const QUICK_REPLIES = 3;
/** How many plans are made from scratch before the best so far are varied. */
const FRESH = 20;
const FINALISTS = 12;
/** Turns that a finalist is played on for, after the one in question. */
const HORIZON = 1;
/** The share of plans made to counter a particular reply, and of replies made to counter our doctrine. */
const ANSWERING = 0.5;
const CUNNING = 0.4;

/** An unpredictable bot draws lots among this many different plans, so none has a chance above one in eight. */
const SHORTLIST = 8;
/** Turns tried out for each plan in making a shortlist. */
const SHORTLISTING = 8;

interface Candidate<Own> {
  orders: Own;
  total: number;
  /** Its total in the first few futures. */
  quickScore: number;
}

/** One future that every plan is tried in: the enemy's reply, and the luck that follows. */
interface Future {
  reply: Orders[Side];
  seed: number;
}

function paired(side: Side, ours: Orders[Side], theirs: Orders[Side]): Orders {
  return (side === 'red' ? { red: ours, orange: theirs } : { red: theirs, orange: ours }) as Orders;
}

class Search<Own extends Side> {
  private readonly enemy: Side;
  /** Turns tried out so far. */
  private spent = 0;

  constructor(
    private readonly setup: Setup,
    private readonly state: State,
    private readonly side: Own,
    private readonly random: Random,
  ) {
    this.enemy = enemyOf(side);
  }

  /**
   * Hill-climbs from the doctrine's orders, evaluating each plan right after this turn. Returns the best plans, best
   * first.
   */
  explore(until: number, predictable: boolean): Orders[Own][] {
    const { setup, state, random, side, enemy } = this;
    const player = PLAYERS[side];
    const standard = player.byDoctrine(setup, state, { random, noise: 0 });
    const futures = Array.from({ length: REPLIES }, () => this.sampleFuture());
    const first = futures.slice(0, QUICK_REPLIES);
    const others = futures.slice(QUICK_REPLIES);
    const seen = new Set<string>();
    const plans: Candidate<Orders[Own]>[] = [];
    for (let tried = 0; this.spent + REPLIES <= until && tried < until / 2; tried++) {
      const expected =
        random() < ANSWERING ? paired(enemy, randomItem(random, futures).reply, ALL_PASS[side]) : undefined;
      const style = { random, noise: 0.2 + 0.7 * random(), expected };
      let orders = standard;
      if (tried >= FRESH) {
        const parent = plans[randomInt(random, 1 + randomInt(random, plans.length))];
        orders = player.vary(setup, state, style, parent.orders, randomItem(random, plans).orders);
      } else if (tried > 0) orders = player.byDoctrine(setup, state, style);
      if (seen.size === seen.add(JSON.stringify(predictable ? orders : orders.operations)).size) continue;
      const quickScore = this.totalIn(first, orders, 0);
      if (plans.length === FINALISTS && plans.every((plan) => plan.quickScore > quickScore)) continue;
      const total = quickScore + this.totalIn(others, orders, 0);
      // Plans with the same score are equivalent, so a duplicate is useful only to make the bot less predictable.
      if (predictable && plans.some((plan) => plan.total === total)) continue;
      plans.push({ orders, total, quickScore });
      plans.sort((a, b) => b.total - a.total).splice(FINALISTS);
    }
    return plans.length > 0 ? plans.map(({ orders }) => orders) : [standard];
  }

  /** Plays the plans on in new futures, and halves the field until `places` are left. */
  decide(plans: readonly Orders[Own][], until: number, places: number): Orders[Own][] {
    let field = plans.map((orders) => ({ orders, total: 0 }));
    const perRound = (until - this.spent) / Math.ceil(Math.log2(field.length / places));
    while (field.length > places) {
      const count = Math.floor(perRound / (field.length * (HORIZON + 1)));
      const futures = Array.from({ length: count }, () => this.sampleFuture());
      for (const plan of field) plan.total += this.totalIn(futures, plan.orders, HORIZON);
      field = field.sort((a, b) => b.total - a.total).slice(0, Math.max(places, Math.ceil(field.length / 2)));
    }
    return field.map(({ orders }) => orders);
  }

  /** Samples an enemy reply and dice. The enemy follows its doctrine with noise, and sometimes counters ours. */
  private sampleFuture(): Future {
    const { setup, state, random, side, enemy } = this;
    const foreseen = random() < CUNNING && PLAYERS[side].byDoctrine(setup, state, { random, noise: 0.5 });
    const expected = foreseen ? paired(side, foreseen, ALL_PASS[enemy]) : undefined;
    const reply = PLAYERS[enemy].byDoctrine(setup, state, { random, noise: 0.1 + 0.8 * random(), expected });
    return { reply, seed: randomInt(random, 2 ** 31) };
  }

  private totalIn(futures: readonly Future[], plan: Orders[Own], turnsAfter: number): number {
    const { setup, side } = this;
    let total = 0;
    for (const { reply, seed } of futures) {
      const state = copyState(this.state);
      const dice = diceFrom(streamFrom(seed));
      const style = { random: streamFrom(~seed), noise: 0.1 };
      advance(setup, state, paired(side, plan, reply), dice);
      for (let left = turnsAfter; left > 0 && !state.result; left--) {
        const red = PLAYERS.red.byDoctrine(setup, state, style);
        advance(setup, state, { red, orange: PLAYERS.orange.byDoctrine(setup, state, style) }, dice);
      }
      total += evaluate(setup, state);
    }
    this.spent += futures.length * (1 + turnsAfter);
    return side === 'red' ? total : -total;
  }
}

/** One of the few plans that do best against likely replies. */
export function drawFromBest<Own extends Side>(
  setup: Setup,
  state: State,
  side: Own,
  random: Random,
  plans: readonly Orders[Own][],
): Orders[Own] {
  return randomItem(
    random,
    new Search(setup, state, side, random).decide(plans, SHORTLISTING * plans.length, SHORTLIST),
  );
}

/** Tries candidate orders on the engine against likely replies, for at most `budget` turns in all. */
export function search<Own extends Side>(
  { setup, state }: Position<Coin2>,
  side: Own,
  { random, budget = BUDGET, predictable = false }: BotOptions,
): Orders[Own] {
  const thinker = new Search(setup, state, side, random);
  const plans = thinker.explore(budget * EXPLORING, predictable);
  return randomItem(random, thinker.decide(plans, budget, predictable ? 1 : SHORTLIST));
}
