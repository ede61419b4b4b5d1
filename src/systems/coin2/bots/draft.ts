import type { Dice } from '../../../core/dice';
import type { Random } from '../../../core/lab';
import { carryOut, ORANGE_OPERATIONS, RED_OPERATIONS } from '../orders';
import type { Operation } from '../orders/operation';
import { ALL_PASS, type OrangeOrder, PASS, type RedOrder } from '../orders/types';
import { checkControl } from '../rules/control';
import type { Setup, Side } from '../rules/setup';
import { copyState, type State } from '../rules/state';
import { startTurn, type Turn } from '../rules/turn';
import { PHASES } from '../rules/values';

/** Dice of a bot's own, which have nothing to do with the turn's. */
export function imaginedDice(face: (sides: number) => number): Dice {
  return {
    roll: (_, sides) => face(sides),
    rollMany: (_, count, sides) => Array.from({ length: count }, () => face(sides)),
    isGiven: () => false,
  };
}

const MIDDLING_DICE = imaginedDice((sides) => Math.ceil(sides / 2));

/** How closely a draft keeps to its rules of thumb. */
export interface Temper {
  random: Random;
  /** Each proposal's worth is scaled by chance, by up to this share either way. */
  whim: number;
}

/** One side's orders as they are written. Each is carried out on a private copy, so that the next can build on it. */
export class Draft<Order extends RedOrder | OrangeOrder> {
  readonly turn: Turn;
  readonly operations: (Order | typeof PASS)[] = [];
  private readonly proposals: { order: Order; worth: number }[] = [];

  constructor(
    setup: Setup,
    state: State,
    private readonly side: Side,
    private readonly temper: Temper,
  ) {
    this.turn = startTurn(setup, copyState(state), ALL_PASS, MIDDLING_DICE);
    this.turn.side = side;
  }

  /** How many phases follow the one being written. */
  get phasesLeft(): number {
    return PHASES - this.operations.length - 1;
  }

  get rp(): number {
    return this.turn.state.rp[this.side];
  }

  /** `worth` is what the order gains over a PASS, in about SP. */
  propose(order: Order, worth: number): void {
    const { random, whim } = this.temper;
    if (worth > 0) this.proposals.push({ order, worth: worth * (1 + whim * (2 * random() - 1)) });
  }

  /** Writes the best proposal that runs, or else PASS. */
  takeBest(): void {
    const ranked = this.proposals.splice(0).sort((a, b) => b.worth - a.worth);
    if (!ranked.some(({ order }) => this.take(order))) this.take(PASS);
  }

  /** Writes an order if any of it would run. */
  take(order: Order | typeof PASS): boolean {
    const { turn, side } = this;
    const operations: Record<string, Operation<RedOrder | OrangeOrder>> = side === 'red'
      ? RED_OPERATIONS
      : ORANGE_OPERATIONS;
    turn.phase = this.operations.length + 1;
    if (order.kind === 'pass') carryOut(turn, side, turn.phase);
    else if (!operations[order.kind].run(turn, order)) return false;
    this.operations.push(order);
    checkControl(turn);
    return true;
  }
}

/** One side's rules of thumb. */
export interface Doctrine<Order extends RedOrder | OrangeOrder, Orders> {
  side: Side;
  /** Proposes what is worth doing in the next phase. */
  consider(draft: Draft<Order>): void;
  /** Adds the standing choices to a full draft. */
  conclude(draft: Draft<Order>): Orders;
}

/** Orders by doctrine. An order in `given` keeps its phase if it would run. */
export function follow<Order extends RedOrder | OrangeOrder, Orders>(
  doctrine: Doctrine<Order, Orders>,
  setup: Setup,
  state: State,
  temper: Temper,
  given?: readonly (Order | typeof PASS | undefined)[],
): Orders {
  const draft = new Draft<Order>(setup, state, doctrine.side, temper);
  for (let slot = 0; slot < PHASES; slot++) {
    const order = given?.[slot];
    if (order && draft.take(order)) continue;
    doctrine.consider(draft);
    draft.takeBest();
  }
  return doctrine.conclude(draft);
}
