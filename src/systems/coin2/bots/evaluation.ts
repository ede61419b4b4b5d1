import type { Setup, State } from '../types';
import { EVALUATION_WEIGHTS } from './evaluation-weights';
import { measure } from './measures';

const WEIGHTS = Object.values(EVALUATION_WEIGHTS);
/** Log odds beyond these count as certain. */
const CERTAIN = 10;
/** What a unit of log odds is worth besides the chance, so that a bot still tries where the result is all but settled. */
const LOG_ODDS_WORTH = 0.02;
/** The points of the meter that make a unit of log odds with one turn to play. With more, the forecast is less sure. */
const METER_UNCERTAINTY = 0.35;

/** From 0 when the campaign ends towards 1 when it has long to run. */
export function earlyWeight({ rules }: Setup, { turn }: State): number {
  const turnsAfter = rules.turns - turn;
  return turnsAfter / (turnsAfter + 6);
}

/** How far the meter may still fall through OPPOSE and losses, once the seasons have had their share. */
export function meterSlack({ rules }: Setup, { turn, meter, spLost }: State): number {
  const every = rules['propaganda-every'];
  const seasons = Math.floor((rules.turns - 1) / every) - Math.floor((Math.min(turn, rules.turns) - 1) / every);
  const per = rules.meter['sp-per-point'];
  return meter - seasons * rules.meter.season - (spLost % per) / per;
}

function utility(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds)) + LOG_ODDS_WORTH * Math.max(-CERTAIN, Math.min(CERTAIN, logOdds));
}

/** How good a position is for RED: about its chance to win, less ORANGE's. A win is better sooner, a loss later. */
export function evaluate(setup: Setup, state: State): number {
  if (state.result) {
    const { winner } = state.result;
    if (winner === 'draw') return LOG_ODDS_WORTH * state.meter;
    const won = utility(CERTAIN) - utility(-CERTAIN) + LOG_ODDS_WORTH * (setup.rules.turns + 1 - state.turn);
    return winner === 'red' ? won : -won;
  }
  const early = earlyWeight(setup, state);
  const late = 1 - early;
  const values = Object.values(measure(setup, state));
  let red = 0;
  let fall = 0;
  for (let index = 0; index < values.length; index++) {
    const weights = WEIGHTS[index];
    red += values[index] * (weights[0] * late + weights[1] * early);
    fall += values[index] * (weights[2] * late + weights[3] * early);
  }
  const turns = setup.rules.turns + 1 - state.turn;
  return utility(red) - utility((fall * turns - meterSlack(setup, state) + 0.5) / (METER_UNCERTAINTY * turns ** 0.8));
}
