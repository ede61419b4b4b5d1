import type { Random } from '../../../core/lab';
import { ORANGE_OPERATIONS, RED_OPERATIONS } from '../orders';
import type { Operation } from '../orders/operation';
import { checkAmbush } from '../orders/orange/ambush';
import { checkBase } from '../orders/orange/rally';
import { taxIncome } from '../orders/orange/tax';
import { logisticsIncome } from '../orders/red/logistics';
import { checkReady, moversAt } from '../orders/red/movers';
import { clearers } from '../orders/red/route-clearance';
import { marchDestinations } from '../orders/red/routes';
import {
  ALL,
  type MarchEntry,
  type OrangeOrder,
  type OrangeOrders,
  PASS,
  type RedOrder,
  type RedOrders,
} from '../orders/types';
import { groupSize } from '../rules/irregulars';
import { isProvince, NONE, type Setup, type Side } from '../rules/setup';
import { convoyAt, type State, unitsAt } from '../rules/state';
import { startTurn, type Turn } from '../rules/turn';
import { PHASES } from '../rules/values';
import { below, oneOf, someSpace, someSpaces } from './chance';

/** Makes up an order of one kind that is legal in this position, in at most `most` spaces. */
type Whim<Order> = (turn: Turn, random: Random, most: number) => Order | undefined;

export interface Repertoire<Order> {
  side: Side;
  whims: readonly { operation: Operation; whim: Whim<Order> }[];
}

const NOTHING: readonly number[] = [];
const MOST_SPACES = 3;

function inSpaces<Order>(operation: Operation, order: (spaces: number[]) => Order): Repertoire<Order>['whims'][number] {
  return {
    operation,
    whim(turn, random, most) {
      const spaces = someSpaces(turn, random, operation, 1 + below(random, most));
      return spaces.length > 0 ? order(spaces) : undefined;
    },
  };
}

function inSpace<Order>(
  operation: Operation,
  order: (space: number, turn: Turn, random: Random) => Order | undefined,
): Repertoire<Order>['whims'][number] {
  return {
    operation,
    whim(turn, random) {
      const space = someSpace(turn, random, operation);
      return space === NONE ? undefined : order(space, turn, random);
    },
  };
}

/** A run of the MUs in a space that can move together. */
function someMovers(turn: Turn, random: Random, from: number, byAir: boolean): number[] {
  const movers = moversAt(turn, from, byAir);
  const first = below(random, movers.length);
  return movers.slice(first, first + 1 + below(random, turn.rules['mus-per-move']));
}

function redMarch(from: number, turn: Turn, random: Random): RedOrder | undefined {
  const destinations = marchDestinations(turn.setup, turn.state, from);
  if (destinations.length === 0) return undefined;
  const to = oneOf(random, destinations);
  const units = someMovers(turn, random, from, false);
  const convoy = isProvince(turn.setup, to) ? convoyAt(turn.state, from) : undefined;
  if (convoy && (units.length === 0 || random() < 0.25)) {
    return { kind: 'march', units: NOTHING, convoy: convoy.number, to, via: NOTHING };
  }
  return units.length > 0 ? { kind: 'march', units, convoy: NONE, to, via: NOTHING } : undefined;
}

function airLift(from: number, turn: Turn, random: Random): RedOrder | undefined {
  const to = oneOf(random, turn.setup.provinces);
  return to === from ? undefined : { kind: 'air-lift', units: someMovers(turn, random, from, true), to };
}

function sortie(from: number, turn: Turn, random: Random): RedOrder | undefined {
  const { setup, state } = turn;
  const unit = oneOf(random, unitsAt(state, from));
  if (checkReady(turn, unit)) return undefined;
  const { adjacent } = setup.spaces[from];
  const to = adjacent.length > 0 ? oneOf(random, adjacent) : NONE;
  const mayLeave = to !== NONE && setup.spaces[to].kind !== 'sanctuary' && !setup.units[unit].airAssault;
  const mayStay = groupSize(state.spaces[from]) > 0;
  if (mayLeave && (!mayStay || random() < 0.5)) return { kind: 'sortie', unit, to };
  return mayStay ? { kind: 'sortie', unit, to: NONE } : undefined;
}

export const RED_REPERTOIRE: Repertoire<RedOrder> = {
  side: 'red',
  whims: [
    inSpaces(RED_OPERATIONS.suppress, (spaces) => ({ kind: 'suppress', spaces })),
    inSpace(RED_OPERATIONS.march, redMarch),
    inSpace(RED_OPERATIONS['air-lift'], airLift),
    inSpace(RED_OPERATIONS.airstrike, (space) => ({ kind: 'airstrike', space })),
    inSpace(RED_OPERATIONS['route-clearance'], (loc, turn, random) => ({
      kind: 'route-clearance',
      entries: [{ loc, unit: oneOf(random, clearers(turn, loc)), assault: false }],
    })),
    inSpace(RED_OPERATIONS.sortie, sortie),
    inSpaces(RED_OPERATIONS.sweep, (spaces) => ({ kind: 'sweep', spaces })),
    inSpace(RED_OPERATIONS.assault, (space) => ({ kind: 'assault', space })),
    inSpace(RED_OPERATIONS.convoy, () => ({ kind: 'convoy' })),
    inSpace(RED_OPERATIONS.replenish, (space) => ({ kind: 'replenish', space, units: NOTHING, convoy: NONE })),
    { operation: RED_OPERATIONS.logistics, whim: (turn) => (turn.logisticsRan ? undefined : { kind: 'logistics' }) },
  ],
};

