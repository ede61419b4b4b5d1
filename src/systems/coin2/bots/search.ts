import type { BotOptions, Random } from '../../../core/lab';
import type { Orders } from '../orders/types';
import { advance } from '../rules/play';
import { enemyOf, type Setup, type Side } from '../rules/setup';
import { copyState, type State } from '../rules/state';
import { below, oneOf } from './chance';
import { imaginedDice } from './draft';
import { PLAYERS } from './players';
import { prospects } from './prospects';

/** Turns tried out for one set of orders. */
const BUDGET = 3000;
/** The share of the budget that goes on finding plans; the rest goes on choosing among the best. */
const EXPLORING = 0.35;
/** Replies that each new plan meets. */
const REPLIES = 6;
/** Plans drafted afresh, before the best so far are varied. */
const FRESH = 12;
const FINALISTS = 16;
/** Turns that a finalist is played on for, after the one in question. */
const HORIZON = 3;
/** The enemy plays at random in one future of this many, and otherwise by doctrine. */
const ERRATIC = 3;

interface Candidate<Own> {
  orders: Own;
  total: number;
}

/** A cheap stream that can be started again, so that rival plans meet the same luck. */
function streamFrom(seed: number): Random {
  let value = seed | 0;
  return () => {
    value = (Math.imul(value, 1664525) + 1013904223) | 0;
    return (value >>> 0) / 2 ** 32;
  };
}

/** One future that every plan is tried in: the enemy's reply, and the luck that follows. */
interface Future {
  reply: Orders[Side];
  seed: number;
  /** The enemy goes on without a plan. */
  erratic: boolean;
}

class Search<Own extends Side> {
  private readonly enemy: Side;
  private futures = 0;

  constructor(
    private readonly setup: Setup,
    private readonly state: State,
    private readonly side: Own,
    private readonly random: Random,
  ) {
    this.enemy = enemyOf(side);
  }

  /** Climbs from doctrine's orders, judging each plan right after this turn. Returns those orders, then the best. */
  explore(budget: number): Orders[Own][] {
    const { setup, state, random } = this;
    const player = PLAYERS[this.side];
    const futures = Array.from({ length: REPLIES }, () => this.imagine());
    const standard = player.byDoctrine(setup, state, { random, whim: 0 });
    const temper = { random, whim: 0.9 };
    const seen = new Set<string>();
    const plans: Candidate<Orders[Own]>[] = [];
    for (let tried = 0; (tried + 1) * REPLIES <= budget; tried++) {
      let orders = standard;
      if (tried >= FRESH) orders = player.vary(setup, state, temper, oneOf(random, plans).orders);
      else if (tried > 0) orders = player.byDoctrine(setup, state, temper);
      if (seen.size === seen.add(JSON.stringify(orders.operations)).size) continue;
      const total = futures.reduce((sum, future) => sum + this.tryOut(orders, future, 0), 0);
      // Plans that come to the very same are one plan in different words.
      if (plans.some((plan) => plan.total === total)) continue;
      plans.push({ orders, total });
      plans.sort((a, b) => b.total - a.total).splice(FINALISTS - 1);
    }
    return [...new Set([standard, ...plans.map(({ orders }) => orders)])];
  }

  /** Plays the plans on for some turns, and halves the field until one is left. */
  decide(plans: readonly Orders[Own][], budget: number): Orders[Own] {
    let field = plans.map((orders) => ({ orders, total: 0 }));
    const perRound = budget / Math.ceil(Math.log2(field.length));
    while (field.length > 1) {
      for (let left = Math.floor(perRound / (field.length * (HORIZON + 1))); left > 0; left--) {
        const future = this.imagine();
        for (const plan of field) plan.total += this.tryOut(plan.orders, future, HORIZON);
      }
      field = field.sort((a, b) => b.total - a.total).slice(0, Math.ceil(field.length / 2));
    }
    return field[0].orders;
  }

  private imagine(): Future {
    const { setup, state, random } = this;
    const erratic = ++this.futures % ERRATIC === 0;
    const enemy = PLAYERS[this.enemy];
    const reply = erratic
      ? enemy.atRandom(setup, state, random)
      : enemy.byDoctrine(setup, state, { random, whim: 0.5 });
    return { reply, seed: below(random, 2 ** 31), erratic };
  }

  private tryOut(plan: Orders[Own], { reply, seed, erratic }: Future, turnsAfter: number): number {
    const { setup, side, enemy } = this;
    const state = copyState(this.state);
    const luck = streamFrom(seed);
    const dice = imaginedDice((sides) => 1 + below(luck, sides));
    const temper = { random: streamFrom(~seed), whim: 0.2 };
    advance(setup, state, this.paired(plan, reply), dice);
    for (let left = turnsAfter; left > 0 && !state.result; left--) {
      const theirs = erratic
        ? PLAYERS[enemy].atRandom(setup, state, temper.random)
        : PLAYERS[enemy].byDoctrine(setup, state, temper);
      advance(setup, state, this.paired(PLAYERS[side].byDoctrine(setup, state, temper), theirs), dice);
    }
    return (side === 'red' ? 1 : -1) * prospects(setup, state);
  }

  private paired(ours: Orders[Side], theirs: Orders[Side]): Orders {
    return (this.side === 'red' ? { red: ours, orange: theirs } : { red: theirs, orange: ours }) as Orders;
  }
}

/** Tries candidate orders on the engine against likely replies, for at most `budget` turns in all. */
export function search<Own extends Side>(
  setup: Setup,
  state: State,
  side: Own,
  { random, budget = BUDGET }: BotOptions,
): Orders[Own] {
  const thinker = new Search(setup, state, side, random);
  return thinker.decide(thinker.explore(budget * EXPLORING), budget * (1 - EXPLORING));
}
