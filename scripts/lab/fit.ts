// Fits the weights by which `search` judges a position to the results of self-play on random maps.
// Usage, from the project's root: node --import tsx scripts/lab/fit.ts [GAMES]
import seedrandom from 'seedrandom';
import { earlyWeight, meterSlack } from '../../src/systems/coin2/bots/evaluation';
import { MEASURE_NAMES, measure } from '../../src/systems/coin2/bots/measures';
import { selfPlay, storeWeights, trainingMaps } from './self-play';

const [games = 40_000] = process.argv.slice(2).map(Number);
const random = seedrandom.alea('fit');
const SIZE = 2 * MEASURE_NAMES.length;
/** The share of positions that is kept: those of one game are much alike. */
const KEPT = 0.3;
/** How strongly weights are drawn towards zero. */
const RIDGE = 2;

interface Example {
  /** Each measure, weighted for a late and then for an early position. */
  values: Float64Array;
  /** 1 if RED won, else 0. */
  won: number;
  /** The meter's mean fall in each turn that followed. */
  fall: number;
}

/** Solves `matrix * x = vector` for a symmetric, positive definite matrix, of which the upper half is given. */
function solve(matrix: Float64Array[], vector: Float64Array): Float64Array {
  for (let pivot = 0; pivot < SIZE; pivot++) {
    for (let row = pivot + 1; row < SIZE; row++) {
      const factor = matrix[pivot][row] / matrix[pivot][pivot];
      for (let column = row; column < SIZE; column++) matrix[row][column] -= factor * matrix[pivot][column];
      vector[row] -= factor * vector[pivot];
    }
  }
  for (let row = SIZE - 1; row >= 0; row--) {
    for (let column = row + 1; column < SIZE; column++) vector[row] -= matrix[row][column] * vector[column];
    vector[row] /= matrix[row][row];
  }
  return vector;
}

/** Logistic regression of RED's wins, by Newton's method, or linear regression of the fall, which takes one round. */
function fit(examples: readonly Example[], target: 'won' | 'fall'): Float64Array {
  const weights = new Float64Array(SIZE);
  for (let round = 0; round < (target === 'won' ? 8 : 1); round++) {
    const slope = weights.map((weight) => -RIDGE * weight);
    const curve = Array.from(weights, (_, row) => weights.map((_, column) => (row === column ? RIDGE : 0)));
    for (const { values, [target]: wanted } of examples) {
      let sum = 0;
      for (let index = 0; index < SIZE; index++) sum += weights[index] * values[index];
      const guess = target === 'won' ? 1 / (1 + Math.exp(-sum)) : sum;
      const steepness = target === 'won' ? guess * (1 - guess) : 1;
      for (let row = 0; row < SIZE; row++) {
        slope[row] += (wanted - guess) * values[row];
        const share = steepness * values[row];
        if (Math.abs(share) > 1e-5)
          for (let column = row; column < SIZE; column++) curve[row][column] += share * values[column];
      }
    }
    for (const [index, step] of solve(curve, slope).entries()) weights[index] += step;
  }
  return weights;
}

const maps = trainingMaps(4000);
const examples: Example[] = [];
for (let game = 0; game < games; game++) {
  const map = maps[game % maps.length];
  const seen: { values: Float64Array; turn: number; left: number }[] = [];
  // Careless games too, since `search` must also judge what doctrine would never do.
  const last = selfPlay(map, random.int32(), 0.1 + 0.7 * random() ** 2, (state) => {
    if (random() > KEPT) return;
    const early = earlyWeight(map.setup, state);
    const measures = measure(map.setup, state);
    const values = Float64Array.from(
      MEASURE_NAMES.flatMap((name) => [measures[name] * (1 - early), measures[name] * early]),
    );
    seen.push({ values, turn: state.turn, left: meterSlack(map.setup, state) });
  });
  const won = last.result?.winner === 'red' ? 1 : 0;
  // After RED's win the meter stands still.
  const end = won ? map.setup.rules.turns + 1 : last.turn;
  for (const { values, turn, left } of seen)
    examples.push({ values, won, fall: (left - meterSlack(map.setup, last)) / (end - turn) });
}
const sides = [fit(examples, 'won'), fit(examples, 'fall')];
const rows = MEASURE_NAMES.map((name, index) => [
  name,
  sides.flatMap((weights) => [weights[2 * index], weights[2 * index + 1]]),
]);
storeWeights('evaluation-weights.ts', Object.fromEntries(rows));
console.log(`Fitted to ${examples.length} positions of ${games} games.`);