function rally(turn: Turn, random: Random, most: number): OrangeOrder | undefined {
  const entries = someSpaces(turn, random, ORANGE_OPERATIONS.rally, 1 + below(random, most)).map((space) => ({
    space,
    base: !checkBase(turn, space) && random() < 0.3,
    recruits: ALL,
  }));
  return entries.length > 0 ? { kind: 'rally', entries } : undefined;
}

function orangeMarch(to: number, turn: Turn, random: Random): OrangeOrder {
  const from: MarchEntry[] = [];
  for (const space of turn.setup.spaces[to].adjacent) {
    const count = groupSize(turn.state.spaces[space]);
    if (count > 0 && (from.length === 0 || random() < 0.5)) from.push({ space, group: 1 + below(random, count) });
  }
  return { kind: 'march', to, from };
}

function ambush(space: number, turn: Turn, random: Random): OrangeOrder {
  const onMu = checkAmbush(turn, space, 'convoy') || (!checkAmbush(turn, space, 'mu') && random() < 0.5);
  return { kind: 'ambush', space, target: onMu ? 'mu' : 'convoy', with: ALL };
}

const taxAnywhere = inSpaces<OrangeOrder>(ORANGE_OPERATIONS.tax, (spaces) => ({ kind: 'tax', spaces }));

export const ORANGE_REPERTOIRE: Repertoire<OrangeOrder> = {
  side: 'orange',
  whims: [
    { operation: ORANGE_OPERATIONS.rally, whim: rally },
    inSpace(ORANGE_OPERATIONS.reinforce, (space) => ({ kind: 'reinforce', space })),
    inSpaces(ORANGE_OPERATIONS.liberate, (spaces) => ({ kind: 'liberate', spaces })),
    inSpace(ORANGE_OPERATIONS.march, orangeMarch),
    inSpace(ORANGE_OPERATIONS.offensive, (space) => ({ kind: 'offensive', space })),
    inSpace(ORANGE_OPERATIONS.ambush, ambush),
    { ...taxAnywhere, whim: (turn, random, most) => (turn.taxRan ? undefined : taxAnywhere.whim(turn, random, most)) },
  ],
};

/** How many kinds of order are drawn before a side gives up and passes. */
const DRAWS = 5;

/** Any order that is legal in this position and that `rp` can pay for. */
export function randomOrder<Order>(
  turn: Turn,
  random: Random,
  { whims }: Repertoire<Order>,
  rp: number,
): Order | typeof PASS {
  for (let draw = 0; draw < DRAWS; draw++) {
    const { operation, whim } = oneOf(random, whims);
    const cost = operation.cost(turn.rules);
    if (cost > rp) continue;
    const order = whim(turn, random, cost * MOST_SPACES <= rp ? MOST_SPACES : Math.floor(rp / cost));
    if (order) return order;
  }
  return PASS;
}

/** What an order would add to its side's RP. A turn's one LOGISTICS or TAX is marked as used. */
function book(turn: Turn, side: Side, order: RedOrder | OrangeOrder): number {
  const { rules } = turn;
  if (order.kind === 'pass') return side === 'red' ? rules.income['red-pass'] : rules.income['orange-pass'];
  if (order.kind === 'logistics') {
    turn.logisticsRan = true;
    return logisticsIncome(turn.setup, turn.state);
  }
  if (order.kind === 'tax') {
    turn.taxRan = true;
    return order.spaces.reduce((rp, space) => rp + taxIncome(turn, space), 0);
  }
  const operations: Record<string, Operation> = side === 'red' ? RED_OPERATIONS : ORANGE_OPERATIONS;
  const count = 'spaces' in order ? order.spaces.length : 'entries' in order ? order.entries.length : 1;
  return -count * operations[order.kind].cost(rules);
}

/** Each order is legal as the turn begins. Only the RP are followed from phase to phase, which keeps it quick. */
function randomOperations<Order extends RedOrder | OrangeOrder>(
  turn: Turn,
  random: Random,
  repertoire: Repertoire<Order>,
): (Order | typeof PASS)[] {
  const operations: (Order | typeof PASS)[] = [];
  let rp = turn.state.rp[repertoire.side];
  while (operations.length < PHASES) {
    const order = randomOrder(turn, random, repertoire, rp);
    rp = Math.min(rp + book(turn, repertoire.side, order), turn.rules['rp-cap']);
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
