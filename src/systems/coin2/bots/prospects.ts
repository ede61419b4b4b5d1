import type { Setup, State } from '../types';
import { measure } from './measures';
import { PROSPECT_WEIGHTS } from './prospect-weights';

const WEIGHTS = Object.values(PROSPECT_WEIGHTS);
/** Log odds beyond these count as certain. */
const CERTAIN = 10;
/** What a unit of log odds is worth besides the chance, so that a bot still tries where the result is all but settled. */
const PERSISTENCE = 0.02;
/** The points of the meter that make a unit of log odds with one turn to play. With more, the forecast is less sure. */
const DOUBT = 0.35;

/** From 0 when the campaign ends towards 1 when it has long to run. */
export function earliness({ rules }: Setup, { turn }: State): number {
  const turnsAfter = rules.turns - turn;
  return turnsAfter / (turnsAfter + 6);
}

/** How far the meter may still fall through OPPOSE and losses, once the seasons have had their share. */
export function slack({ rules }: Setup, { turn, meter, spLost }: State): number {
  const every = rules['propaganda-every'];
  const seasons = Math.floor((rules.turns - 1) / every) - Math.floor((Math.min(turn, rules.turns) - 1) / every);
  const per = rules.meter['sp-per-point'];
  return meter - seasons * rules.meter.season - (spLost % per) / per;
}

function hope(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds)) + PERSISTENCE * Math.max(-CERTAIN, Math.min(CERTAIN, logOdds));
}

/** How good a position is for RED: about its chance to win, less ORANGE's. A win is better sooner, a loss later. */
export function prospects(setup: Setup, state: State): number {
  if (state.result) {
    const { winner } = state.result;
    if (winner === 'draw') return PERSISTENCE * state.meter;
    const won = hope(CERTAIN) - hope(-CERTAIN) + PERSISTENCE * (setup.rules.turns + 1 - state.turn);
    return winner === 'red' ? won : -won;
  }
  const early = earliness(setup, state);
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
  return hope(red) - hope((fall * turns - slack(setup, state) + 0.5) / (DOUBT * turns ** 0.8));
}
