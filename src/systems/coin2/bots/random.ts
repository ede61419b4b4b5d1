import { memoize } from '../../../core/collections';
import { type Random, randomInt } from '../../../core/lab';
import { OrderGenerator } from '../../../core/orders/random';
import { ORANGE_OPERATIONS, RED_OPERATIONS } from '../orders';
import { isPossible, type Operation } from '../orders/operation';
import { taxIncome } from '../orders/orange/tax';
import { passIncome } from '../orders/pass';
import { logisticsIncome } from '../orders/red/logistics';
import { ALL, type OrangeOrder, type OrangeOrders, PASS, type RedOrder, type RedOrders } from '../orders/types';
import { setRp, startTurn, type Turn } from '../rules/turn';
import { NONE, ofSide, PHASES, type Rules, type Side } from '../rules/values';
import type { Setup, State } from '../types';

/** One of a side's operations, with the way to draw it at random from its declaration. */
interface Choice<Order> extends Pick<Operation, 'possible'> {
  kind: string;
  cost: number;
  draw: OrderGenerator<Order>;
  /** Its cost is paid for each space. */
  isEach: boolean;
}

function choicesOf<Order>(operations: Record<string, Operation>): (rules: Rules) => Choice<Order>[] {
  return memoize((rules) =>
    Object.values(operations)
      .filter(({ form }) => form.kind !== PASS.kind)
      .map(({ form: { kind, shapes }, cost, per, possible }) => {
        return {
          kind,
          possible,
          cost: cost(rules),
          draw: new OrderGenerator<Order>(shapes, kind),
          isEach: per !== undefined,
        };
      }),
  );
}

const redChoices = choicesOf<RedOrder>(RED_OPERATIONS);
const orangeChoices = choicesOf<OrangeOrder>(ORANGE_OPERATIONS);

/** How many kinds of order are drawn before a side gives up and passes. */
const DRAWS = 5;
const MOST_ITEMS = 3;
const ALL_PASSING = Array.from({ length: PHASES }, () => PASS);

/** What an order would add to its side's RP. A turn's one LOGISTICS or TAX is marked as used. */
function earnings<Order>(turn: Turn, { kind, isEach, cost }: Choice<Order>, order: Order): number {
  if (kind === 'logistics') {
    turn.logisticsRan = true;
    return logisticsIncome(turn.setup, turn.state);
  }
  if (kind !== 'tax' && !isEach) return -cost;
  const { spaces, entries = [] } = order as { spaces?: number[]; entries?: unknown[] };
  if (kind !== 'tax') return -cost * (spaces ?? entries).length;
  turn.taxRan = true;
  let income = 0;
  for (const space of spaces ?? []) income += taxIncome(turn, space);
  return income;
}

/**
 * Each order is legal as the turn begins, ignoring leave-behind. For speed, only RP are tracked from phase to phase:
 * they are written into the position while the declarations are consulted.
 */
function randomOperations<Order>(
  turn: Turn,
  side: Side,
  choices: readonly Choice<Order>[],
  random: Random,
): (Order | typeof PASS)[] {
  const { state, rules } = turn;
  const own = ofSide(state.rp, side);
  let rp = own;
  const operations: (Order | typeof PASS)[] = ALL_PASSING.slice();
  // A bit for each kind that is legal nowhere.
  let hopeless = 0;
  turn.side = side;
  for (let slot = 0; slot < PHASES; slot++) {
    let order: Order | undefined;
    for (let left = DRAWS; left > 0 && !order; left--) {
      const index = randomInt(random, choices.length);
      const choice = choices[index];
      const { cost } = choice;
      if (hopeless & (1 << index) || !isPossible(choice, turn, cost)) continue;
      const most = choice.isEach && cost * MOST_ITEMS > rp ? Math.floor(rp / cost) : MOST_ITEMS;
      order = choice.draw.next(turn, random, most);
      if (order) rp += earnings(turn, choice, order);
      else hopeless |= 1 << index;
    }
    rp = Math.max(0, Math.min(order ? rp : rp + passIncome(turn), rules['rp-cap']));
    setRp(state, side, rp);
    if (order) operations[slot] = order;
  }
  setRp(state, side, own);
  return operations;
}

export function randomRed(setup: Setup, state: State, random: Random): RedOrders {
  const operations = randomOperations(startTurn(setup, state), 'red', redChoices(setup.rules), random);
  const activate: number[] = [];
  const first = randomInt(random, state.units.length);
  const wanted = 1 + randomInt(random, state.units.length);
  for (let step = 0; step < state.units.length && activate.length < wanted; step++) {
    const unit = (first + step) % state.units.length;
    if (state.units[unit].at !== NONE) activate.push(unit);
  }
  return { operations, activate };
}

export function randomOrange(setup: Setup, state: State, random: Random): OrangeOrders {
  const operations = randomOperations(startTurn(setup, state), 'orange', orangeChoices(setup.rules), random);
  const space = randomInt(random, state.spaces.length);
  const contested = state.spaces[space].mus > 0 && state.spaces[space].ifs > 0;
  return { operations, commit: contested ? new Map([[space, ALL]]) : undefined };
}
