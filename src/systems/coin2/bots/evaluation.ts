import type { Setup, State } from '../types';
import { EVALUATION_WEIGHTS } from './evaluation-weights';
import { MEASURE_NAMES, measure } from './measures';

/** Log odds beyond these count as certain. */
const CERTAIN = 10;
/**
 * The utility of a unit of log odds beyond its effect on the chance, so that a bot keeps trying when the result is
 * almost certain.
 */
const LOG_ODDS_WORTH = 0.02;
/** Meter points per unit of log odds with one turn left. With more turns left, the forecast is less certain. */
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
  const measures = measure(setup, state);
  let red = 0;
  let fall = 0;
  for (const name of MEASURE_NAMES) {
    const weights = EVALUATION_WEIGHTS[name];
    red += measures[name] * (weights[0] * late + weights[1] * early);
    fall += measures[name] * (weights[2] * late + weights[3] * early);
  }
  const turns = setup.rules.turns + 1 - state.turn;
  return utility(red) - utility((fall * turns - meterSlack(setup, state) + 0.5) / (METER_UNCERTAINTY * turns ** 0.8));
}
