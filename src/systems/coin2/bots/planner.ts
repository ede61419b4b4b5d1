import type { Random } from '../../../core/lab';
import { carryOut, operationOf } from '../orders';
import { passIncome } from '../orders/pass';
import { ALL_PASS, type OrangeOrder, type Orders, PASS, type RedOrder } from '../orders/types';
import { checkControl } from '../rules/control';
import { copyState } from '../rules/position';
import { changeRp, lookaheadDice, startTurn, type Turn } from '../rules/turn';
import { DIE, isPropagandaDue, PHASES, type Side } from '../rules/values';
import type { Setup, State } from '../types';
import { type Theatre, theatreOf } from './sectors';

const MIDDLING_DICE = lookaheadDice(() => DIE / 2);

/** Operations that change no sector's strengths or support in their phase. */
const LEAVE_SECTORS = new Set(['pass', 'logistics', 'tax', 'sweep', 'assault', 'offensive', 'ambush', 'convoy']);

/** How closely a planner follows its heuristics. */
export interface PlanningStyle {
  random: Random;
  /** Each proposal's worth is scaled by chance, by up to this share either way. */
  noise: number;
  /** What the enemy is expected to order. Without it, the enemy is expected to stand still. */
  expected?: Orders;
}

/** For each phase, an order that the planner keeps if it would still run. */
export type KeptOrders<Order> = readonly (Order | typeof PASS | undefined)[];

/**
 * Plans one side's orders, phase by phase. Each order is played on a copy of the state, so that the next can build on
 * it.
 */
export abstract class Planner<Order extends RedOrder | OrangeOrder> {
  readonly turn: Turn;
  readonly theatre: Theatre;
  readonly operations: (Order | typeof PASS)[] = [];
  /** How many turns follow this one. */
  readonly turnsLeft: number;
  /** A Propaganda Turn follows this one. */
  readonly endsSeason: boolean;
  /** How many phases follow the one being written. */
  phasesLeft = PHASES - 1;
  private best: Order | undefined = undefined;
  private runnerUp: Order | undefined = undefined;
  private bestWorth = 0;
  private isOriented = false;
  private isStale = true;
  /** An order that gains no more than this cannot be the best, so it need not be evaluated further. */
  toBeat = 0;

  constructor(
    setup: Setup,
    state: State,
    private readonly side: Side,
    private readonly style: PlanningStyle,
  ) {
    this.turn = startTurn(setup, copyState(state), style.expected ?? ALL_PASS, MIDDLING_DICE);
    this.theatre = theatreOf(setup, this.turn.state);
    this.turnsLeft = setup.rules.turns - state.turn;
    this.endsSeason = isPropagandaDue(setup.rules, state.turn);
  }

  /** Sets each province's stake and margin. */
  protected abstract survey(): void;

  /** Works out what holds for the whole turn. It follows the first `survey`. */
  protected abstract prepareTurn(): void;

  /** Proposes what is worth doing in the next phase. */
  protected abstract proposeOrders(): void;

  /** Writes an order for each phase. */
  write(given?: KeptOrders<Order>): void {
    const { turn, side } = this;
    const { expected } = this.style;
    for (let phase = 1; phase <= PHASES; phase++) {
      this.phasesLeft = PHASES - phase;
      if (expected && side === 'red') carryOut(turn, 'orange', phase);
      turn.side = side;
      turn.phase = phase;
      this.isStale ||= expected !== undefined;
      if (!this.take(given?.[phase - 1])) this.takeBest();
      if (expected && side === 'orange') carryOut(turn, 'red', phase);
      this.isStale ||= expected !== undefined;
      if (this.isStale && phase < PHASES) checkControl(turn);
    }
  }

  /** Brings the sectors up to date. Stakes also change for the last phase, which no order can follow. */
  protected refresh(isLastPhase = false): void {
    if (this.isStale || isLastPhase) this.survey();
    this.isStale = false;
  }

  private takeBest(): void {
    this.best = undefined;
    this.runnerUp = undefined;
    this.bestWorth = 0;
    this.toBeat = 0;
    this.refresh(this.phasesLeft === 0);
    if (!this.isOriented) this.prepareTurn();
    this.isOriented = true;
    this.proposeOrders();
    if (!this.take(this.best) && !this.take(this.runnerUp)) this.take(PASS);
  }

  /** Scales a number by a random factor. */
  withNoise(value: number): number {
    return value * (1 + this.style.noise * (2 * this.style.random() - 1));
  }

  /** Whether an order that gains this much over a PASS is the best so far. If it is, `propose` it. */
  isBestSoFar(worth: number): boolean {
    if (worth <= this.toBeat) return false;
    const noisyWorth = this.withNoise(worth);
    if (noisyWorth <= this.bestWorth) return false;
    this.bestWorth = noisyWorth;
    this.toBeat = noisyWorth / (1 + this.style.noise);
    return true;
  }

  propose(order: Order): void {
    this.runnerUp = this.best;
    this.best = order;
  }

  /** Writes an order if any of it would run. */
  private take(order: Order | typeof PASS | undefined): boolean {
    if (!order) return false;
    const { turn } = this;
    if (order.kind === 'pass') changeRp(turn, turn.side, passIncome(turn), 'pass');
    else if (!operationOf(turn.side, order).run(turn, order)) return false;
    this.operations.push(order);
    this.isStale ||= !LEAVE_SECTORS.has(order.kind);
    return true;
  }
}
