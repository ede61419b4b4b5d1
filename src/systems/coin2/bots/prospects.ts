import { logisticsIncome } from '../orders/red/logistics';
import { groupStrength } from '../rules/irregulars';
import { opposedPopulation } from '../rules/play';
import type { Setup } from '../rules/setup';
import type { State } from '../rules/state';

/** With the meter, more than the position before it is worth. */
const WIN = 60;
/** What a point of the meter is worth. */
const METER = 2;

/** How good a position is for RED. A win is better sooner, a loss later. */
export function prospects(setup: Setup, state: State): number {
  const { rules } = setup;
  const turnsLeft = rules.turns + 1 - state.turn;
  if (state.result) {
    const { winner } = state.result;
    if (winner === 'draw') return METER * state.meter;
    return winner === 'red' ? WIN + 3 * state.meter + turnsLeft : -WIN / 2 - 2 * turnsLeft;
  }
  const drain = opposedPopulation(setup, state) / rules.meter['population-per-point'];
  const meter = state.meter - (state.spLost % rules.meter['sp-per-point']) / rules.meter['sp-per-point'];
  let redSp = 0;
  for (const { sp, active } of state.units) redSp += active ? sp : 0.8 * sp;
  let orangeSp = 0;
  let bases = 0;
  let ground = 0;
  setup.spaces.forEach(({ kind }, index) => {
    const space = state.spaces[index];
    const weight = kind === 'sanctuary' ? 0.4 : 1;
    orangeSp += weight * groupStrength(space, rules.strengths);
    bases += weight * space.bases;
    if (kind === 'province')
      ground += (space.control === 'red' ? 0.4 : space.mus > 0 ? 0.2 : 0) + (space.oppose ? 0 : 0.6);
  });
  const balance = (redSp - orangeSp) / (redSp + orangeSp + 1);
  const means = 0.15 * (Math.min(logisticsIncome(setup, state), rules['rp-cap']) + state.rp.red / 2 - state.rp.orange);
  const convoys = Math.min(3, state.convoys.filter(({ depleted }) => !depleted).length);
  const future = 20 * balance + 20 * (ground / setup.provinces.length - 1) + means + convoys - bases;
  return METER * meter - 0.5 * drain * turnsLeft + future * Math.min(1, turnsLeft / 5);
}
