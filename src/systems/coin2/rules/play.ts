import type { Dice } from '../../../core/dice';
import { winnerOver } from '../../../core/sides';
import { carryOut } from '../orders';
import type { Orders } from '../orders/types';
import type { Setup, State } from '../types';
import { simulateBattles } from './battles/fight';
import { checkControl } from './control';
import { recomputeTallies } from './position';
import { playPropagandaTurn } from './propaganda';
import { beginStep, end, isOver, lowerMeter, startTurn, type Turn } from './turn';
import { payUpkeep, setNewStatus } from './upkeep';
import { isPropagandaDue, ofSide, PHASES, SIDES } from './values';

/** Plays one turn on `state`, in place, with every battle simulated and no log: the way in for bots. */
export function advance(setup: Setup, state: State, orders: Orders, dice: Dice): Turn {
  const turn = startTurn(setup, state, orders, dice);
  playSteps(turn);
  return turn;
}

/** Plays the turn to its end, unless its referee stops it to wait. */
export function playSteps(turn: Turn): void {
  if (!surrenders(turn) && playPhases(turn) && playBattles(turn)) playAftermath(turn);
  turn.state.turn += 1;
  // An ending may come between two control checks.
  if (turn.state.result) recomputeTallies(turn.setup, turn.state);
}

/** A surrender ends the campaign before phase 1 (K11). */
function surrenders(turn: Turn): boolean {
  const winner = winnerOver(SIDES, (side) => ofSide(turn.orders, side).surrender);
  if (winner) end(turn, winner, 'surrender');
  return isOver(turn);
}

/** Like each stage, returns whether play goes on. ORANGE always has the initiative (A2). */
export function playPhases(turn: Turn): boolean {
  for (let phase = 1; phase <= PHASES; phase++) {
    beginStep(turn, 'phase', phase);
    carryOut(turn, 'orange', phase);
    carryOut(turn, 'red', phase);
    if (!checkControl(turn)) return false;
  }
  return true;
}

function playBattles(turn: Turn): boolean {
  beginStep(turn, 'battles');
  if (turn.referee) turn.referee.settleBattles(turn);
  else simulateBattles(turn);
  // Without a battle nothing has changed since the check of phase 4.
  return turn.battles.length === 0 || checkControl(turn);
}

/** The end of the turn, in the order of A3. */
function playAftermath(turn: Turn): void {
  const { rules, state } = turn;
  beginStep(turn, 'drain');
  const population = opposedPopulation(turn.setup, state);
  lowerMeter(turn, Math.floor(population / rules.meter['population-per-point']), 'opposition', population);
  if (isOver(turn)) return;
  if (state.turn >= rules.turns) {
    end(turn, 'draw', 'time');
    return;
  }
  const paid = payUpkeep(turn);
  if (isPropagandaDue(rules, state.turn) && !playPropagandaTurn(turn, paid)) return;
  setNewStatus(turn, paid);
  checkControl(turn);
}

export function opposedPopulation(setup: Setup, state: State): number {
  let population = 0;
  for (const province of setup.provinces) {
    if (state.spaces[province].oppose) population += setup.spaces[province].population;
  }
  return population;
}
