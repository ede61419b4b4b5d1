import type { Dice } from '../../../core/dice';
import type { Ending, Event, EventOf, MeterCause, RpCause, TurnStep } from '../events';
import { ALL_PASS, type Orders, orderName } from '../orders/types';
import type { Convoy, Setup, State } from '../types';
import type { BattleKind } from './battles/kinds';
import { convoyId } from './position';
import { ofSide, PHASES, type Rules, type Side } from './values';

/** A battle that was declared in a phase and is fought after the last one (D1). */
export interface Battle {
  name: string;
  kind: BattleKind;
  space: number;
  /** The one MU of a free ASSAULT, else NONE. */
  unit: number;
  /** The most IFs that an AMBUSH uses. */
  ambushers: number;
  /** What a FOILED result gives back. */
  cost: number;
}

/** Supplies people's decisions and results during a turn. Without one, every battle is simulated. */
export interface Referee {
  /** Whether AIRSTRIKEs on this space are kept for a battle fought by hand (H9). */
  holdsStrike(turn: Turn, space: number): boolean;
  /** Settles the turn's battles, or stops the turn to wait for people. */
  settleBattles(turn: Turn): void;
  /** Stops the turn if that side has yet to choose. */
  beforeRedeployment(turn: Turn, side: Side): void;
}

/** A turn in progress. The engine changes `state` in place. */
export interface Turn {
  readonly setup: Setup;
  readonly rules: Rules;
  readonly state: State;
  readonly orders: Orders;
  readonly dice: Dice;
  /** Events are built only as the argument of `log?.push`, so a turn without a log builds none. */
  log: Event[] | undefined;
  referee: Referee | undefined;
  /** Called before each step begins. */
  onStep: ((step: TurnStep) => void) | undefined;
  /** The order being carried out. */
  side: Side;
  phase: number;
  battles: readonly Battle[];
  /** Provinces that an AIRSTRIKE hit. */
  struck: readonly number[];
  /** Spaces that rallied, kept only under the house rule that limits it. */
  rallied: readonly number[];
  logisticsRan: boolean;
  taxRan: boolean;
  /** A bit for each order that ran, in whole or in part: see `hasRun`. */
  ran: number;
  /** IFs killed by battles and AIRSTRIKEs. */
  ifsLost: number;
}

/** Dice for previews and bots, unrelated to the turn's real dice. Coin 2 rolls only one die at a time. */
export function lookaheadDice(roll: (name: string) => number): Dice {
  return { roll, rollMany: (name) => [roll(name)], isGiven: () => false };
}

const NO_DICE = lookaheadDice(() => {
  throw new Error('This turn was started without dice.');
});

const NOTHING: readonly never[] = [];

/** With only a position, the turn serves to ask operations where they are legal. */
export function startTurn(setup: Setup, state: State, orders: Orders = ALL_PASS, dice: Dice = NO_DICE): Turn {
  return {
    setup,
    rules: setup.rules,
    state,
    orders,
    dice,
    log: undefined,
    referee: undefined,
    onStep: undefined,
    side: 'orange',
    phase: 1,
    battles: NOTHING,
    struck: NOTHING,
    rallied: NOTHING,
    logisticsRan: false,
    taxRan: false,
    ran: 0,
    ifsLost: 0,
  };
}

export function beginStep(turn: Turn, step: TurnStep, phase?: number): void {
  turn.onStep?.(step);
  turn.log?.push({ type: 'step', step, phase });
}

export function currentOrder(turn: Turn): string {
  return orderName(turn.side, turn.phase);
}

export function bitOf(side: Side, phase: number): number {
  return 1 << (side === 'red' ? phase : phase + PHASES);
}

export function hasRun(turn: Turn, side: Side, phase: number): boolean {
  return (turn.ran & bitOf(side, phase)) !== 0;
}

export function spaceId(turn: Turn, space: number): string {
  return turn.setup.spaces[space].id;
}

export function logConvoy(
  turn: Turn,
  { number, at }: Convoy,
  fate: EventOf<'convoy'>['fate'],
  wasDepleted?: boolean,
): void {
  turn.log?.push({ type: 'convoy', convoy: convoyId(number), space: spaceId(turn, at), fate, wasDepleted });
}

export function setRp({ rp }: State, side: Side, amount: number): void {
  if (side === 'red') rp.red = amount;
  else rp.orange = amount;
}

/** A gain, or with a negative amount a payment. The cap bites at once (C7). */
export function changeRp(turn: Turn, side: Side, amount: number, cause: RpCause, count?: number): void {
  const { rp } = turn.state;
  const due = ofSide(rp, side) + amount;
  const total = Math.min(due, turn.rules['rp-cap']);
  setRp(turn.state, side, total);
  turn.log?.push({ type: 'rp', side, cause, amount, lost: due - total, total, count });
}

/** The caller finishes its battle or operation, and then asks `isOver` (K8). */
export function lowerMeter(turn: Turn, due: number, cause: MeterCause, count?: number): void {
  const { state } = turn;
  const fall = Math.min(due, state.meter);
  state.meter -= fall;
  turn.log?.push({ type: 'meter', cause, due, amount: 0 - fall, total: state.meter, count });
}

export function end(turn: Turn, winner: Ending['winner'], reason: Ending['reason']): void {
  turn.state.result = { winner, reason };
  turn.log?.push({ type: 'ended', winner, reason });
}

/** Whether the campaign has ended. A meter at 0 ends it here. */
export function isOver(turn: Turn): boolean {
  if (turn.state.meter === 0 && turn.state.result === undefined) end(turn, 'orange', 'meter');
  return turn.state.result !== undefined;
}
