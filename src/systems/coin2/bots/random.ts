import type { Random } from '../../../core/lab';
import { type Draw, drawOf } from '../../../core/orders/draw';
import { ORANGE_OPERATIONS, operationOf, RED_OPERATIONS } from '../orders';
import type { Operation } from '../orders/operation';
import { taxIncome } from '../orders/orange/tax';
import { passIncome } from '../orders/pass';
import { logisticsIncome } from '../orders/red/logistics';
import { ALL, type OrangeOrder, type OrangeOrders, PASS, type RedOrder, type RedOrders } from '../orders/types';
import { groupSize } from '../rules/irregulars';
import { NONE, type Setup, type Side } from '../rules/setup';
import type { State } from '../rules/state';
import { startTurn, type Turn } from '../rules/turn';
import { PHASES } from '../rules/values';
import { below } from './chance';

/** A side's operations, each with the way to draw one at random from its declaration. */
export interface Repertoire<Order> {
  side: Side;
  operations: readonly { operation: Operation; draw: Draw<Order> }[];
}

function repertoireOf<Order>(side: Side, operations: Record<string, Operation>): Repertoire<Order> {
  const active = Object.values(operations).filter(({ form }) => form.kind !== PASS.kind);
  return { side, operations: active.map((operation) => ({ operation, draw: drawOf(operation.form) as Draw<Order> })) };
}

export const RED_REPERTOIRE = repertoireOf<RedOrder>('red', RED_OPERATIONS);
export const ORANGE_REPERTOIRE = repertoireOf<OrangeOrder>('orange', ORANGE_OPERATIONS);

/** How many kinds of order are drawn before a side gives up and passes. */
const DRAWS = 5;
const MOST_ITEMS = 3;

/** Any order that is legal in this position, leave-behind aside, and that `rp` can pay for. `hopeless` has a bit for each kind that was not. */
export function randomOrder<Order>(
  turn: Turn,
  random: Random,
  { side, operations }: Repertoire<Order>,
  rp: number,
  hopeless = { kinds: 0 },
): Order | typeof PASS {
  const { state } = turn;
  const held = state.rp[side];
  let order: Order | undefined;
  // The declarations judge by the position, so it is lent these RP while they are asked.
  state.rp[side] = rp;
  turn.side = side;
  for (let left = DRAWS; left > 0 && !order; left--) {
    const kind = below(random, operations.length);
    const { operation, draw } = operations[kind];
    if (hopeless.kinds & (1 << kind) || !operation.form.possible?.(turn)) continue;
    const cost = operation.cost(turn.rules);
    const isEach = operation.per !== undefined && cost * MOST_ITEMS > rp;
    order = draw(turn, random, isEach ? Math.floor(rp / cost) : MOST_ITEMS);
    if (!order) hopeless.kinds |= 1 << kind;
  }
  state.rp[side] = held;
  return order ?? PASS;
}

/** What an order would add to its side's RP. A turn's one LOGISTICS or TAX is marked as used. */
function earnings(turn: Turn, order: RedOrder | OrangeOrder): number {
  if (order.kind === 'pass') return passIncome(turn);
  if (order.kind === 'logistics') {
    turn.logisticsRan = true;
    return logisticsIncome(turn.setup, turn.state);
  }
  if (order.kind === 'tax') {
    turn.taxRan = true;
    return order.spaces.reduce((rp, space) => rp + taxIncome(turn, space), 0);
  }
  const count = 'spaces' in order ? order.spaces.length : 'entries' in order ? order.entries.length : 1;
  return -count * operationOf(turn.side, order).cost(turn.rules);
}

/** Each order is legal as the turn begins. Only the RP are followed from phase to phase, which keeps it quick. */
function randomOperations<Order extends RedOrder | OrangeOrder>(
  turn: Turn,
  random: Random,
  repertoire: Repertoire<Order>,
): (Order | typeof PASS)[] {
  const operations: (Order | typeof PASS)[] = [];
  let rp = turn.state.rp[repertoire.side];
  const hopeless = { kinds: 0 };
  while (operations.length < PHASES) {
    const order = randomOrder(turn, random, repertoire, rp, hopeless);
    rp = Math.max(0, Math.min(rp + earnings(turn, order), turn.rules['rp-cap']));
    operations.push(order);
  }
  return operations;
}

export function randomRed(setup: Setup, state: State, random: Random): RedOrders {
  const operations = randomOperations(startTurn(setup, state), random, RED_REPERTOIRE);
  const activate: number[] = [];
  const first = below(random, state.units.length);
  const wanted = 1 + below(random, state.units.length);
  for (let step = 0; step < state.units.length && activate.length < wanted; step++) {
    const unit = (first + step) % state.units.length;
    if (state.units[unit].at !== NONE) activate.push(unit);
  }
  return { operations, activate };
}

export function randomOrange(setup: Setup, state: State, random: Random): OrangeOrders {
  const operations = randomOperations(startTurn(setup, state), random, ORANGE_REPERTOIRE);
  const space = below(random, state.spaces.length);
  const contested = state.spaces[space].mus > 0 && groupSize(state.spaces[space]) > 0;
  return { operations, commit: contested ? new Map([[space, ALL]]) : undefined };
}
